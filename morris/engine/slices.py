"""Long work as a generator, which pauses now and then so that the page can cancel it."""

from collections.abc import Generator
from typing import TypeVar

_Answer = TypeVar("_Answer")
Sliced = Generator[None, None, _Answer]

SLICE = 400
"""The nodes from one pause to the next."""


def finished(slices: Generator[object, None, _Answer]) -> _Answer:
    """Run sliced work to its end."""
    while True:
        try:
            next(slices)
        except StopIteration as end:
            answer: _Answer = end.value
            return answer
