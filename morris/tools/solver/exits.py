"""Score the moves that leave a group for finished tables: every placement, and every removal."""

from morris.tools.solver.cell_moves import higher, list_flyers, step_in_cells, targets_of
from morris.tools.solver.geometry import mapped
from morris.tools.solver.group import Cells
from morris.tools.solver.index import Index, Sets, home_of
from morris.tools.solver.machine import bits_in, inline, lean_kernel, lowest_bit, pack
from morris.tools.solver.row_moves import move_in_row
from morris.tools.solver.scratch import Children, Scratch


@lean_kernel
def remove(index: Index, scratch: Scratch, children: Children, rows: Cells, row_sets: Sets) -> None:
    """Fill rows of positions after a step that closed a mill, as if the best removal followed."""
    for row in range(len(rows)):
        best, occupied = rows[row], row_sets[row]
        best[:] = 0
        for victim in bits_in(occupied):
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
        cell = pack(side, occupied)
        seen[cell] = 0
        for victim in bits_in(side):
            row, symmetry = home_of(index, occupied ^ victim)
            image = index.images[symmetry]
            after = pack(mapped(image, side ^ victim), mapped(image, occupied ^ victim))
            best[cell] = higher(best[cell], children.cells[row, after], children.fields)


@lean_kernel
def place_quietly(
    index: Index, scratch: Scratch, children: Children, rows: Cells, row_sets: Sets
) -> None:
    for row in range(len(rows)):
        best, occupied = rows[row].ctypes.data, row_sets[row]
        for target in bits_in(index.every_point ^ occupied):
            move_in_row(index, scratch, children, best, occupied, 0, target, 0)


@lean_kernel
def close_mills(
    index: Index,
    scratch: Scratch,
    children: Children,
    rows: Cells,
    row_sets: Sets,
    placed: int,
    flying: int,
) -> None:
    """Close mills by placements if a piece is `placed`, and otherwise by steps."""
    for row in range(len(rows)):
        best, occupied = rows[row], row_sets[row]
        address = best.ctypes.data
        # A placement comes from the bit above the board.
        for bit in bits_in(index.every_point + 1 if placed else occupied):
            source = bit & occupied
            for target in bits_in(targets_of(index, occupied, source, placed)):
                for mill in index.lines[lowest_bit(target)]:
                    if (occupied ^ source) & mill == mill:
                        move_in_row(
                            index, scratch, children, address, occupied, source, target, mill
                        )
        if flying:
            count = list_flyers(scratch, occupied)
            for number in range(count):
                scratch.best[number] = best[pack(scratch.movers[number], occupied)]
            step_in_cells(index, scratch, children, occupied, count, True, flying)
            for number in range(count):
                best[pack(scratch.movers[number], occupied)] = scratch.best[number]
