"""Positions as single integers, for the search's inner loop.

From its lowest bit, a key holds the mover's pieces and the other's in 24 bits each, their hands in
4 bits each, and their barred steps, if any, in 10 bits each.
"""

from morris.board import PointSet
from morris.rules import Move, Position

Key = int

SIDE_MASK = (1 << 24) - 1
HAND_MASK = 15
BARS, BAR_BITS = 56, 10


def key_of(position: Position) -> Key:
    mover, other = position.turn, position.turn.opponent
    hands = position.hand(mover) | position.hand(other) << 4
    bars = packed_bar(position.barred(mover)) | packed_bar(position.barred(other)) << BAR_BITS
    return position.mover | position.other << 24 | hands << 48 | bars << BARS


def packed_bar(step: Move | None) -> int:
    return 0 if step is None else (step.source or 0) << 5 | step.target


def unpacked_bar(bar: int) -> Move:
    return Move(bar >> 5, bar & 31)


def pieces(key: Key) -> tuple[PointSet, PointSet]:
    """Return the mover's pieces and the other side's."""
    return key & SIDE_MASK, key >> 24 & SIDE_MASK


def hands(key: Key) -> tuple[int, int]:
    """Return the mover's count of pieces in hand and the other side's."""
    return key >> 48 & HAND_MASK, key >> 52 & HAND_MASK


def counts(key: Key) -> tuple[int, int, int]:
    """Count the pieces in both hands together, the mover's on the board, and the other side's."""
    in_hand = (key >> 48 & HAND_MASK) + (key >> 52 & HAND_MASK)
    return in_hand, (key & SIDE_MASK).bit_count(), (key >> 24 & SIDE_MASK).bit_count()


def lead(key: Key) -> int:
    """Return how many more pieces the mover has, board and hand together."""
    (_, mover, other), (own_hand, other_hand) = counts(key), hands(key)
    return mover + own_hand - other - other_hand
