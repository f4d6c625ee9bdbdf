"""The nets of `morris.engine.net` as kernels: the same integer sums, and their gradient.

Channels come in blocks of 64, one vector each. In a block, the first half count for the mover.
"""

from typing import Any, NamedTuple

import numpy as np
from llvmlite import ir
from numpy.typing import NDArray

from morris import board
from morris.engine import net
from morris.engine.net import ACTIVATION_SHIFT, BIAS_ROW, PATTERNS
from morris.solver.machine import inline, instruction, pack

BLOCK = 64
IMAGES = len(board.SYMMETRIES)
UNITS = BLOCK * IMAGES
SUMMED = len(board.LINES) + 1
"""The rows that a unit adds: one a line, and the bias."""

_MILLS = np.array(board.MILLS, np.uint32)
_ROW_IMAGES = np.array(net.ROW_IMAGES, np.uint16)
_SIGNS = np.tile(np.repeat(np.array([1, -1], np.int16), BLOCK // 2), IMAGES)


def _rows_by_packed_pieces(line: int) -> list[int]:
    points = sorted(board.LINES[line])
    sets = [board.point_set(points[bit] for bit in board.points_in(bits)) for bits in range(8)]
    return [net.row_of(line, mover & ~other, other) for other in sets for mover in sets]


_ROWS = np.array([_rows_by_packed_pieces(line) for line in range(BIAS_ROW // PATTERNS)], np.uint16)


class Scratch(NamedTuple):
    """What scoring a position leaves behind for its gradient."""

    rows: NDArray[np.uint16]
    """By line and symmetry."""
    units: NDArray[np.int8]
    """By block: each unit's sum, wrapped into a byte."""
    slopes: NDArray[np.float32]


def new_scratch(blocks: int) -> Scratch:
    rows = np.full((SUMMED, IMAGES), BIAS_ROW, np.uint16)
    return Scratch(rows, np.zeros((blocks, UNITS), np.int8), np.zeros(UNITS, np.float32))


def _each_row(builder: Any, matrix: Any, rows: Any, vector: Any) -> list[Any]:
    """Pointers to the rows of a matrix that one symmetry's column of `Scratch.rows` names."""
    numbers = builder.inttoptr(rows, ir.IntType(16).as_pointer())
    first, wide = builder.inttoptr(matrix, vector.as_pointer()), ir.IntType(64)
    named = (builder.load(builder.gep(numbers, [wide(line * IMAGES)])) for line in range(SUMMED))
    return [builder.gep(first, [builder.zext(number, wide)]) for number in named]


def _emit_sum_rows(builder: Any, weights: Any, rows: Any, units: Any) -> Any:
    vector = ir.VectorType(ir.IntType(8), BLOCK)
    total = vector(None)
    for row in _each_row(builder, weights, rows, vector):
        total = builder.add(total, builder.load(row, align=1))
    builder.store(total, builder.inttoptr(units, vector.as_pointer()), align=1)
    return units


def _emit_add_to_rows(builder: Any, gradient: Any, rows: Any, slopes: Any) -> Any:
    vector = ir.VectorType(ir.FloatType(), BLOCK)
    added = builder.load(builder.inttoptr(slopes, vector.as_pointer()), align=4)
    for row in _each_row(builder, gradient, rows, vector):
        builder.store(builder.fadd(builder.load(row, align=4), added), row, align=4)
    return slopes


_sum_rows, _add_to_rows = instruction(_emit_sum_rows, 3), instruction(_emit_add_to_rows, 3)


@inline
def _excess(unit: np.int8) -> np.int16:
    """How far a unit's sum is above zero. Sums below -128 have wrapped past the highest."""
    return np.int16(unit if 0 < unit <= 255 - net.UNIT_ZERO else 0)


@inline
def score(weights: NDArray[np.int8], pieces: int, scratch: Scratch) -> int:
    """A net's score, short of its offset, given `mover | other << 24`."""
    rows, units, _ = scratch
    for line in range(SUMMED - 1):
        filling = pack(pieces, _MILLS[line]) | pack(pieces >> 24, _MILLS[line]) << 3
        row = _ROWS[line, filling]
        for image in range(IMAGES):
            rows[line, image] = _ROW_IMAGES[row, image]
    total = np.int32(0)
    for block in range(len(weights)):
        matrix = weights.ctypes.data + block * weights.strides[0]
        sums = units.ctypes.data + block * UNITS
        for image in range(IMAGES):
            _sum_rows(matrix, rows.ctypes.data + 2 * image, sums + image * BLOCK)
        for unit in range(UNITS):
            excess = _excess(units[block, unit])
            activation = min(np.int16(255), np.int16(np.int16(excess * excess) >> ACTIVATION_SHIFT))
            total = np.int32(total + np.int16(activation * _SIGNS[unit]))
    return int(total)


@inline
def add_gradient(gradient: NDArray[np.float32], loss_slope: float, scratch: Scratch) -> None:
    """Add the last score's gradient, times `loss_slope`, up to a constant factor."""
    rows, units, slopes = scratch
    for block in range(len(gradient)):
        for unit in range(UNITS):
            slope = np.int16(_excess(units[block, unit]) * _SIGNS[unit])
            slopes[unit] = np.float32(loss_slope) * np.float32(slope)
        matrix = gradient.ctypes.data + block * gradient.strides[0]
        for image in range(IMAGES):
            vector = slopes.ctypes.data + 4 * image * BLOCK
            _add_to_rows(matrix, rows.ctypes.data + 2 * image, vector)


def aligned_zeros(shape: tuple[int, ...], dtype: type) -> NDArray[Any]:
    """An array that starts on a cache line, so that no vector straddles two."""
    size = int(np.prod(shape)) * np.dtype(dtype).itemsize
    room = np.zeros(size + 64, np.uint8)
    return room[-room.ctypes.data % 64 :][:size].view(dtype).reshape(shape)
