"""The keys of `morris.engine.packed` in kernels: their successors, and their exact scores."""

import mmap

import numpy as np
from numpy.typing import NDArray

from morris.engine.values import LOST, WON
from morris.rules import FEWEST_PIECES
from morris.solver.geometry import EVERY_POINT, NEIGHBOURS, backed_up, in_mills, removable
from morris.solver.index import ROW_SHIFT, Sets, column_of, shared_index
from morris.solver.machine import count_bits, inline, kernel, lowest_bit
from morris.solver.solution import Solution
from morris.solver.tables import UNKEPT, Scores, Table, read_table

Keys = NDArray[np.int64]

MOST_MOVES = 600
PAGES_A_LOOK_UP = 40
"""So many pages can be read in order in the time that it takes to fetch one at random."""


@kernel
def successors(key: int, found: NDArray[np.int64]) -> int:
    """Write the position after each move, and count them."""
    in_hand, mover, other = key >> 48, key & EVERY_POINT, key >> 24 & EVERY_POINT
    waiting = other | max(0, in_hand - 1) << 48
    empty, count = EVERY_POINT ^ mover ^ other, 0
    anywhere = in_hand > 0 or count_bits(mover) == FEWEST_PIECES
    sources = 1 << 24 if in_hand else mover
    while sources:
        staying = mover & ~(sources & -sources)
        targets = empty if anywhere else empty & NEIGHBOURS[lowest_bit(sources)]
        sources &= sources - 1
        while targets:
            target = targets & -targets
            targets ^= target
            victims = removable(other) if in_mills(staying | target) & target else 0
            while True:
                found[count] = waiting ^ victims & -victims | (staying | target) << 24
                count += 1
                victims &= victims - 1
                if not victims:
                    break
    return count


@inline
def counts(key: int) -> tuple[int, int, int]:
    """The pieces in hand, the mover's and the other's."""
    return key >> 48, count_bits(key & EVERY_POINT), count_bits(key >> 24 & EVERY_POINT)


@inline
def has_too_few(key: int) -> bool:
    in_hand, mover, _ = counts(key)
    return mover + (in_hand + 1) // 2 < FEWEST_PIECES


def exact_scores(solution: Solution, keys: Keys) -> Scores:
    """Look up positions that have not ended, a table at a time: memory may not hold them all."""
    index, numbers = shared_index(), _table_numbers(keys)
    scores = np.empty(len(keys), np.int8)
    for number in np.flatnonzero(np.bincount(numbers)).tolist():
        table, places = Table(number // 100, number // 10 % 10, number % 10), numbers == number
        group = keys[places]
        if table.in_hand not in UNKEPT:
            scores[places] = stored_scores(_ready(solution, table, len(group)), group)
            continue
        quiet = _ready(solution, table.after_quiet_move(), 8 * len(group))
        removal = _ready(solution, table.after_removal() or table.after_quiet_move(), len(group))
        scores[places] = _one_move_ahead(index.homes, index.ranks, quiet, removal, group)
    return scores


def stored_scores(table: Scores, keys: Keys) -> Scores:
    index = shared_index()
    return _stored(index.homes, index.ranks, table, keys)


def _ready(solution: Solution, table: Table, look_ups: int) -> Scores:
    if look_ups * PAGES_A_LOOK_UP * mmap.PAGESIZE < table.size:
        return solution.scores(table)
    scores = read_table(solution.folder, table)
    scores.ravel()[:: mmap.PAGESIZE].max()  # Reads every page, in order.
    return scores


@kernel
def _table_numbers(keys: Keys) -> NDArray[np.int16]:
    numbers = np.empty(len(keys), np.int16)
    for place, key in enumerate(keys):
        in_hand, mover, other = counts(key)
        numbers[place] = 100 * in_hand + 10 * mover + other
    return numbers


@inline
def _place(homes: Sets, ranks: Sets, key: int) -> tuple[int, int]:
    mover, other = key & EVERY_POINT, key >> 24 & EVERY_POINT
    return homes[other] >> ROW_SHIFT, column_of(ranks, other, mover, homes[other] & 15)


@kernel
def _stored(homes: Sets, ranks: Sets, table: Scores, keys: Keys) -> Scores:
    scores = np.empty(len(keys), np.int8)
    for number, key in enumerate(keys):
        scores[number] = table[_place(homes, ranks, key)]
    return scores


@kernel
def _one_move_ahead(homes: Sets, ranks: Sets, quiet: Scores, removal: Scores, keys: Keys) -> Scores:
    scores, found = np.empty(len(keys), np.int8), np.empty(MOST_MOVES, np.int64)
    for number, key in enumerate(keys):
        worst = WON
        for after in found[: successors(key, found)]:
            if counts(after)[1] == counts(key)[2]:
                worst = min(worst, quiet[_place(homes, ranks, after)])
            elif has_too_few(after):
                worst = LOST
            else:
                worst = min(worst, removal[_place(homes, ranks, after)])
        scores[number] = backed_up(worst)
    return scores
