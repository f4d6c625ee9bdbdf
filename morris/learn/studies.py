"""The second course's positions, in which every move has its exact result, and their file."""

import json
from functools import cache
from typing import NamedTuple

from morris.coach.ideas import Idea
from morris.engine.datafile import packed_data, read_data
from morris.engine.values import Result
from morris.notation import parse_move, parse_position
from morris.rules import Move, Position

FILE = "course.bin"
FORMAT_VERSION = 1
STUDIES = 4
"""The positions of a lesson."""

Line = tuple[Move, ...]


class Branch(NamedTuple):
    """What a move of the learner's leads to under best play."""

    result: Result
    line: Line = ()
    """The refutation of a wrong move, or the reply to a right one if the study goes on."""


class Study(NamedTuple):
    """A position in which the side to move has a result to keep, for one move or a few."""

    start: Position
    goal: Result
    branches: dict[Line, Branch]
    """By the moves from the start, of which the last is the learner's."""


@cache
def find_study(idea: Idea, number: int) -> Study:
    """Return a lesson's study, counted from zero."""
    start, goal, branches = json.loads(read_data(FILE, FORMAT_VERSION))[idea][number]
    return Study(
        parse_position(start),
        Result(goal),
        {_read(moves): Branch(Result(result), _read(line)) for moves, result, line in branches},
    )


def write_course(course: dict[Idea, list[Study]]) -> bytes:
    """Return the file's bytes."""
    contents = {idea: list(map(_written, studies)) for idea, studies in course.items()}
    return packed_data(json.dumps(contents).encode(), FORMAT_VERSION)


def _written(study: Study) -> list[object]:
    rows = [(_write(moves), one.result, _write(one.line)) for moves, one in study.branches.items()]
    return [str(study.start), study.goal, rows]


def _read(line: str) -> Line:
    return tuple(map(parse_move, line.split()))


def _write(line: Line) -> str:
    return " ".join(map(str, line))
