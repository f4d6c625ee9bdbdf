"""What the kernels that make moves are handed."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from morris.tools.solver.group import Cells
from morris.tools.solver.index import MOST_LINES
from morris.tools.solver.machine import aligned_zeros
from morris.tools.solver.vectors import HALF, LANES

Numbers = NDArray[np.int64]

MOST_AWAITED = 256


class Children(NamedTuple):
    """The cells that moves lead to. They may be only some of the rows, from `first` on."""

    cells: Cells
    first: int
    fields: int
    """255 if the cells hold fields, and 0 if distances."""


class Scratch(NamedTuple):
    """One worker's room."""

    seen: Cells
    """By cell: whether it is among the `movers`. It is left clear."""
    strides: Numbers
    """By how many low bits of a count change: what that does to the cursor."""
    offsets: Numbers
    lanes: Cells
    """For each offset in the child's row, the lanes that are filled from there."""
    allowed: Cells
    """For each way to fill the lines through a point, the lanes in which the move is allowed."""
    movers: Numbers
    """The mover's set in each of the few cells at hand."""
    chosen: NDArray[np.uint32]
    best: Cells
    awaited: Numbers
    """Cells on their way from memory: the place of each, its mask, and the mover's number."""


def new_scratch(width: int) -> Scratch:
    return Scratch(
        aligned_zeros((width,), np.uint8),
        np.zeros(32, np.int64),
        np.zeros(HALF, np.int64),
        aligned_zeros((HALF, LANES), np.uint8),
        aligned_zeros((1 << 2 * MOST_LINES, LANES), np.uint8),
        np.empty(width + 1, np.int64),
        np.empty(width + 1, np.uint32),
        np.empty(width, np.uint8),
        np.empty(width + MOST_AWAITED, np.int64),
    )
