"""Where a player's games are decided: their mistakes over many games, by phase, kind and opening.

Each is weighed by the games that it occurs in, so that one wild game counts only once.
"""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from morris.board import STANDARD_BOARD
from morris.coach.ideas import TACTICS
from morris.coach.slips import Kind
from morris.coach.summary import Mistake
from morris.rules import Move, Phase, Side

FEWEST_GAMES = 10
FEWEST_CASES = 3
"""Nothing is said of fewer games in all, or of what went wrong in fewer."""
MOST_KINDS, MOST_OPENINGS = 3, 2
OPENING_PLIES = 2
WORSE = 0.25
"""An opening goes badly if this much more of its games go wrong in the placing than of the rest."""
LEADING_SHARE = 0.5
"""A kind comes before the worst phase if it has this many games for each of that phase's."""
_OF_JUDGEMENT = (Kind.RUSHES_MILL, Kind.MISSES_CROSSING, Kind.LOSES_ROOM)
"""These fit most poor moves, so they say no more than the phase does."""
TOPICS: dict[str, str] = {kind: kind.lesson if kind.lesson in TACTICS else kind for kind in Kind}
"""The topic of each kind. To miss a tactic and to allow it are one weakness."""


class Reviewed(NamedTuple):
    """A game of the player's. One that was set up has no `opening`."""

    side: Side
    opening: Sequence[Move]
    mistakes: Sequence[Mistake]


class Topic(NamedTuple):
    """Mistakes of one sort, each with its game's index, and the games that they could be in."""

    name: str
    cases: list[tuple[int, Mistake]]
    among: Sequence[int]

    @property
    def games(self) -> int:
        return len({index for index, _ in self.cases})


class Weaknesses(NamedTuple):
    """Every phase in its order, and the worst kinds and openings. `first` is a phase or a kind."""

    first: Topic
    worst_phase: Topic
    phases: list[Topic]
    kinds: list[Topic]
    openings: list[Topic]


def weaknesses(games: Sequence[Reviewed]) -> Weaknesses | None:
    """Return what a player should work on, or None if the games are too few to tell."""
    every = range(len(games))
    own = [(at, one) for at in every for one in games[at].mistakes if one["side"] == games[at].side]
    phases = [Topic(it, [case for case in own if case[1]["phase"] == it], every) for it in Phase]
    if len(games) < FEWEST_GAMES or not (worst := _commonest(phases)):
        return None
    kinds = _commonest(
        Topic(it, [case for case in own if TOPICS.get(case[1]["kind"]) == it], every)
        for it in dict.fromkeys(TOPICS.values())
    )[:MOST_KINDS]
    leads = kinds and kinds[0].name not in _OF_JUDGEMENT
    first = kinds[0] if leads and kinds[0].games >= LEADING_SHARE * worst[0].games else worst[0]
    return Weaknesses(first, worst[0], phases, kinds, _bad_openings(games, phases[0]))


def _commonest(topics: Iterable[Topic]) -> list[Topic]:
    common = (topic for topic in topics if topic.games >= FEWEST_CASES)
    return sorted(common, key=lambda topic: (topic.games, len(topic.cases)), reverse=True)


def _bad_openings(games: Sequence[Reviewed], placing: Topic) -> list[Topic]:
    by_name: dict[str, list[int]] = {}
    for index, (side, opening, _) in enumerate(games):
        if len(opening) == OPENING_PLIES:
            by_name.setdefault(_opening_name(side, opening), []).append(index)
    bad = []
    for name, among in by_name.items():
        topic = Topic(name, [case for case in placing.cases if case[0] in among], among)
        others = len(games) - len(among)
        if others >= FEWEST_CASES:
            usual = (placing.games - topic.games) / others
            bad += [topic] if topic.games / len(among) >= usual + WORSE else []
    return _commonest(bad)[:MOST_OPENINGS]


def _opening_name(side: Side, opening: Sequence[Move]) -> str:
    """Return a name that an opening shares with its turned and mirrored forms."""
    points = min([turned[move.target] for move in opening] for turned in STANDARD_BOARD.symmetries)
    return "-".join([side, *(STANDARD_BOARD.names[point] for point in points)])
