"""Finish a group by value iteration: score each position from its children, until none changes.

Every cell starts as a draw, and so stays one unless a win or a loss can be forced. A row is scored
whole while its children change in many cells. After that, only the parents of those cells are.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from morris.rules import FEWEST_PIECES
from morris.tools.solver.cell_moves import list_flyers, step_in_cells, targets_of
from morris.tools.solver.geometry import mapped
from morris.tools.solver.group import Cells
from morris.tools.solver.index import Index, Sets, home_of
from morris.tools.solver.machine import (
    bits_in,
    count_bits,
    inline,
    lean_kernel,
    lowest_bit,
    pack,
    spread,
)
from morris.tools.solver.row_moves import move_in_row
from morris.tools.solver.scratch import Children, Scratch
from morris.tools.solver.vectors import LANES, differences, load, store

SLIDING, FLYING = 0, 1
WHOLE_ROW = -1


class Changes(NamedTuple):
    """The cells that one sweep changed, by whether their parents slide or fly, and by row."""

    counts: NDArray[np.int32]
    cells: NDArray[np.int32]
    """Each with its new byte in the top bits. A count beyond the room here means the whole row."""


class Draft(NamedTuple):
    """A group in the making."""

    row_sets: Sets
    children: Children
    exits: Cells
    valid: Cells
    """By the mover's pieces on the board: the bits of a cell that belong to some table."""
    sliding: Cells
    """The same, for a vector whose first cell has so many, but without the cells that fly."""
    flying: int
    """The bits of a child's cell that a flight can lead to."""
    has_slides: bool
    before: Changes
    after: Changes
    """The changes of the last sweep, and of this one."""


@inline
def own_cell(best: int, fields: int) -> int:
    """Return a position's cell, given the highest of its children's, or 0 if it has no move."""
    if fields:
        swapped = best >> 3 & 0x11 | best >> 1 & 0x22 | best << 1 & 0x44 | best << 3 & 0x88
        return swapped ^ 255
    return -best - (best < 127) & 255


@lean_kernel
def sweep(
    index: Index, scratch: Scratch, draft: Draft, kinds: tuple[bool, bool], first: int, last: int
) -> None:
    for row in range(first, last):
        for kind in (SLIDING, FLYING):
            count = _list_parents(index, scratch, draft, row, kind) if kinds[kind] else 0
            if count == WHOLE_ROW and kind == SLIDING:
                _score_row(index, scratch, draft, row)
            elif count:
                count = list_flyers(scratch, draft.row_sets[row]) if count == WHOLE_ROW else count
                _score_cells(index, scratch, draft, row, count, kind)


@inline
def _note(draft: Draft, row: int, cell: int, byte: int) -> None:
    has_three = count_bits(draft.row_sets[row]) - count_bits(cell) == FEWEST_PIECES
    changes, kind = draft.after, FLYING if has_three and draft.flying else SLIDING
    if changes.counts[kind, row] < changes.cells.shape[2]:
        changes.cells[kind, row, changes.counts[kind, row]] = cell | byte << 24
    changes.counts[kind, row] += 1


@lean_kernel
def _score_row(index: Index, scratch: Scratch, draft: Draft, row: int) -> None:
    children, occupied, best = draft.children, draft.row_sets[row], scratch.best
    cells, exits = children.cells[row], draft.exits[row]
    for cell in range(len(cells)):
        best[cell] = exits[cell]
    for source in bits_in(occupied if draft.has_slides else 0):
        for target in bits_in(targets_of(index, occupied, source, 0)):
            move_in_row(index, scratch, children, best.ctypes.data, occupied, source, target, 0)
    if children.fields:
        for cell in range(len(cells)):
            best[cell] = own_cell(best[cell], 255)
    else:
        for cell in range(len(cells)):
            best[cell] = own_cell(best[cell], 0)
    # Once the list is full, only a vector that may hold a flyer's children needs looking into.
    crowded = count_bits(occupied) - FEWEST_PIECES - 5 if draft.flying else 24
    for first in range(0, len(cells), LANES):
        old, new = load(cells.ctypes.data + first), load(best.ctypes.data + first)
        new = old ^ (old ^ new) & load(draft.sliding.ctypes.data + LANES * count_bits(first))
        store(cells.ctypes.data + first, new)
        is_full = draft.after.counts[SLIDING, row] > draft.after.cells.shape[2]
        changed = 0 if is_full and count_bits(first) < crowded else differences(old, new)
        for lane in bits_in(changed):
            cell = first + lowest_bit(lane)
            _note(draft, row, cell, cells[cell])


@inline
def _score_cells(
    index: Index, scratch: Scratch, draft: Draft, row: int, count: int, kind: int
) -> None:
    occupied, cells, movers = draft.row_sets[row], draft.children.cells[row], scratch.movers
    for number in range(count):
        scratch.best[number] = draft.exits[row, pack(movers[number], occupied)]
    step_in_cells(index, scratch, draft.children, occupied, count, False, draft.flying * kind)
    for number in range(count):
        cell = pack(movers[number], occupied)
        byte = own_cell(scratch.best[number], draft.children.fields) & draft.valid[count_bits(cell)]
        if byte != cells[cell]:
            cells[cell] = byte
            _note(draft, row, cell, byte)


@inline
def _may_change(parent: int, child: int, fields: int) -> bool:
    """Tell whether a child's new byte can alter its parent's: not once that wins or has lost."""
    if fields:
        # Bit 0 of a field is left set if the parent draws in it, and the child does not.
        drawn, turned = parent & ~parent >> 1, own_cell(child, fields)
        return drawn & ~(turned & ~turned >> 1) & 0x55 != 0
    return parent >= 128 or own_cell(child, 0) < parent


@lean_kernel
def _list_parents(index: Index, scratch: Scratch, draft: Draft, row: int, kind: int) -> int:
    """Put the movers whose children changed in `scratch.movers`, and count them."""
    changes, occupied, cells = draft.before, draft.row_sets[row], draft.children.cells[row]
    count, room, seen, fields = 0, changes.cells.shape[2], scratch.seen, draft.children.fields
    is_whole = changes.counts[kind, row] > room
    for source in bits_in(occupied):
        for target in bits_in(0 if is_whole else targets_of(index, occupied, source, kind)):
            child, symmetry = home_of(index, occupied ^ source ^ target)
            changed = changes.counts[kind, child]
            is_whole |= changed > room
            if is_whole or not changed:
                continue
            row_set = mapped(index.images[symmetry], occupied ^ source ^ target)
            back, listed = index.images[index.inverses[symmetry]], changes.cells[kind, child]
            for number in range(changed):
                other = mapped(back, spread(listed[number] & 0xFFFFFF, row_set))
                cell = np.uint32(pack(~other, occupied))
                is_new = (other & target == 0) & (seen[cell] == 0)
                is_new &= _may_change(cells[cell], listed[number] >> 24 & 255, fields)
                scratch.movers[np.uint32(count)] = occupied ^ other
                seen[cell] |= is_new
                count += is_new
    for mover in scratch.movers[:count]:
        seen[pack(mover, occupied)] = 0
    return WHOLE_ROW if is_whole else count
