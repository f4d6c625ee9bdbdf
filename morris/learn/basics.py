"""A newcomer's first puzzles, which ask for one plain thing. The rules alone judge them."""

from functools import cache

from morris.coach.choices import choices_in
from morris.learn import goals
from morris.learn.lessons import set_up
from morris.learn.puzzle_file import Entry, symmetry_of
from morris.learn.puzzles import GRADES, Attempt, Puzzle, Verdict, puzzle_id
from morris.rules import DEFAULT_RULES

GOALS = {
    "mill": goals.close_mill,
    "block": goals.block,
    "right-piece": goals.take_threatening,
    "two-threats": goals.two_threats,
}
"""By their themes, in the order in which they are posed."""

_POSITIONS = {
    "mill": (
        set_up("a1 d1", "d6 f4", hands=7),
        set_up("f2 f6", "b4 d7", hands=7),
        set_up("e4 g4 b6", "d2 c5 a7", hands=6),
        set_up("d2 d3 f6", "b4 e5 g7", hands=6),
        set_up("c5 e5 d6 a1 f2", "a7 g4 b2 e3 d1"),
    ),
    "block": (
        set_up("d2 b4", "a7 d7", hands=7),
        set_up("d6 b2", "g1 g7", hands=7),
        set_up("d6 f2 e3", "a4 c4 g7", hands=6),
        set_up("b6 g4 c3", "d2 d3 a7", hands=6),
        set_up("d5 a1 g4 d2 c3", "b6 f6 d7 e3 a4"),
    ),
    "right-piece": (
        set_up("a7 a4 d2", "e4 g4 d6", hands=6),
        set_up("b2 f2 d7", "c3 c5 g4", hands=6),
        set_up("d6 d5 g1 b4", "a1 a7 f4 d2", hands=5),
        set_up("e3 e4 a7 d2", "b6 f6 g1 c4", hands=5),
        set_up("a1 g1 d2 c5 f6", "a7 g7 d6 e3 b4"),
    ),
    "two-threats": (
        set_up("a4 d7", "d2 f4", hands=7),
        set_up("d2 f4", "a7 c5", hands=7),
        set_up("c3 e5", "b6 g1", hands=7),
        set_up("b4 d6 g1", "f2 c5 a7", hands=6),
        set_up("d1 g4 c5", "b6 e3 d7", hands=6),
    ),
}


class Basic(Entry):
    """A puzzle whose goal is one of `GOALS`."""

    def puzzle(self) -> Puzzle:
        position, slip = self.position, GOALS[self.goal]
        attempts = tuple(
            Attempt(choice.move, Verdict.MISSES if slip(choice) else Verdict.SOLVES, ())
            for choice in choices_in(DEFAULT_RULES, position)
        )
        return Puzzle(position, self.goal, None, self.grade, self.themes, attempts)


@cache
def load() -> tuple[Basic, ...]:
    return tuple(
        Basic(puzzle_id(start), symmetry_of(start), goal, None, GRADES[0], (goal,), start.turn, b"")
        for goal in GOALS
        for start in _POSITIONS[goal]
    )
