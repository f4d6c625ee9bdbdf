"""One net: a hidden layer over the patterns of a board's lines, packed into big integers.

A net has some channels, each a weight for every pattern of every line. A channel looks at the
position under each of the 16 symmetries, so it makes 16 units for the storage of one, and the
net's score is the same for all of a position's images.

Each unit is one byte of a big integer, which makes Python's addition a vector instruction.
`bytes.translate` is then the activation, and a checksum adds the units up.
"""

from functools import cached_property
from zlib import adler32

from morris.board import Board, Line, PointSet, Symmetry
from morris.engine.evaluation import Evaluate
from morris.engine.packed import Key, hands, lead

PATTERNS = 27
IMAGES = 16
COUNTERS = 3
"""The counted inputs: the mover's hand, the other's, and the lead. Each takes `PATTERNS` rows."""

UNIT_ZERO = 165
"""The byte that stands for zero. Training keeps every unit's sum within its byte."""
ACTIVATION_SHIFT = 3
ACTIVATION = bytes(min(255, max(0, n - UNIT_ZERO) ** 2 >> ACTIVATION_SHIFT) for n in range(256))
WEIGHT_ZERO = 128

_PLACES = (1, 3, 9)
_BOTH_SIDES = 0x1000001
_RINGS, _SIDES = 3, 4


class Inputs:
    """The rows of a net's weights: each line's patterns, then any counters, then the bias.

    A net that serves many counts of pieces needs the counters.
    """

    def __init__(self, board: Board, *, has_counters: bool = False) -> None:
        self.board, self.has_counters = board, has_counters
        self.bias_row = (len(board.lines) + COUNTERS * has_counters) * PATTERNS
        self.rows = self.bias_row + 1

    def row_of(self, line: int, mover: PointSet, other: PointSet) -> int:
        """Return the row of a line's pattern, in base 3: 0 is empty, 1 the mover, 2 the other."""
        return line * PATTERNS + sum(
            place * ((mover >> point & 1) + 2 * (other >> point & 1))
            for place, point in zip(_PLACES, self.board.lines[line], strict=True)
        )

    def counter_rows(self, key: Key) -> list[int]:
        counted = (*hands(key), lead(key) + PATTERNS // 2) if self.has_counters else ()
        return [line * PATTERNS + n for line, n in enumerate(counted, len(self.board.lines))]

    @cached_property
    def row_images(self) -> list[tuple[int, ...]]:
        """The rows that each row turns into under the symmetries."""
        images: list[tuple[int, ...]] = []
        for line in self.board.lines:
            images += zip(*(self._image(line, each) for each in self.board.symmetries), strict=True)
        return images + [(row,) * IMAGES for row in range(len(images), self.rows)]

    @cached_property
    def regions(self) -> list[list[tuple[int, dict[int, int]]]]:
        """Each ring and each pair of spokes, as its lines' masks and their rows by filling."""
        lines = list(map(self._fillings, range(len(self.board.lines))))
        rings = [lines[first : first + _SIDES] for first in range(0, _RINGS * _SIDES, _SIDES)]
        return rings + [lines[first : first + 2] for first in range(_RINGS * _SIDES, len(lines), 2)]

    def _image(self, line: Line, symmetry: Symmetry) -> list[int]:
        points, lines = tuple(symmetry[point] for point in line), self.board.lines
        if points in lines:
            return [lines.index(points) * PATTERNS + pattern for pattern in range(PATTERNS)]
        first = lines.index(points[::-1]) * PATTERNS
        return [first + a * 9 + b * 3 + c for c in range(3) for b in range(3) for a in range(3)]

    def _fillings(self, line: int) -> tuple[int, dict[int, int]]:
        fillings = [0]
        for point in self.board.lines[line]:
            placed = (0, 1 << point, 1 << point + 24)
            fillings = [each | piece for each in fillings for piece in placed]
        rows = {each: self.row_of(line, each, each >> 24) for each in fillings}
        return self.board.mills[line] * _BOTH_SIDES, rows


class _Sums(dict[int, int]):
    """The summed weights of one region's lines, by what stands on it, made when first met."""

    def __init__(
        self, rows: list[int], lines: list[tuple[int, dict[int, int]]], start: int
    ) -> None:
        self.rows, self.lines, self.start = rows, lines, start
        self.mask = 0
        for mask, _ in lines:
            self.mask |= mask

    def __missing__(self, pieces: int) -> int:
        total, rows = self.start, self.rows
        for mask, row_by_filling in self.lines:
            total += rows[row_by_filling[pieces & mask]]
        self[pieces] = total
        return total


class Net:
    """A net. Its `weights` have a byte a channel for each row, the first half for the mover."""

    def __init__(self, inputs: Inputs, weights: bytes, offset: int) -> None:
        self.inputs, self.offset = inputs, offset
        self.units = len(weights) // inputs.rows * IMAGES
        self._rows = self._packed_rows(weights)
        bias = self._rows[inputs.bias_row] + self._in_every_unit(UNIT_ZERO)
        self._sums = [
            _Sums(self._rows, lines, 0 if number else bias)
            for number, lines in enumerate(inputs.regions)
        ]
        self._scorers: dict[int, Evaluate] = {}
        self._score = None if inputs.has_counters else self._unrolled_scorer()

    def for_counts(self, key: Key) -> Evaluate:
        """Return a function that scores any position with this one's counts of pieces."""
        if self._score:
            return self._score
        counted = lead(key) << 8 | key >> 48 & 255
        if counted not in self._scorers:
            rows = self.inputs.counter_rows(key)
            self._scorers[counted] = self._scorer(sum(self._rows[row] for row in rows))
        return self._scorers[counted]

    def bytes_held(self) -> int:
        return (len(self._rows) + sum(map(len, self._sums)) + len(self._scorers)) * self.units

    def _in_every_unit(self, byte: int) -> int:
        return int.from_bytes(bytes([byte]) * self.units)

    def _packed_rows(self, weights: bytes) -> list[int]:
        """Pack each row into one integer. Negative weights borrow, but no full sum is negative."""
        half = self.units // IMAGES // 2
        halves = [weights[start : start + half] for start in range(0, len(weights), half)]
        zero = self._in_every_unit(WEIGHT_ZERO)
        return [
            int.from_bytes(b"".join([halves[2 * row + side] for side in (0, 1) for row in images]))
            - zero
            for images in self.inputs.row_images
        ]

    def _scorer(self, start: int) -> Evaluate:
        regions = [(sums, sums.mask) for sums in self._sums]
        size, half, offset = self.units, self.units // 2, self.offset

        def score(key: Key) -> int:
            total = start
            for sums, mask in regions:
                total += sums[key & mask]
            units = total.to_bytes(size).translate(ACTIVATION)
            # The low half of Adler-32 is the sum of the bytes.
            return (adler32(units[:half]) & 0xFFFF) - (adler32(units[half:]) & 0xFFFF) + offset

        return score

    def _unrolled_scorer(self) -> Evaluate:
        """Return `_scorer` unrolled for the usual board's five regions, for speed."""
        outer, middle, inner, north_east, south_west = self._sums
        a, b, c, d, e = (sums.mask for sums in self._sums)
        size, half, offset = self.units, self.units // 2, self.offset

        def score(key: Key) -> int:
            total = outer[key & a] + middle[key & b] + inner[key & c]
            total += north_east[key & d] + south_west[key & e]
            units = total.to_bytes(size).translate(ACTIVATION)
            return (adler32(units[:half]) & 0xFFFF) - (adler32(units[half:]) & 0xFFFF) + offset

        return score
