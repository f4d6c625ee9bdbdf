"""The puzzles found so far, and what they still lack."""

from collections import Counter
from collections.abc import Iterable
from itertools import product

from morris.learn.puzzles import Puzzle, is_starter
from morris.learn.themes import THEMES
from morris.rules import DEFAULT_RULES, Phase

Label = tuple[object, ...]
"""A way in which puzzles are counted."""

A_GRADE = {1: 220, 2: 220, 3: 220, 4: 220, 5: 130}
STARTERS = {1: 30, 2: 60, 3: 25}
A_GOAL_AND_PHASE = 24
A_THEME = 12
WANTED: Counter[Label] = Counter()
WANTED.update({("grade", grade): count for grade, count in A_GRADE.items()})
WANTED.update({("starter", grade): count for grade, count in STARTERS.items()})
WANTED.update({("goal", *kind): A_GOAL_AND_PHASE for kind in product(("win", "draw"), Phase)})
WANTED.update({("theme", theme): A_THEME for theme in THEMES})

ALIKE = 24
"""The most puzzles of one grade and goal with the very same themes."""


class Stock:
    def __init__(self, puzzles: Iterable[Puzzle] = (), wanted: Counter[Label] = WANTED) -> None:
        self.puzzles: dict[str, Puzzle] = {}
        self.lacking = wanted.copy()
        self._alike: Counter[Label] = Counter()
        for puzzle in puzzles:
            self.add(puzzle)

    def wants(self, puzzle: Puzzle) -> bool:
        is_common = self._alike[_likeness(puzzle)] >= ALIKE
        return not is_common and any(label in self.lacking for label in _labels(puzzle))

    def add(self, puzzle: Puzzle) -> None:
        self.puzzles[puzzle.id] = puzzle
        self.lacking -= Counter(_labels(puzzle))
        self._alike[_likeness(puzzle)] += 1


def _labels(puzzle: Puzzle) -> list[Label]:
    position = puzzle.position
    labels: list[Label] = [
        ("grade", puzzle.grade),
        ("goal", puzzle.goal, DEFAULT_RULES.phase(position, position.turn)),
        *(("theme", theme) for theme in puzzle.themes),
    ]
    if is_starter(position, puzzle.plies):
        labels.append(("starter", puzzle.grade))
    return labels


def _likeness(puzzle: Puzzle) -> Label:
    return puzzle.grade, puzzle.goal, is_starter(puzzle.position, puzzle.plies), puzzle.themes
