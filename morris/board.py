"""Boards: their points, lines, neighbours and symmetries.

Points are numbered ring by ring from the outside, each clockwise from its top left corner.
So a ring is one byte of a point set, and the middles of its sides are the odd points.
"""

from collections.abc import Iterable
from functools import reduce
from operator import or_

Point = int
PointSet = int
Line = tuple[Point, ...]
Symmetry = tuple[Point, ...]

RING = 8
"""The number of points in a ring."""

RINGS = {
    3: ("a3 b3 c3 c2 c1 b1 a1 a2", "b2"),
    5: ("a5 c5 e5 e3 e1 c1 a1 a3", "b4 c4 d4 d3 d2 c2 b2 b3"),
    7: ("a7 d7 g7 g4 g1 d1 a1 a4", "b6 d6 f6 f4 f2 d2 b2 b4", "c5 d5 e5 e4 e3 d3 c3 c4"),
}
"""The points of each grid, ring by ring. A grid is known by its number of files and of ranks."""
POINT_NAMES = {grid: tuple(" ".join(rings).split()) for grid, rings in RINGS.items()}
STANDARD_GRID = 7


def point_set(points: Iterable[Point]) -> PointSet:
    return sum(1 << point for point in points)


def points_in(pieces: PointSet) -> list[Point]:
    points = []
    while pieces:
        lowest = pieces & -pieces
        points.append(lowest.bit_length() - 1)
        pieces ^= lowest
    return points


def transformed(pieces: PointSet, symmetry: Symmetry) -> PointSet:
    return point_set(symmetry[point] for point in points_in(pieces))


class Board:
    """Square rings, perhaps around a centre point, and the spokes that join them.

    Each spoke is the names of its points. A spoke of three points is a line on which mills are
    made, as a ring's side is. A shorter one only joins its points.
    """

    def __init__(self, grid: int, spokes: Iterable[str]) -> None:
        self.grid, self.spokes = grid, tuple(spokes)
        self.rings, self.names = RINGS[grid], POINT_NAMES[grid]
        self.points = range(len(self.names))
        self.every_point: PointSet = point_set(self.points)

        firsts = range(0, len(self.names) - RING + 1, RING)
        paths: list[Line] = [
            (first + corner, first + corner + 1, first + (corner + 2) % RING)
            for first in firsts
            for corner in (0, 2, 4, 6)
        ]
        paths += [tuple(map(self.names.index, spoke.split())) for spoke in self.spokes]
        self.lines = tuple(path for path in paths if len(path) == 3)
        """The lines of three points, each listed from one end to the other."""
        self.mills = tuple(map(point_set, self.lines))
        self.mills_through = tuple(
            tuple(mill for mill in self.mills if mill >> point & 1) for point in self.points
        )

        links = [point_set(path[at : at + 2]) for path in paths for at in range(len(path) - 1)]
        self.neighbours = tuple(
            sum(link ^ 1 << point for link in links if link >> point & 1) for point in self.points
        )

        centre = tuple(self.points[RING * len(firsts) :])
        self.symmetries: tuple[Symmetry, ...] = tuple(
            tuple(first + (way * at + shift) % RING for first in order for at in range(RING))
            + centre
            for order in dict.fromkeys((firsts, firsts[::-1]))
            for way in (1, -1)
            for shift in (0, 2, 4, 6)
        )
        """Where each point goes under rotations, reflections, and turning the rings inside out."""

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Board) and (self.grid, self.spokes) == (other.grid, other.spokes)

    def __hash__(self) -> int:
        return hash((self.grid, self.spokes))

    def __repr__(self) -> str:
        return f"Board({self.grid}, {self.spokes})"

    def in_mills(self, pieces: PointSet) -> PointSet:
        """Return those of these pieces that stand in a mill."""
        found = 0
        for mill in self.mills:
            if pieces & mill == mill:
                found |= mill
        return found

    def beside(self, points: PointSet) -> PointSet:
        """Return the points that are next to any of these."""
        return reduce(or_, (self.neighbours[point] for point in points_in(points)), 0)

    def slides(self, pieces: PointSet, empty: PointSet) -> int:
        """Count the ways in which these pieces can slide to an empty point."""
        return sum((self.neighbours[point] & empty).bit_count() for point in points_in(pieces))

    def completes_mill(self, pieces: PointSet, point: Point) -> bool:
        """Tell whether one more piece, on this point, makes a mill with these pieces."""
        pieces |= 1 << point
        for mill in self.mills_through[point]:  # noqa: SIM110 (a loop is faster than `any`)
            if pieces & mill == mill:
                return True
        return False


STANDARD_BOARD = Board(STANDARD_GRID, spokes=("d7 d6 d5", "g4 f4 e4", "d1 d2 d3", "a4 b4 c4"))
