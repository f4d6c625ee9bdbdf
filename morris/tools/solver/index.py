"""A board as kernels see it, and where a position lies in its table.

The row is the set of occupied points, up to symmetry. The column is the rank of the mover's set
among those points. The points are numbered anew, those that the symmetries move least first, so
that a symmetry seldom takes a point out of the first few of a set.
"""

from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from morris.board import Board, points_in
from morris.tools.solver.geometry import by_bytes, mapped
from morris.tools.solver.machine import count_bits, inline, kernel, pack

Sets = NDArray[np.int64]
BySet = NDArray[np.int32]
ROW_SHIFT = 4
MOST_LINES = 4
NO_LINE = 1 << 24
"""A line that no set of points completes."""


class Index(NamedTuple):
    every_point: int
    numbering: Sets
    """A table for `mapped`, from the board's own numbers of points to those used here."""
    images: Sets
    """By symmetry: a table for `mapped`."""
    inverses: Sets
    neighbours: Sets
    lines: Sets
    """By point: the two other points of each line through it."""
    mills: Sets
    ranks: BySet
    """By set: its place among the sets of its size, in numerical order."""
    homes: BySet
    """By set: its row, and a symmetry that takes it to the row's set."""
    rows: Sets
    """By size and row: the set that stands for the row, the least of its images."""
    image_counts: Sets
    """By size and row: the different sets that the symmetries make of it."""
    row_counts: Sets

    def row_sets(self, size: int) -> Sets:
        return self.rows[size, : self.row_counts[size]]


@cache
def index_of(board: Board, *, renumbered: bool) -> Index:
    """Return a board's index. The engine's files and version 1 keep the board's own numbers."""
    orbits = [{symmetry[point] for symmetry in board.symmetries} for point in board.points]
    order = list(board.points)
    if renumbered:
        order.sort(key=lambda point: (len(orbits[point]), min(orbits[point])))
    symmetries = [[order.index(each[point]) for point in order] for each in board.symmetries]
    numbering = by_bytes([1 << order.index(point) for point in board.points])

    def numbered(pieces: int) -> int:
        return sum(1 << order.index(point) for point in points_in(pieces))

    lines = [[numbered(mill ^ 1 << at) for mill in board.mills_through[at]] for at in order]
    rows = np.zeros((len(order) + 1, 32 + board.every_point // 64), np.int64)
    index = Index(
        board.every_point,
        numbering,
        np.array([by_bytes([1 << point for point in each]) for each in symmetries]),
        np.array([symmetries.index(np.argsort(each).tolist()) for each in symmetries], np.int64),
        np.array([numbered(board.neighbours[point]) for point in order], np.int64),
        np.array([(each + [NO_LINE] * MOST_LINES)[:MOST_LINES] for each in lines], np.int64),
        np.array([numbered(mill) for mill in board.mills], np.int64),
        ranks=np.empty(board.every_point + 1, np.int32),
        homes=np.full(board.every_point + 1, -1, np.int32),
        rows=rows,
        image_counts=np.zeros_like(rows),
        row_counts=np.zeros(len(order) + 1, np.int64),
    )
    _fill(index)
    return index


@kernel
def _fill(index: Index) -> None:
    seen = np.zeros(len(index.rows), np.int32)
    for pieces in range(index.every_point + 1):
        size = count_bits(pieces)
        index.ranks[pieces] = seen[size]
        seen[size] += 1
        if index.homes[pieces] < 0:
            row = index.row_counts[size]
            index.rows[size, row] = pieces
            index.row_counts[size] += 1
            for symmetry in range(len(index.images) - 1, -1, -1):
                image = mapped(index.images[index.inverses[symmetry]], pieces)
                index.image_counts[size, row] += index.homes[image] < 0
                index.homes[image] = row << ROW_SHIFT | symmetry


def subsets(points: int, size: int) -> NDArray[np.uint32]:
    """List the sets of this size among the first points, by rank."""
    sizes = np.bitwise_count(np.arange(1 << points, dtype=np.uint32))
    return np.flatnonzero(sizes == size).astype(np.uint32)


@inline
def home_of(index: Index, pieces: int) -> tuple[int, int]:
    """Return a set's row, and a symmetry that takes it to the row's set."""
    home = int(index.homes[np.uint32(pieces)])
    return home >> ROW_SHIFT, home & 15


@inline
def place_of(index: Index, mover: int, other: int) -> tuple[int, int]:
    """Return the row and the column of a position, given in the board's own numbers."""
    mover, occupied = mapped(index.numbering, mover), mapped(index.numbering, mover | other)
    row, symmetry = home_of(index, occupied)
    image = index.images[symmetry]
    return row, index.ranks[pack(mapped(image, mover), mapped(image, occupied))]


@inline
def place_by_sides(index: Index, mover: int, other: int) -> tuple[int, int]:
    """Return a position's place where the other side's set is the row, as in version 1."""
    row, symmetry = home_of(index, other)
    image = index.images[symmetry]
    return row, index.ranks[pack(mapped(image, mover), index.every_point ^ mapped(image, other))]
