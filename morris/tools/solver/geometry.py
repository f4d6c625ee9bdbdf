"""Mills, slides and symmetries as shifts, masks and small tables, for the kernels."""

import numpy as np
from numpy.typing import NDArray

from morris.board import STANDARD_BOARD, point_set, points_in
from morris.engine import values
from morris.tools.solver.machine import count_bits, inline

CORNERS = 0x555555
EVERY_POINT = STANDARD_BOARD.every_point
NEIGHBOURS = np.array(STANDARD_BOARD.neighbours, np.uint32)

_SLIDES = [
    (source, target)
    for source in STANDARD_BOARD.points
    for target in points_in(STANDARD_BOARD.neighbours[source])
]
SLIDE_ENDS = np.array([point_set(slide) for slide in _SLIDES], np.uint32)
"""Each slide's two points. The board has exactly 64 slides, so a set of them is one word."""


def _by_ring(images: list[int]) -> NDArray[np.uint64]:
    """Tabulate, for each ring and each way to fill it, the union of its points' images."""
    unions = [
        [sum(images[ring + point] for point in points_in(byte)) for byte in range(256)]
        for ring in (0, 8, 16)
    ]
    return np.array(unions, np.uint64)


def _slides_by(end: int) -> NDArray[np.int64]:
    images = [
        sum(1 << number for number, slide in enumerate(_SLIDES) if slide[end] == point)
        for point in STANDARD_BOARD.points
    ]
    return _by_ring(images).view(np.int64)


_FROM, _TO = _slides_by(0), _slides_by(1)
_IMAGES = np.array(
    [_by_ring([1 << point for point in symmetry]) for symmetry in STANDARD_BOARD.symmetries],
    np.uint32,
)
INVERSES = np.array(
    [
        STANDARD_BOARD.symmetries.index(tuple(map(each.index, STANDARD_BOARD.points)))
        for each in STANDARD_BOARD.symmetries
    ],
    np.uint8,
)


backed_up = inline(values.backed_up)


@inline
def transformed(pieces: int, symmetry: int) -> int:
    return np.int64(  # type: ignore[return-value]
        _IMAGES[symmetry, 0, pieces & 255]
        | _IMAGES[symmetry, 1, pieces >> 8 & 255]
        | _IMAGES[symmetry, 2, pieces >> 16 & 255]
    )


@inline
def slides(sources: int, targets: int) -> int:
    """Return the set of slides from any of the sources to any of the targets."""
    leaving = _FROM[0, sources & 255] | _FROM[1, sources >> 8 & 255] | _FROM[2, sources >> 16 & 255]
    arriving = _TO[0, targets & 255] | _TO[1, targets >> 8 & 255] | _TO[2, targets >> 16 & 255]
    return int(leaving & arriving)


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
def in_mills(pieces: int) -> int:
    middles = pieces & clockwise(pieces) & anticlockwise(pieces) & ~CORNERS
    spokes = pieces & pieces >> 8 & pieces >> 16 & 0xAA
    return middles | clockwise(middles) | anticlockwise(middles) | spokes * 0x010101


@inline
def removable(pieces: int) -> int:
    loose = pieces & ~in_mills(pieces)
    return loose if loose else pieces
