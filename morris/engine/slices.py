"""Long work as a generator, which pauses now and then so that the page can cancel it."""

from collections.abc import Generator
from typing import NamedTuple, TypeVar

from morris.rules import Move

_Answer = TypeVar("_Answer")
Sliced = Generator[None, None, _Answer]

SLICE = 400
"""The nodes from one pause to the next."""


class SearchInfo(NamedTuple):
    """The state of a search. `move` is what the computer would play if it were stopped now."""

    move: Move
    nodes: int = 0
    depth: int = 1
    scores: tuple[tuple[Move, int], ...] = ()
    """The best moves and their scores, from the last iteration that was completed."""


def finished(slices: Generator[object, None, _Answer]) -> _Answer:
    while True:
        try:
            next(slices)
        except StopIteration as end:
            answer: _Answer = end.value
            return answer
