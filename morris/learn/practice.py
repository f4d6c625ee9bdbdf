"""Which puzzle comes next: the one of the day, or one that suits how the player is doing."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from morris.learn.puzzle_file import Entry
from morris.learn.puzzles import GRADES

RUNGS_A_GRADE = 3
FALL = 2
"""A miss costs two rungs and a solution gains one, so a player settles at two right in three."""
DAILY_GRADES = (2, 3, 4)


class Result(NamedTuple):
    """A player's first go at a puzzle. It is solved only without a wrong move or a hint."""

    id: str
    grade: int
    solved: bool


def suitable_grade(results: Sequence[Result]) -> int:
    """Climb a ladder. Solving an easier puzzle proves nothing, nor does missing a harder one."""
    rung, top = 0, len(GRADES) * RUNGS_A_GRADE - 1
    for result in results:
        harder_by = result.grade - GRADES[rung // RUNGS_A_GRADE]
        if result.solved and harder_by >= 0:
            rung = min(top, rung + 1 + harder_by)
        elif not result.solved and harder_by <= 0:
            rung = max(0, rung - FALL)
    return GRADES[rung // RUNGS_A_GRADE]


def next_puzzle(
    entries: Sequence[Entry], results: Sequence[Result], grade: int, seed: int
) -> Entry:
    """A new puzzle, as near this grade as there is one. With none left, the missed come first."""
    solved = {result.id: result.solved for result in results}
    rng = Random(seed)

    def distance(entry: Entry) -> tuple[bool, bool, int, float]:
        seen = entry.id in solved
        return seen, seen and solved[entry.id], abs(entry.grade - grade), rng.random()

    return min(entries, key=distance)


def daily_puzzle(entries: Sequence[Entry], day: int) -> Entry:
    """The same for everyone on one date, given in days since 1970. The file's order is shuffled."""
    middling = [entry for entry in entries if entry.grade in DAILY_GRADES]
    return middling[day % len(middling)]
