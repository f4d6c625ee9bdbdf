"""The second course's positions, in which every move has its exact result, and their file."""

import json
from functools import cache, lru_cache
from typing import NamedTuple

from morris.board import STANDARD_BOARD
from morris.coach.ideas import Idea
from morris.engine.datafile import packed_data, read_data
from morris.engine.values import Result
from morris.errors import ErrorCode, MorrisError
from morris.notation import parse_move, parse_position, write_move, write_position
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


@lru_cache(maxsize=1)
def find_study(idea: Idea, number: int) -> Study:
    """Return a lesson's study, counted from zero."""
    if not 0 <= number < STUDIES:
        raise MorrisError(ErrorCode.NO_SUCH_LESSON)
    start, goal, branches = _contents()[idea][number]
    return Study(
        parse_position(start),
        Result(goal),
        {_read(moves): Branch(Result(result), _read(line)) for moves, result, line in branches},
    )


def write_course(course: dict[Idea, list[Study]]) -> bytes:
    """Return the file's bytes."""

    def written(study: Study) -> _Written:
        branches = [
            (_write(moves), int(result), _write(line))
            for moves, (result, line) in study.branches.items()
        ]
        return write_position(study.start), study.goal, branches

    contents = {idea: list(map(written, studies)) for idea, studies in course.items()}
    return packed_data(json.dumps(contents).encode(), FORMAT_VERSION)


_Written = tuple[str, int, list[tuple[str, int, str]]]


@cache
def _contents() -> dict[str, list[_Written]]:
    contents: dict[str, list[_Written]] = json.loads(read_data(FILE, FORMAT_VERSION))
    return contents


def _read(line: str) -> Line:
    return tuple(parse_move(move, STANDARD_BOARD) for move in line.split())


def _write(line: Line) -> str:
    return " ".join(write_move(move, STANDARD_BOARD) for move in line)
