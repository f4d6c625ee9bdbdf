"""Where a position lies in its table.

The row is one side's set, up to the 16 symmetries. The column is the rank of the other side's
set among the points that the first leaves free.
"""

from functools import cache
from math import comb
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from morris.rules import PIECES
from morris.tools.solver.geometry import EVERY_POINT, transformed
from morris.tools.solver.machine import count_bits, inline, kernel, pack

Sets = NDArray[np.uint32]
SYMMETRIC = 16
ROW_SHIFT = 5


class Index(NamedTuple):
    ranks: Sets
    """By set: its place among the sets of its size, in numerical order."""
    homes: Sets
    """By set: its row, whether it is symmetric, and a symmetry that takes it to the row's set."""
    sets: Sets
    """By size and rank: the set."""
    rows: Sets
    """By size and row: the set that stands for the row, the least of its images."""
    row_counts: Sets

    def shape(self, row_pieces: int, column_pieces: int) -> tuple[int, int]:
        return int(self.row_counts[row_pieces]), comb(24 - row_pieces, column_pieces)


@cache
def shared_index() -> Index:
    by_set, by_size = EVERY_POINT + 1, (PIECES + 1, comb(24, PIECES))
    shapes = (by_set, by_set, by_size, by_size, PIECES + 1)
    index = Index(*(np.zeros(shape, np.uint32) for shape in shapes))
    _fill(index)
    return index


@kernel
def _fill(index: Index) -> None:
    ranks, homes, sets, rows, row_counts = index
    seen = np.zeros(PIECES + 1, np.int64)
    for pieces in range(EVERY_POINT + 1):
        size = count_bits(pieces)
        if size > PIECES:
            continue
        ranks[pieces] = seen[size]
        sets[size, seen[size]] = pieces
        seen[size] += 1
        least, way = pieces, 0
        for symmetry in range(1, 16):
            image = transformed(pieces, symmetry)
            if image < least:
                least, way = image, symmetry
        if least < pieces:
            homes[pieces] = homes[least] | way
        else:
            symmetric = SYMMETRIC if images_of(pieces) < 16 else 0
            homes[pieces] = row_counts[size] << ROW_SHIFT | symmetric
            rows[size, row_counts[size]] = pieces
            row_counts[size] += 1


@inline
def images_of(pieces: int) -> int:
    """Count the different sets that the symmetries make of this one."""
    fixing = 0
    for symmetry in range(16):
        fixing += transformed(pieces, symmetry) == pieces
    return 16 // fixing


@inline
def column_of(ranks: Sets, row_set: int, column_set: int, symmetry: int) -> int:
    """Return a position's column, given a symmetry that takes `row_set` to its row's set."""
    free = EVERY_POINT ^ transformed(row_set, symmetry)
    return ranks[pack(transformed(column_set, symmetry), free)]  # type: ignore[no-any-return]
