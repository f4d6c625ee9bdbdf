"""How often the moves that follow an idea keep the result, and how often others do."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from morris.coach.ideas import Idea, followers
from morris.game import Game
from morris.rules import DEFAULT_RULES, Move, Position
from morris.tools.measure.pupil import careful_moves, first_course_moves
from morris.tools.solver.solution import Solution

CAREFUL = "careful"
"""The name of the advice to look at the best reply, which two lessons give."""


class Trial(NamedTuple):
    """In one position, the shares of moves that keep the result."""

    following: float
    others: float


class Comparisons(NamedTuple):
    with_all: list[Trial]
    with_first_course: list[Trial]
    """Trials against mills and blocks alone, which show what an idea adds to them."""


def try_ideas(solution: Solution, games: Iterable[Game]) -> dict[str, Comparisons]:
    """Collect a trial for each position where an idea applies and some move loses the result."""
    found = {name: Comparisons([], []) for name in (*Idea, CAREFUL)}
    for position in dict.fromkeys(each for game in games for each in game.positions):
        legal = set(DEFAULT_RULES.legal_moves(position))
        keeping = set(solution.keeping_moves(position))
        if keeping == legal:
            continue
        basic = first_course_moves(DEFAULT_RULES, position)
        for name, following in _advice(position, basic):
            for trials, moves in zip(found[name], (legal, set(basic)), strict=True):
                if following and (others := moves - following):
                    trials.append(Trial(_share(following, keeping), _share(others, keeping)))
    return found


def _advice(position: Position, basic: list[Move]) -> Iterator[tuple[str, set[Move]]]:
    for idea in Idea:
        yield idea, set(followers(DEFAULT_RULES, position, idea))
    yield CAREFUL, set(careful_moves(DEFAULT_RULES, position, basic))


def _share(moves: set[Move], keeping: set[Move]) -> float:
    return len(moves & keeping) / len(moves)
