"""Make one move in all the cells of a row at once, and keep the highest child of each.

A move and the symmetry after it only rename the bits of a cell's number. So the child's cell is
the XOR of a weight for each bit. Five bits choose a lane of a vector, and a shuffle renames those.
"""

import numpy as np

from morris.tools.solver.geometry import mapped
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
from morris.tools.solver.scratch import Children, Scratch
from morris.tools.solver.vectors import (
    HALF,
    LANES,
    Vector,
    load,
    load_halves,
    maximum,
    shuffle,
    splat,
    store,
)

_LANES_WITH = np.array(
    [[255 * (lane & bits == bits) for lane in range(LANES)] for bits in range(LANES)], np.uint8
)
_SPLATS = np.repeat(np.arange(HALF, dtype=np.uint8), LANES)
_CELL, _CASE = 32, 56
"""A cursor is a child's cell, and above these bits the parent's cell, and its `Scratch.allowed`."""


@lean_kernel
def move_in_row(
    index: Index,
    scratch: Scratch,
    children: Children,
    best: int,
    occupied: int,
    source: int,
    target: int,
    mill: int,
) -> None:
    """Make a slide, a placement (no source) or a removal (no target) in the row at `best`.

    It is made where the mover has the source and the two points of `mill`. With no `mill`, it is
    made where no line through the target, or through the removed piece, is the mover's.
    """
    row, symmetry = home_of(index, occupied ^ source ^ target)
    if not 0 <= row - children.first < len(children.cells):
        return
    image, back = index.images[symmetry], index.images[index.inverses[symmetry]]
    row_set, staying = mapped(image, occupied ^ source ^ target), mapped(image, occupied ^ source)
    child = children.cells.ctypes.data + (row - children.first) * children.cells.shape[1]
    needed, lines = pack(source | mill, occupied), index.lines[lowest_bit(target or source)]
    in_lines = _allow(scratch, lines[:0] if mill else lines, occupied, source, needed)

    # A step gives the move to the other side, whose bits are the clear ones.
    cursor, sign = (pack(staying, row_set), -1) if target else (0, 1)
    cursor |= (needed & -LANES) << _CELL
    places, upper, sources, strides = splat(0), 0, 1, 0
    scratch.offsets[0], scratch.strides[0] = 0, 0
    store(scratch.lanes.ctypes.data, splat(255))
    for point in bits_in(staying):
        weight, bit = pack(point, row_set), pack(mapped(back, point), occupied)
        if bit & needed:
            cursor ^= weight
        elif bit >= LANES:
            stride = weight | bit << _CELL | pack(bit, in_lines) << _CASE
            scratch.strides[strides] ^= stride
            scratch.strides[strides + 1] = scratch.strides[strides]
            strides += 1
        elif weight < HALF:
            places ^= _lanes_with(bit) & splat(weight)
        elif bit == HALF:
            upper = sign * weight
        else:
            sources = _split_lanes(scratch, sources, bit, sign * weight)

    walk = best, child, upper, cursor, 1 << strides, children.fields
    if sources == 1:
        _gather(scratch, walk, places, 0, 1)
    elif sources == 2:
        _gather(scratch, walk, places, 0, 2)
    for first in range(0, sources & -4, 4):
        _gather(scratch, walk, places, first, 4)

    if target and not mill:
        # Where the other side has nothing to remove, a mill is a quiet move.
        alone = (1 << count_bits(occupied)) - 1
        lane = _lanes_with(alone) & splat(children.cells[row - children.first, 0])
        _raise(best + (alone & -LANES), lane, splat(children.fields))


@inline
def _allow(scratch: Scratch, lines: Sets, occupied: int, source: int, needed: int) -> int:
    """Fill `scratch.allowed`, and return the bits of a cell that choose among its cases."""
    in_lines = 0
    for line in lines:
        in_lines |= line if (occupied ^ source) & line == line else 0
    in_lines = pack(in_lines, occupied) & -LANES
    for case in range(1 << count_bits(in_lines)):
        allowed, held = _lanes_with(needed), spread(case, in_lines) | LANES - 1
        for line in lines:
            bits = pack(line, occupied)
            if (occupied ^ source) & line == line and bits & held == bits:
                allowed &= _lanes_with(bits) ^ splat(255)
        store(scratch.allowed[case].ctypes.data, allowed)
    return in_lines


@inline
def _split_lanes(scratch: Scratch, sources: int, bit: int, offset: int) -> int:
    """Have the lanes with this bit filled from further on in the child's row."""
    for old in range(sources):
        scratch.offsets[sources + old] = scratch.offsets[old] + offset
        whole = load(scratch.lanes[old].ctypes.data)
        store(scratch.lanes[sources + old].ctypes.data, whole & _lanes_with(bit))
        store(scratch.lanes[old].ctypes.data, whole & _lanes_with(bit) ^ whole)
    return 2 * sources


@inline
def _lanes_with(bits: int) -> Vector:
    return load(_LANES_WITH.ctypes.data + LANES * (bits & LANES - 1))


@inline
def _raise(address: int, found: Vector, fields: Vector) -> None:
    store(address, maximum(load(address) | found & fields, found))


@inline
def _gather(
    scratch: Scratch, walk: tuple[int, ...], places: Vector, first: int, count: int
) -> None:
    """Walk a child's row in order, filling each vector from `count` places in it."""
    best, child, upper, cursor, vectors, fields = walk
    offsets, lanes = scratch.offsets[first:], scratch.lanes.ctypes.data + LANES * first
    a, b, c, d = child + offsets[0], child + offsets[1], child + offsets[2], child + offsets[3]
    in_a, in_b = load(lanes), load(lanes + LANES)
    in_c, in_d = load(lanes + 2 * LANES), load(lanes + 3 * LANES)
    allowed, strides, mask = scratch.allowed.ctypes.data, scratch.strides, splat(fields)
    for done in range(1, vectors + 1):
        low = cursor & 0xFFFFF0
        high, own = low + upper, places ^ load(_SPLATS.ctypes.data + LANES * (cursor & 15))
        found = shuffle(load_halves(a + low, a + high), own)
        if count > 1:
            found = found & in_a | shuffle(load_halves(b + low, b + high), own) & in_b
        if count > 2:
            found |= shuffle(load_halves(c + low, c + high), own) & in_c
            found |= shuffle(load_halves(d + low, d + high), own) & in_d
        found &= load(allowed + LANES * (cursor >> _CASE & 255))
        _raise(best + (cursor >> _CELL & 0xFFFFFF), found, mask)
        cursor ^= strides[np.uint32(lowest_bit(done))]
