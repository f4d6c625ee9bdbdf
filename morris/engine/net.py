"""One net: a hidden layer over the patterns of the 16 lines, packed into big integers.

A net has some channels, each a weight for every pattern of every line. A channel looks at the
position under each of the 16 symmetries, so it makes 16 units for the storage of one, and the
net's score is the same for all of a position's images.

Each unit is one byte of a big integer, which makes Python's addition a vector instruction.
`bytes.translate` is then the activation, and a checksum adds the units up.
"""

from collections.abc import Callable
from zlib import adler32

from morris.board import LINES, SYMMETRIES, Point, PointSet

PATTERNS = 27
BIAS_ROW = len(LINES) * PATTERNS
ROWS = BIAS_ROW + 1

UNIT_ZERO = 165
"""The byte that stands for zero. Training keeps every unit's sum within its byte."""
ACTIVATION_SHIFT = 3
ACTIVATION = bytes(min(255, max(0, n - UNIT_ZERO) ** 2 >> ACTIVATION_SHIFT) for n in range(256))
WEIGHT_ZERO = 128

_PLACES = (1, 3, 9)


def row_of(line: int, mover: PointSet, other: PointSet) -> int:
    """A line's pattern in base three: a point is 0 if empty, 1 if the mover's, else 2."""
    return line * PATTERNS + sum(
        place * ((mover >> point & 1) + 2 * (other >> point & 1))
        for place, point in zip(_PLACES, LINES[line], strict=True)
    )


def _image_rows(line: int, symmetry: tuple[Point, ...]) -> list[int]:
    """The rows that a line's patterns turn into."""
    points = tuple(symmetry[point] for point in LINES[line])
    if points in LINES:
        return [LINES.index(points) * PATTERNS + pattern for pattern in range(PATTERNS)]
    first = LINES.index((points[2], points[1], points[0])) * PATTERNS
    return [first + a * 9 + b * 3 + c for c in range(3) for b in range(3) for a in range(3)]


ROW_IMAGES = [
    *(
        images
        for line in range(len(LINES))
        for images in zip(*(_image_rows(line, symmetry) for symmetry in SYMMETRIES), strict=True)
    ),
    (BIAS_ROW,) * len(SYMMETRIES),
]

_REGIONS = (
    (0x0000FF, range(0, 4)),
    (0x00FF00, range(4, 8)),
    (0xFF0000, range(8, 12)),
    (0x0A0A0A, range(12, 14)),
    (0xA0A0A0, range(14, 16)),
)
"""Three rings and two pairs of spokes: their points, and their lines."""


class _Sums(dict[int, int]):
    """The summed weights of one region's lines, by what stands on it, made when first met."""

    def __init__(self, rows: list[int], lines: range, start: int) -> None:
        self.rows, self.lines, self.start = rows, lines, start

    def __missing__(self, pieces: int) -> int:
        total, rows = self.start, self.rows
        for line in self.lines:
            total += rows[_ROW_BY_PIECES[line][pieces & _LINE_MASKS[line]]]
        self[pieces] = total
        return total


def _fillings(line: int) -> dict[int, int]:
    """Rows by both sides' pieces on the line, with the other's 24 bits above the mover's."""
    fillings = [0]
    for point in LINES[line]:
        fillings = [each | piece for each in fillings for piece in (0, 1 << point, 1 << point + 24)]
    return {each: row_of(line, each, each >> 24) for each in fillings}


_ROW_BY_PIECES = [_fillings(line) for line in range(len(LINES))]
_LINE_MASKS = [sum(0x1000001 << point for point in line) for line in LINES]


class Net:
    """`weights` holds `ROWS` rows of a byte a channel. The first half count for the mover."""

    def __init__(self, weights: bytes, offset: int) -> None:
        self.channels = len(weights) // ROWS
        self.offset = offset
        rows = self._packed_rows(weights)
        bias = rows[BIAS_ROW] + self._in_every_unit(UNIT_ZERO)
        self._sums = [_Sums(rows, lines, bias if 0 in lines else 0) for _, lines in _REGIONS]
        self.score = self._scorer()

    def bytes_held(self) -> int:
        return (ROWS + sum(map(len, self._sums))) * self.channels * len(SYMMETRIES)

    def _in_every_unit(self, byte: int) -> int:
        return int.from_bytes(bytes([byte]) * self.channels * len(SYMMETRIES))

    def _packed_rows(self, weights: bytes) -> list[int]:
        """A negative weight borrows from the next byte, but no finished sum is negative."""
        half = self.channels // 2
        halves = [weights[start : start + half] for start in range(0, len(weights), half)]
        zero = self._in_every_unit(WEIGHT_ZERO)
        return [
            int.from_bytes(b"".join([halves[2 * row + side] for side in (0, 1) for row in images]))
            - zero
            for images in ROW_IMAGES
        ]

    def _scorer(self) -> Callable[[int], int]:
        outer, middle, inner, north_east, south_west = self._sums
        a, b, c, d, e = (points * 0x1000001 for points, _ in _REGIONS)
        size, offset = self.channels * len(SYMMETRIES), self.offset
        half = size // 2

        def score(pieces: int) -> int:
            """The mover's score, given `mover | other << 24`."""
            total = outer[pieces & a] + middle[pieces & b] + inner[pieces & c]
            total += north_east[pieces & d] + south_west[pieces & e]
            units = total.to_bytes(size).translate(ACTIVATION)
            # The low half of Adler-32 is the sum of the bytes.
            gain, loss = adler32(units[:half]) & 0xFFFF, adler32(units[half:]) & 0xFFFF
            return gain - loss + offset

        return score
