"""Positions as single integers, for the search's inner loop.

A key is `mover | other << 24 | pieces in both hands << 48`. The sides place in turn, so the mover
holds the larger half of those.
"""

from morris.board import PointSet
from morris.rules import Position

Key = int

SIDE_MASK = (1 << 24) - 1


def key_of(position: Position) -> Key:
    return position.mover | position.other << 24 | position.white_hand + position.black_hand << 48


def unpacked(key: Key) -> tuple[int, PointSet, PointSet]:
    """The pieces in hand, the mover's and the other's."""
    return key >> 48, key & SIDE_MASK, key >> 24 & SIDE_MASK


def counts(key: Key) -> tuple[int, int, int]:
    """How many pieces are in hand, and how many the mover and the other have on the board."""
    return key >> 48, (key & SIDE_MASK).bit_count(), (key >> 24 & SIDE_MASK).bit_count()
