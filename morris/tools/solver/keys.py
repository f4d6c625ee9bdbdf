"""The keys of `morris.engine.packed` in kernels, without barred steps, and their successors."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from morris.engine.packed import HAND_MASK, SIDE_MASK
from morris.family import TwelveMens
from morris.rules import FEWEST_PIECES, Rules
from morris.tools.solver import geometry
from morris.tools.solver.machine import count_bits, inline, kernel, lowest_bit

Keys = NDArray[np.int64]

MOST_MOVES = 600

_NEIGHBOURS = np.array([Rules.board.neighbours, TwelveMens.board.neighbours], np.uint32)


class KernelRules(NamedTuple):
    """What kernels must know of a game on 24 points."""

    diagonals: int
    places_first: bool
    flying: bool


def kernel_rules(rules: Rules) -> KernelRules:
    return KernelRules(int(rules.board != Rules.board), rules.places_first, rules.flying)


@kernel
def successors(rules: KernelRules, key: int, found: Keys) -> int:
    """Write the position after each move, and count them."""
    mover, other, (hand, other_hand) = key & SIDE_MASK, key >> 24 & SIDE_MASK, hands(key)
    empty, count = SIDE_MASK ^ mover ^ other, 0
    flies = rules.flying and not hand and count_bits(mover) == FEWEST_PIECES
    # A placement comes from the bit above the board.
    sources = (0 if hand and rules.places_first else mover) | (hand > 0) << 24
    loose = other & ~in_mills(rules, other)
    while sources:
        source = lowest_bit(sources)
        sources &= sources - 1
        staying, places = mover & ~(1 << source), source == 24
        waiting = other | other_hand << 48 | hand - places << 52
        targets = empty if places or flies else empty & _NEIGHBOURS[rules.diagonals, source]
        while targets:
            target = targets & -targets
            targets ^= target
            victims = (loose or other) if in_mills(rules, staying | target) & target else 0
            while True:
                found[count] = waiting ^ victims & -victims | (staying | target) << 24
                count += 1
                victims &= victims - 1
                if not victims:
                    break
    return count


@kernel
def children_of(rules: KernelRules, keys: Keys) -> tuple[Keys, Keys]:
    """Return where each key's children start, and then all of them."""
    found, starts = np.empty(MOST_MOVES, np.int64), np.zeros(len(keys) + 1, np.int64)
    for number, key in enumerate(keys):
        starts[number + 1] = starts[number] + successors(rules, key, found)
    children = np.empty(starts[-1], np.int64)
    for number, key in enumerate(keys):
        successors(rules, key, children[starts[number] :])
    return starts, children


@inline
def in_mills(rules: KernelRules, pieces: int) -> int:
    corners = pieces & pieces >> 8 & pieces >> 16 & 0x55 * rules.diagonals
    return geometry.in_mills(pieces) | corners * 0x010101


@inline
def hands(key: int) -> tuple[int, int]:
    """Return the mover's count of pieces in hand and the other side's."""
    return key >> 48 & HAND_MASK, key >> 52 & HAND_MASK


@inline
def counts(key: int) -> tuple[int, int, int]:
    """Count the pieces in both hands together, the mover's on the board, and the other side's."""
    hand, other_hand = hands(key)
    return hand + other_hand, count_bits(key & SIDE_MASK), count_bits(key >> 24 & SIDE_MASK)


@inline
def lead(key: int) -> int:
    (_, mover, other), (hand, other_hand) = counts(key), hands(key)
    return mover + hand - other - other_hand


@inline
def has_too_few(key: int) -> bool:
    return counts(key)[1] + hands(key)[0] < FEWEST_PIECES
