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
from morris.tools.solver.machine import count_bits, inline, lean_kernel, lowest_bit, pack, spread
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

    children: Children
    exits: Cells
    valid: Cells
    """By the mover's pieces on the board: the bits of a cell that belong to some table."""
    sliding: Cells
    """The same, for a vector whose first cell has so many, but without the cells that fly."""
    flying: int
    """The bits of a child's cell that a flight can lead to."""
    has_slides: bool


@inline
def own_cell(best: int, fields: int) -> int:
    """Return a position's cell, given the highest of its children's, or 0 if it has no move."""
    if fields:
        swapped = best >> 3 & 0x11 | best >> 1 & 0x22 | best << 1 & 0x44 | best << 3 & 0x88
        return swapped ^ 255
    return -best - (best < 127) & 255


@lean_kernel
def sweep(
    index: Index,
    scratch: Scratch,
    draft: Draft,
    row_sets: Sets,
    before: Changes,
    after: Changes,
    kinds: tuple[bool, bool],
    first: int,
    last: int,
) -> None:
    for row in range(first, last):
        occupied = row_sets[row]
        for kind in (SLIDING, FLYING):
            if not kinds[kind]:
                continue
            count = _list_parents(index, scratch, draft, before, row, occupied, kind)
            if count == WHOLE_ROW and kind == SLIDING:
                _score_row(index, scratch, draft, after, row, occupied)
            elif count:
                count = list_flyers(scratch, occupied) if count == WHOLE_ROW else count
                _score_cells(index, scratch, draft, after, row, occupied, count, kind)


@inline
def _note(draft: Draft, changes: Changes, row: int, occupied: int, cell: int, byte: int) -> None:
    has_three = count_bits(occupied) - count_bits(cell) == FEWEST_PIECES
    kind = FLYING if has_three and draft.flying else SLIDING
    if changes.counts[kind, row] < changes.cells.shape[2]:
        changes.cells[kind, row, changes.counts[kind, row]] = cell | byte << 24
    changes.counts[kind, row] += 1


@lean_kernel
def _score_row(
    index: Index, scratch: Scratch, draft: Draft, changes: Changes, row: int, occupied: int
) -> None:
    best, cells, exits = scratch.best, draft.children.cells[row], draft.exits[row]
    for cell in range(len(cells)):
        best[cell] = exits[cell]
    sources = occupied if draft.has_slides else 0
    while sources:
        source = sources & -sources
        sources ^= source
        targets = targets_of(index, occupied, source, 0)
        while targets:
            target = targets & -targets
            targets ^= target
            move_in_row(
                index, scratch, draft.children, best.ctypes.data, occupied, source, target, 0
            )
    if draft.children.fields:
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
        is_full = changes.counts[SLIDING, row] > changes.cells.shape[2]
        changed = 0 if is_full and count_bits(first) < crowded else differences(old, new)
        while changed:
            cell = first + lowest_bit(changed)
            changed &= changed - 1
            _note(draft, changes, row, occupied, cell, cells[cell])


@inline
def _score_cells(
    index: Index,
    scratch: Scratch,
    draft: Draft,
    changes: Changes,
    row: int,
    occupied: int,
    count: int,
    kind: int,
) -> None:
    cells, movers = draft.children.cells[row], scratch.movers
    for number in range(count):
        scratch.best[number] = draft.exits[row, pack(movers[number], occupied)]
    step_in_cells(index, scratch, draft.children, occupied, count, False, draft.flying * kind)
    for number in range(count):
        cell = pack(movers[number], occupied)
        byte = own_cell(scratch.best[number], draft.children.fields) & draft.valid[count_bits(cell)]
        if byte != cells[cell]:
            cells[cell] = byte
            _note(draft, changes, row, occupied, cell, byte)


@inline
def _may_change(parent: int, child: int, fields: int) -> bool:
    """Tell whether a child's new byte can alter its parent's: not once that wins or has lost."""
    if fields:
        # Bit 0 of a field is left set if the parent draws in it, and the child does not.
        drawn, turned = parent & ~parent >> 1, own_cell(child, fields)
        return drawn & ~(turned & ~turned >> 1) & 0x55 != 0
    return parent >= 128 or own_cell(child, 0) < parent


@lean_kernel
def _list_parents(
    index: Index,
    scratch: Scratch,
    draft: Draft,
    changes: Changes,
    row: int,
    occupied: int,
    kind: int,
) -> int:
    """Put the movers whose children changed in `scratch.movers`, and count them."""
    count, sources, room = 0, occupied, changes.cells.shape[2]
    is_whole, seen, cells = (
        changes.counts[kind, row] > room,
        scratch.seen,
        draft.children.cells[row],
    )
    while sources and not is_whole:
        source = sources & -sources
        sources ^= source
        targets = targets_of(index, occupied, source, kind)
        while targets and not is_whole:
            target = targets & -targets
            targets ^= target
            child, symmetry = home_of(index, occupied ^ source ^ target)
            changed = changes.counts[kind, child]
            is_whole = changed > room
            if is_whole or not changed:
                continue
            row_set = mapped(index.images[symmetry], occupied ^ source ^ target)
            back, listed = index.images[index.inverses[symmetry]], changes.cells[kind, child]
            for number in range(changed):
                other = mapped(back, spread(listed[number] & 0xFFFFFF, row_set))
                cell = np.uint32(pack(~other, occupied))
                is_new = (other & target == 0) & (seen[cell] == 0)
                is_new &= _may_change(
                    cells[cell], listed[number] >> 24 & 255, draft.children.fields
                )
                scratch.movers[np.uint32(count)] = occupied ^ other
                seen[cell] |= is_new
                count += is_new
    for mover in scratch.movers[:count]:
        seen[pack(mover, occupied)] = 0
    return WHOLE_ROW if is_whole else count
