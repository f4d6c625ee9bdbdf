"""The nets of `morris.engine.net` as kernels: the same integer sums, and their gradient.

Channels come in blocks of 64, one vector each. In a block, the first half count for the mover.
"""

from typing import Any, NamedTuple

import numpy as np
from llvmlite import ir
from numba.core import cgutils
from numpy.typing import NDArray

from morris.board import point_set, points_in
from morris.engine import net
from morris.engine.net import ACTIVATION_SHIFT, IMAGES, PATTERNS, Inputs
from morris.family import TwelveMens
from morris.tools.solver.keys import hands, lead
from morris.tools.solver.machine import NUMBER, inline, instruction, pack

Weights = NDArray[np.int8]

BLOCK = 64
UNITS = BLOCK * IMAGES

# The usual board's lines are the first 16 of this one's, so one table serves both.
_WIDEST = Inputs(TwelveMens.board)
_MILLS = np.array(_WIDEST.board.mills, np.int64)
_SIGNS = np.tile(np.repeat(np.array([1, -1], np.int16), BLOCK // 2), IMAGES)


def _images_by_packed_pieces(line: int) -> list[tuple[int, ...]]:
    points = sorted(_WIDEST.board.lines[line])
    sets = [point_set(points[bit] for bit in points_in(bits)) for bits in range(8)]
    rows = (_WIDEST.row_of(line, mover & ~other, other) for other in sets for mover in sets)
    return [_WIDEST.row_images[row] for row in rows]


_IMAGES = np.array([_images_by_packed_pieces(line) for line in range(len(_MILLS))], np.uint16)


class Scratch(NamedTuple):
    """What scoring a position leaves behind for its gradient."""

    lines: int
    rows: NDArray[np.uint16]
    """The rows that each symmetry's units add: one a line, one a counter, and the bias."""
    units: NDArray[np.int8]
    """By block: each unit's sum, wrapped into a byte."""


def new_scratch(inputs: Inputs, blocks: int) -> Scratch:
    rows = np.full((inputs.bias_row // PATTERNS + 1, IMAGES), inputs.bias_row, np.uint16)
    return Scratch(len(inputs.board.lines), rows, np.zeros((blocks, UNITS), np.int8))


def _each_row(builder: Any, matrix: Any, rows: Any, count: Any, vector: Any) -> Any:
    """Loop over the rows of a matrix that one symmetry's column of `Scratch.rows` names."""
    numbers = builder.inttoptr(rows, ir.IntType(16).as_pointer())
    first, wide = builder.inttoptr(matrix, vector.as_pointer()), ir.IntType(64)
    with cgutils.for_range(builder, count) as loop:
        number = builder.load(builder.gep(numbers, [builder.mul(loop.index, wide(IMAGES))]))
        yield builder.gep(first, [builder.zext(number, wide)])


@instruction(NUMBER(NUMBER, NUMBER, NUMBER, NUMBER))
def _sum_rows(builder: Any, weights: Any, rows: Any, count: Any, units: Any) -> Any:
    vector = ir.VectorType(ir.IntType(8), BLOCK)
    total = cgutils.alloca_once_value(builder, vector(None))
    for row in _each_row(builder, weights, rows, count, vector):
        builder.store(builder.add(builder.load(total), builder.load(row, align=1)), total)
    builder.store(builder.load(total), builder.inttoptr(units, vector.as_pointer()), align=1)
    return units


@instruction(NUMBER(NUMBER, NUMBER, NUMBER, NUMBER))
def _add_to_rows(builder: Any, gradient: Any, rows: Any, count: Any, slopes: Any) -> Any:
    vector = ir.VectorType(ir.FloatType(), BLOCK)
    added = builder.load(builder.inttoptr(slopes, vector.as_pointer()), align=4)
    for row in _each_row(builder, gradient, rows, count, vector):
        builder.store(builder.fadd(builder.load(row, align=4), added), row, align=4)
    return slopes


@inline
def _excess(unit: np.int8) -> np.int16:
    """Return how far a unit's sum is above zero. Sums below -128 have wrapped past the highest."""
    return np.int16(unit if 0 < unit <= 255 - net.UNIT_ZERO else 0)


@inline
def score(weights: Weights, key: int, scratch: Scratch) -> int:
    """Return a net's score for a position, without the net's offset."""
    lines, rows, units = scratch
    for line in range(lines):
        filling = pack(key, _MILLS[line]) | pack(key >> 24, _MILLS[line]) << 3
        for image in range(IMAGES):
            rows[line, image] = _IMAGES[line, filling, image]
    counted = (*hands(key), lead(key) + PATTERNS // 2)
    for line in range(lines, len(rows) - 1):
        for image in range(IMAGES):
            rows[line, image] = line * PATTERNS + counted[line - lines]
    total = np.int32(0)
    for block in range(len(weights)):
        matrix = weights.ctypes.data + block * weights.strides[0]
        sums = units.ctypes.data + block * UNITS
        for image in range(IMAGES):
            _sum_rows(matrix, rows.ctypes.data + 2 * image, len(rows), sums + image * BLOCK)
        for unit in range(UNITS):
            excess = _excess(units[block, unit])
            activation = min(np.int16(255), np.int16(np.int16(excess * excess) >> ACTIVATION_SHIFT))
            total = np.int32(total + np.int16(activation * _SIGNS[unit]))
    return int(total)


@inline
def add_gradient(
    gradient: NDArray[np.float32], loss_slope: float, scratch: Scratch, slopes: NDArray[np.float32]
) -> None:
    """Add the last score's gradient, times `loss_slope`, up to a constant factor."""
    _, rows, units = scratch
    for block in range(len(gradient)):
        for unit in range(UNITS):
            slope = np.int16(_excess(units[block, unit]) * _SIGNS[unit])
            slopes[unit] = np.float32(loss_slope) * np.float32(slope)
        matrix = gradient.ctypes.data + block * gradient.strides[0]
        for image in range(IMAGES):
            vector = slopes.ctypes.data + 4 * image * BLOCK
            _add_to_rows(matrix, rows.ctypes.data + 2 * image, len(rows), vector)
