"""Choose the puzzles of a worksheet, and give their answers."""

from random import Random
from typing import TypedDict

from morris.api import Handler
from morris.api.exercise.base import Visit
from morris.api.exercise.puzzle import PrintedPuzzle, Puzzle, all_puzzles
from morris.learn.basics import Basic
from morris.learn.progress import no_progress
from morris.learn.puzzle_file import Entry
from morris.learn.puzzles import GRADES

PUZZLES = 6


class Worksheet(TypedDict):
    puzzles: list[PrintedPuzzle]
    isAsChosen: bool


def make(grade: int, theme: str, seed: int) -> Worksheet:
    """Return puzzles of a grade and a theme, or the nearest, easiest first. 0 and "" mean any."""

    def distance(entry: Entry) -> tuple[bool, int]:
        return theme not in ("", *entry.themes), abs(entry.grade - grade) if grade else 0

    stock = all_puzzles()
    Random(seed).shuffle(stock)
    if grade == GRADES[0]:
        # A child can check the answer to a basic puzzle.
        stock.sort(key=lambda entry: not isinstance(entry, Basic))
    chosen = sorted(sorted(stock, key=distance)[:PUZZLES], key=lambda entry: entry.grade)
    visit = Visit(path="puzzles", state={}, progress=no_progress(), today=0, seed=seed)
    return {
        "puzzles": [Puzzle(entry.id, visit).printed(theme) for entry in chosen],
        "isAsChosen": not any(any(distance(entry)) for entry in chosen),
    }


HANDLERS: dict[str, Handler] = {"make": make}
