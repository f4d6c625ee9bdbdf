"""The keys of `morris.engine.packed` in kernels, without barred steps, and their successors."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from morris.engine import packed
from morris.engine.packed import SIDE_MASK
from morris.family import TwelveMens
from morris.rules import FEWEST_PIECES, Rules
from morris.tools.solver.geometry import in_mills
from morris.tools.solver.machine import bits_in, count_bits, in_kernels, inline, kernel, lowest_bit

Keys = NDArray[np.int64]

MOST_MOVES = 600

_NEIGHBOURS = np.array([Rules.board.neighbours, TwelveMens.board.neighbours], np.uint32)

pieces, hands = in_kernels(packed.pieces), in_kernels(packed.hands)
counts, lead = in_kernels(packed.counts), in_kernels(packed.lead)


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
    (mover, other), (hand, other_hand) = pieces(key), hands(key)
    empty, count = SIDE_MASK ^ mover ^ other, 0
    flies = rules.flying and not hand and count_bits(mover) == FEWEST_PIECES
    # A placement comes from the bit above the board.
    sources = (0 if hand and rules.places_first else mover) | (hand > 0) << 24
    loose = other & ~in_mills(other, rules.diagonals)
    for source in bits_in(sources):
        staying, places = mover & ~source, source > SIDE_MASK
        waiting = other | other_hand << 48 | hand - places << 52
        near = SIDE_MASK if places or flies else _NEIGHBOURS[rules.diagonals, lowest_bit(source)]
        for target in bits_in(empty & near):
            after = waiting | (staying | target) << 24
            if other and in_mills(staying | target, rules.diagonals) & target:
                for victim in bits_in(loose or other):
                    found[count], count = after ^ victim, count + 1
            else:
                found[count], count = after, count + 1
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
def has_too_few(key: int) -> bool:
    return counts(key)[1] + hands(key)[0] < FEWEST_PIECES
