"""Make every step in a few cells of a row, and keep the highest child of each."""

import numpy as np

from morris.rules import FEWEST_PIECES
from morris.tools.solver.geometry import mapped
from morris.tools.solver.index import Index, home_of
from morris.tools.solver.machine import (
    bits_in,
    count_bits,
    inline,
    lean_kernel,
    lowest_bit,
    pack,
    spread,
)
from morris.tools.solver.scratch import MOST_AWAITED, Children, Scratch
from morris.tools.solver.vectors import prefetch


@inline
def higher(one: int, other: int, fields: int) -> int:
    """Return the higher of two cells, field by field if they have fields."""
    return max(np.int64(one | other & fields), np.int64(other))  # type: ignore[return-value]


@inline
def targets_of(index: Index, occupied: int, source: int, flying: int) -> int:
    near = index.every_point if flying else int(index.neighbours[lowest_bit(source)])
    return near & ~occupied


@lean_kernel
def step_in_cells(
    index: Index,
    scratch: Scratch,
    children: Children,
    occupied: int,
    count: int,
    closing: bool,
    flying: int,
) -> None:
    """Make the slides that close a mill, or the others, for the first `count` of `scratch.movers`.

    The flights too are made in the bits of `flying`.
    """
    movers, chosen, awaited = scratch.movers, scratch.chosen, 0
    for source in bits_in(occupied):
        found = 0
        for number in range(count):
            chosen[np.uint32(found)] = number
            found += movers[number] & source != 0
        for target in bits_in(targets_of(index, occupied, source, flying) if found else 0):
            lines, free = index.lines[lowest_bit(target)], ~(occupied ^ source)
            a, b, c, d = lines[0], lines[1], lines[2], lines[3]
            if closing and min(a & free, b & free, c & free, d & free):
                continue
            row, symmetry = home_of(index, occupied ^ source ^ target)
            if not 0 <= row - children.first < len(children.cells):
                continue
            image, child = index.images[symmetry], (row - children.first) * children.cells.shape[1]
            row_set = mapped(image, occupied ^ source ^ target)
            mask = 255 if index.neighbours[lowest_bit(source)] & target else flying
            for place in range(found):
                number = chosen[place]
                other, lacking = occupied ^ movers[number], ~(movers[number] ^ source)
                closes = min(a & lacking, b & lacking, c & lacking, d & lacking) == 0
                cell = child + pack(mapped(image, other), row_set)
                is_made = (closes & (other != 0)) == closing
                prefetch(children.cells.ctypes.data + cell * is_made)
                scratch.awaited[np.uint32(awaited)] = cell << 32 | mask << 24 | number
                awaited += is_made
            if awaited >= MOST_AWAITED:
                awaited = _take_awaited(scratch, children, awaited)
    _take_awaited(scratch, children, awaited)


@inline
def _take_awaited(scratch: Scratch, children: Children, count: int) -> int:
    """Use the cells that were asked for, and return how many are then awaited."""
    cells = children.cells[0]  # The later rows follow it.
    for entry in scratch.awaited[:count]:
        number, cell = entry & 0xFFFFFF, cells[np.uint32(entry >> 32)] & entry >> 24
        scratch.best[number] = higher(scratch.best[number], cell, children.fields)
    return 0


@inline
def list_flyers(scratch: Scratch, occupied: int) -> int:
    """Put every set of three of these points in `scratch.movers`, and count them."""
    cell, count = (1 << FEWEST_PIECES) - 1, 0
    while cell < 1 << count_bits(occupied):
        scratch.movers[count], count = spread(cell, occupied), count + 1
        # Gosper's hack gives the next number with as many bits.
        carried = cell + (cell & -cell)
        cell = carried | (cell ^ carried) >> 2 + lowest_bit(cell)
    return count
