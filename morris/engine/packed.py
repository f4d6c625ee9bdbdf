"""Positions as single integers, and the rules again in that form, for the search's inner loop.

A key is `mover | other << 24 | pieces in both hands << 48`. The mover holds the larger half.
"""

from functools import lru_cache

from morris.board import EVERY_POINT, MILLS_THROUGH, NEIGHBOURS, POINTS, PointSet, points_in
from morris.rules import FEWEST_PIECES, Position, removable

Key = int

_ARRIVALS = [
    (1 << point, *(mill ^ 1 << point for mill in MILLS_THROUGH[point])) for point in POINTS
]
"""Each point, and the two pairs with which it makes a mill."""
_SLIDES = {1 << point: [_ARRIVALS[to] for to in points_in(NEIGHBOURS[point])] for point in POINTS}
_HAND = 1 << 24
"""Stands for the source of a placement."""


def key_of(position: Position) -> Key:
    return position.mover | position.other << 24 | position.white_hand + position.black_hand << 48


def unpacked(key: Key) -> tuple[int, PointSet, PointSet]:
    """The pieces in hand, the mover's and the other's."""
    return key >> 48, key & EVERY_POINT, key >> 24 & EVERY_POINT


def has_too_few(key: Key) -> bool:
    return (key & EVERY_POINT).bit_count() + ((key >> 48) + 1) // 2 < FEWEST_PIECES


@lru_cache(maxsize=1024)
def _victims(pieces: PointSet) -> list[PointSet]:
    return [1 << point for point in points_in(removable(pieces))]


def successors(key: Key, flying: bool) -> tuple[list[Key], list[Key]]:
    """The positions after the quiet moves, and after the removals, of a side that has not lost."""
    in_hand, mover, other = key >> 48, key & EVERY_POINT, key >> 24 & EVERY_POINT
    taken, quiet, removals = mover | other, [], []
    anywhere = in_hand or (flying and mover.bit_count() == FEWEST_PIECES)
    waiting, sources = (other | in_hand - 1 << 48, _HAND) if in_hand else (other, mover)
    while sources:
        source = sources & -sources
        sources ^= source
        staying = mover & ~source
        for target, pair, other_pair in _ARRIVALS if anywhere else _SLIDES[source]:
            if taken & target:
                continue
            after = (staying | target) << 24 | waiting
            if (staying & pair == pair or staying & other_pair == other_pair) and other:
                removals += [after ^ victim for victim in _victims(other)]
            else:
                quiet.append(after)
    return quiet, removals


def is_lost_within(key: Key, plies: int, flying: bool) -> bool:
    """Whether the mover has lost, or must lose within an even number of plies."""
    if has_too_few(key):
        return True
    quiet, removals = successors(key, flying)
    if plies == 0:
        return not (quiet or removals)
    return all(_is_won_within(after, plies - 1, flying) for after in removals + quiet)


def _is_won_within(key: Key, plies: int, flying: bool) -> bool:
    quiet, removals = ([], []) if has_too_few(key) else successors(key, flying)
    return any(is_lost_within(after, plies - 1, flying) for after in removals + quiet)
