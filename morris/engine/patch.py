"""The error patch: the exact values of common positions in which the nets go wrong.

The file lists numbers in order: a position's least key, then its score in one byte. Each is stored
as its difference from the last, with all the lowest bytes first, since that deflates well.
"""

import struct
from functools import cache
from itertools import accumulate

from morris.board import STANDARD_BOARD, transformed
from morris.engine.datafile import read_data
from morris.engine.packed import Key, pieces
from morris.engine.values import LOST

VERSION = 1
NUMBER_BYTES = 8


def least_key(key: Key) -> Key:
    """Return the least key among a position's symmetrical images."""
    mover, other = pieces(key)
    images = (
        transformed(mover, symmetry) | transformed(other, symmetry) << 24
        for symmetry in STANDARD_BOARD.symmetries
    )
    return key >> 48 << 48 | min(images)


def parse_patch(contents: bytes) -> dict[Key, int]:
    """Return the patch as a map from least key to score, as `morris.engine.values` defines it."""
    count, joined = len(contents) // NUMBER_BYTES, bytearray(len(contents))
    for byte in range(NUMBER_BYTES):
        joined[byte::NUMBER_BYTES] = contents[byte * count : (byte + 1) * count]
    numbers = accumulate(struct.unpack(f"<{count}Q", joined))
    return {number >> 8: (number & 255) + LOST for number in numbers}


@cache
def read_patch(name: str) -> dict[Key, int]:
    return parse_patch(read_data(name, VERSION))
