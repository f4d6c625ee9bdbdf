"""The board: points, lines, neighbours and symmetries.

Points are numbered ring by ring (outer, middle, inner), clockwise from the top left corner.
So a ring is one byte of a point set, and the spokes are the odd points.
"""

from collections.abc import Iterable

Point = int
PointSet = int
Symmetry = tuple[Point, ...]

NAMES = (
    *("a7", "d7", "g7", "g4", "g1", "d1", "a1", "a4"),
    *("b6", "d6", "f6", "f4", "f2", "d2", "b2", "b4"),
    *("c5", "d5", "e5", "e4", "e3", "d3", "c3", "c4"),
)
POINTS = range(len(NAMES))
EVERY_POINT: PointSet = (1 << len(NAMES)) - 1


def point_set(points: Iterable[Point]) -> PointSet:
    return sum(1 << point for point in points)


def points_in(pieces: PointSet) -> list[Point]:
    points = []
    while pieces:
        lowest = pieces & -pieces
        points.append(lowest.bit_length() - 1)
        pieces ^= lowest
    return points


_SIDES = [
    (ring + corner, ring + corner + 1, ring + (corner + 2) % 8)
    for ring in (0, 8, 16)
    for corner in (0, 2, 4, 6)
]
_SPOKES = [(point, point + 8, point + 16) for point in (1, 3, 5, 7)]

LINES: tuple[tuple[Point, Point, Point], ...] = (*_SIDES, *_SPOKES)
"""Each line from one end, through its middle, to the other."""

MILLS = tuple(point_set(line) for line in LINES)
MILLS_THROUGH = tuple(tuple(mill for mill in MILLS if mill >> point & 1) for point in POINTS)

_LINKS = [{end, middle} for first, middle, last in LINES for end in (first, last)]
NEIGHBOURS = tuple(
    point_set(other for other in POINTS if {point, other} in _LINKS) for point in POINTS
)

SYMMETRIES: tuple[Symmetry, ...] = tuple(
    tuple(ring + (direction * place + turn) % 8 for ring in rings for place in range(8))
    for rings in ((0, 8, 16), (16, 8, 0))
    for direction in (1, -1)
    for turn in (0, 2, 4, 6)
)
"""Where each point goes under the turns, the mirrors, and swapping the outer and inner rings."""


def transformed(pieces: PointSet, symmetry: Symmetry) -> PointSet:
    return point_set(symmetry[point] for point in points_in(pieces))


def in_mills(pieces: PointSet) -> PointSet:
    """The pieces that stand in a complete line."""
    found = 0
    for mill in MILLS:
        if pieces & mill == mill:
            found |= mill
    return found


def completes_mill(pieces: PointSet, point: Point) -> bool:
    """Whether one more piece, on this point, makes a line with these."""
    first, second = MILLS_THROUGH[point]
    pieces |= 1 << point
    return pieces & first == first or pieces & second == second
