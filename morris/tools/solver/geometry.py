"""The usual board's mills, slides and symmetries as shifts and small tables, for kernels."""

import numpy as np
from numpy.typing import NDArray

from morris.board import STANDARD_BOARD, points_in
from morris.tools.solver.machine import count_bits, inline

CORNERS = 0x555555
EVERY_POINT = STANDARD_BOARD.every_point

_SLIDES = [
    (source, target)
    for source in STANDARD_BOARD.points
    for target in points_in(STANDARD_BOARD.neighbours[source])
]
"""The board has exactly 64 slides, so a set of them is one word."""


def by_bytes(images: list[int]) -> NDArray[np.int64]:
    """Tabulate, for each byte of a set and each way to fill it, the union of its points' images."""
    images = images + [0] * (24 - len(images))
    unions = [
        [sum(images[first + point] for point in points_in(byte)) for byte in range(256)]
        for first in (0, 8, 16)
    ]
    return np.array(unions, np.uint64).view(np.int64)


def _slides_by(end: int) -> NDArray[np.int64]:
    images = [
        sum(1 << number for number, slide in enumerate(_SLIDES) if slide[end] == point)
        for point in STANDARD_BOARD.points
    ]
    return by_bytes(images)


_FROM, _TO = _slides_by(0), _slides_by(1)
IMAGES = np.array([by_bytes([1 << point for point in each]) for each in STANDARD_BOARD.symmetries])


@inline
def mapped(table: NDArray[np.int64], pieces: int) -> int:
    """Return the union of a set's images, from a table of `by_bytes`."""
    return int(table[0, pieces & 255] | table[1, pieces >> 8 & 255] | table[2, pieces >> 16 & 255])


@inline
def slides(sources: int, targets: int) -> int:
    """Return the set of slides from any of the sources to any of the targets."""
    return mapped(_FROM, sources) & mapped(_TO, targets)


@inline
def mobility_lead(key: int) -> int:
    """Return how many more slides the side that has just moved has than the side to move."""
    mover, other = key & EVERY_POINT, key >> 24 & EVERY_POINT
    empty = EVERY_POINT ^ mover ^ other
    return count_bits(slides(other, empty)) - count_bits(slides(mover, empty))


@inline
def clockwise(pieces: int) -> int:
    return (pieces << 1 & 0xFEFEFE) | (pieces >> 7 & 0x010101)


@inline
def anticlockwise(pieces: int) -> int:
    return (pieces >> 1 & 0x7F7F7F) | (pieces << 7 & 0x808080)


@inline
def in_mills(pieces: int, diagonals: int) -> int:
    middles = pieces & clockwise(pieces) & anticlockwise(pieces) & ~CORNERS
    spokes = pieces & pieces >> 8 & pieces >> 16 & (0xFF if diagonals else 0xAA)
    return middles | clockwise(middles) | anticlockwise(middles) | spokes * 0x010101
