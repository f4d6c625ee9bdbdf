"""Score the moves that leave a group for finished tables: every placement, and every removal."""

from morris.tools.solver.cell_moves import higher, list_flyers, step_in_cells, targets_of
from morris.tools.solver.geometry import mapped
from morris.tools.solver.group import Cells
from morris.tools.solver.index import MOST_LINES, Index, Sets, home_of
from morris.tools.solver.machine import inline, lean_kernel, lowest_bit, pack
from morris.tools.solver.row_moves import move_in_row
from morris.tools.solver.scratch import Children, Scratch


@lean_kernel
def remove(index: Index, scratch: Scratch, children: Children, rows: Cells, row_sets: Sets) -> None:
    """Fill rows of positions after a step that closed a mill, as if the best removal followed."""
    for row in range(len(rows)):
        best, occupied = rows[row], row_sets[row]
        best[:], victims = 0, occupied
        while victims:
            victim = victims & -victims
            victims ^= victim
            move_in_row(index, scratch, children, best.ctypes.data, occupied, victim, 0, 0)
        _remove_from_mills(index, scratch, children, best, occupied)


@inline
def _remove_from_mills(
    index: Index, scratch: Scratch, children: Children, best: Cells, occupied: int
) -> None:
    """Remove any piece of a side whose set is a union of mills."""
    unions, seen, count = scratch.movers, scratch.seen, 1
    unions[0] = 0
    for mill in index.mills:
        for old in range(count if occupied & mill == mill else 0):
            cell = pack(unions[old] | mill, occupied)
            if not seen[cell]:
                seen[cell], unions[count], count = 1, unions[old] | mill, count + 1
    for side in unions[1:count]:
        cell, victims = pack(side, occupied), side
        seen[cell] = 0
        while victims:
            victim = victims & -victims
            victims ^= victim
            row, symmetry = home_of(index, occupied ^ victim)
            image = index.images[symmetry]
            after = pack(mapped(image, side ^ victim), mapped(image, occupied ^ victim))
            best[cell] = higher(best[cell], children.cells[row, after], children.fields)


@inline
def _close_mills(
    index: Index,
    scratch: Scratch,
    children: Children,
    best: Cells,
    occupied: int,
    source: int,
    targets: int,
) -> None:
    while targets:
        target = targets & -targets
        targets ^= target
        for line in range(MOST_LINES):
            mill = index.lines[lowest_bit(target), line]
            if (occupied ^ source) & mill == mill:
                move_in_row(
                    index, scratch, children, best.ctypes.data, occupied, source, target, mill
                )


@lean_kernel
def place_quietly(
    index: Index, scratch: Scratch, children: Children, rows: Cells, row_sets: Sets
) -> None:
    for row in range(len(rows)):
        best, occupied = rows[row].ctypes.data, row_sets[row]
        targets = index.every_point ^ occupied
        while targets:
            move_in_row(index, scratch, children, best, occupied, 0, targets & -targets, 0)
            targets &= targets - 1


@lean_kernel
def place_into_mills(
    index: Index, scratch: Scratch, children: Children, rows: Cells, row_sets: Sets
) -> None:
    for row in range(len(rows)):
        occupied = row_sets[row]
        _close_mills(index, scratch, children, rows[row], occupied, 0, index.every_point ^ occupied)


@lean_kernel
def step_into_mills(
    index: Index, scratch: Scratch, children: Children, rows: Cells, row_sets: Sets, flying: int
) -> None:
    for row in range(len(rows)):
        best, occupied = rows[row], row_sets[row]
        sources = occupied
        while sources:
            source = sources & -sources
            sources ^= source
            targets = targets_of(index, occupied, source, 0)
            _close_mills(index, scratch, children, best, occupied, source, targets)
        if flying:
            count = list_flyers(scratch, occupied)
            for number in range(count):
                scratch.best[number] = best[pack(scratch.movers[number], occupied)]
            step_in_cells(index, scratch, children, occupied, count, True, flying)
            for number in range(count):
                best[pack(scratch.movers[number], occupied)] = scratch.best[number]
