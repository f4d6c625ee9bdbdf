"""Seeded games on which the coach is measured."""

from collections.abc import Iterator
from itertools import count

from morris.game import Game
from morris.rules import Side
from morris.tools.measure.matches import Opening, Played, match, random_opening
from morris.tools.measure.players import Beginner, Level, Player

FIRST_SEED = 8_000_000
LEARNERS: tuple[Player, ...] = (Beginner(), Level(1), Level(2))
OPPONENTS = (2, 3, 4, 5)
LONG_LOSS = 30
HINT_EVERY = 7
"""An odd count of plies, so that both sides ask."""
LAST_HINT = 80


def _games(first: int) -> Iterator[Played]:
    """Yield endless games of a learner against the levels."""
    for number in count(first):
        seed, side = FIRST_SEED + number, list(Side)[number // len(OPPONENTS) % 2]
        learner, level = LEARNERS[number % len(LEARNERS)], Level(OPPONENTS[number % len(OPPONENTS)])
        yield from match(learner, level, [Opening(random_opening(seed, plies=1), side, seed)])


def long_losses(first: int = 0) -> Iterator[tuple[Game, Side]]:
    for game, side, outcome in _games(first):
        if outcome.winner is side.opponent and len(game.moves) >= LONG_LOSS:
            yield game, side


def hint_requests(first: int = 0) -> Iterator[Game]:
    """Yield games as they stand when a player asks for a hint."""
    for number, (game, *_) in enumerate(_games(first)):
        plies = range(number % HINT_EVERY, min(LAST_HINT, len(game.moves)), HINT_EVERY)
        yield from map(game.after, plies)
