"""A player's results against the levels: the tallies, and the level to offer next."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from morris.engine.levels import LEVELS
from morris.engine.values import Result

RUN_OF_WINS = 3


class LevelGame(NamedTuple):
    """A finished game against the computer, for the player."""

    level: int
    result: Result
    began_midway: bool = False
    had_stand_in: bool = False

    @property
    def counts(self) -> bool:
        """Tell whether this was a whole game against the level itself."""
        return not (self.began_midway or self.had_stand_in)


def tallies(games: Iterable[LevelGame]) -> dict[int, Counter[Result]]:
    by_level: dict[int, Counter[Result]] = {}
    for game in sorted(games):
        if game.counts:
            by_level.setdefault(game.level, Counter())[game.result] += 1
    return by_level


def next_level(games: Sequence[LevelGame]) -> int | None:
    """Return the level to offer: the one below after a loss, the one above after a run of wins.

    The games are newest first.
    """
    latest, run = games[0], [game for game in games if game.counts][:RUN_OF_WINS]
    level = None
    if latest.result is Result.LOSS:
        level = latest.level - 1
    elif latest.result is Result.WIN and run == [latest] * RUN_OF_WINS:
        level = latest.level + 1
    return level if level in LEVELS else None
