"""Mine puzzles from played games, spread over goals, phases and grades."""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import chain, islice
from random import Random

from tqdm import tqdm

from morris.game import Game
from morris.learn import puzzle_file
from morris.learn.puzzles import GRADES, Puzzle
from morris.solver.games import flying_endings, sensible_games
from morris.solver.puzzles.composer import Composer, Kind
from morris.solver.solution import Solution

A_GRADE = 240
A_BUCKET = 64
"""The most puzzles of one goal, phase and grade, so that the common kinds leave room."""
ALIKE = 24
"""The most in one bucket with the very same themes."""
MOST_GAMES = 3_000
ENDINGS = 100


def build(solution: Solution, seed: int) -> bytes:
    """The data file."""
    games = islice(sensible_games(solution, seed), MOST_GAMES)
    found = mine(solution, chain(islice(flying_endings(seed), ENDINGS), games))
    wanted = A_GRADE * len(GRADES)
    puzzles = list(tqdm(islice(found, wanted), total=wanted, unit="puzzle", disable=None))
    Random(seed).shuffle(puzzles)
    return puzzle_file.write(puzzles)


def mine(solution: Solution, games: Iterable[Game]) -> Iterator[Puzzle]:
    composer, buckets = Composer(solution), _Buckets()
    used: set[str] = set()
    for game in games:
        # A second puzzle of one kind from one game would often be the first one's sequel.
        taken: set[Kind] = set()
        for position in game.positions:
            kind = composer.kind_of(position)
            if not kind or kind in taken or not (grades := buckets.open_grades(kind)):
                continue
            puzzle = composer.compose(position, grades)
            if puzzle and puzzle.id not in used and buckets.add(kind, puzzle):
                used.add(puzzle.id)
                taken.add(kind)
                yield puzzle


class _Buckets:
    def __init__(self) -> None:
        self._counts: Counter[object] = Counter()

    def open_grades(self, kind: Kind) -> list[int]:
        counts = self._counts
        return [
            grade for grade in GRADES if counts[grade] < A_GRADE and counts[grade, kind] < A_BUCKET
        ]

    def add(self, kind: Kind, puzzle: Puzzle) -> bool:
        alike = puzzle.grade, kind, puzzle.themes
        if self._counts[alike] >= ALIKE:
            return False
        self._counts.update([puzzle.grade, (puzzle.grade, kind), alike])
        return True
