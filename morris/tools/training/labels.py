"""The exact scores of many keys at once."""

import mmap

import numpy as np
from numpy.typing import NDArray

from morris.engine.values import LOST, WON
from morris.tools.solver.geometry import EVERY_POINT, backed_up
from morris.tools.solver.index import ROW_SHIFT, Sets, column_of, shared_index
from morris.tools.solver.machine import inline, kernel
from morris.tools.solver.solution import Solution
from morris.tools.solver.tables import UNKEPT, Scores, Table, read_table
from morris.tools.training.keys import MOST_MOVES, NINE_MENS, Keys, counts, has_too_few, successors

PAGES_A_LOOK_UP = 40
"""So many pages can be read in order in the time that it takes to fetch one at random."""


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
def place_of(homes: Sets, ranks: Sets, key: int) -> tuple[int, int]:
    mover, other = key & EVERY_POINT, key >> 24 & EVERY_POINT
    return homes[other] >> ROW_SHIFT, column_of(ranks, other, mover, homes[other] & 15)


@kernel
def _stored(homes: Sets, ranks: Sets, table: Scores, keys: Keys) -> Scores:
    scores = np.empty(len(keys), np.int8)
    for number, key in enumerate(keys):
        scores[number] = table[place_of(homes, ranks, key)]
    return scores


@kernel
def _one_move_ahead(homes: Sets, ranks: Sets, quiet: Scores, removal: Scores, keys: Keys) -> Scores:
    scores, found = np.empty(len(keys), np.int8), np.empty(MOST_MOVES, np.int64)
    for number, key in enumerate(keys):
        worst = WON
        for after in found[: successors(NINE_MENS, key, found)]:
            if counts(after)[1] == counts(key)[2]:
                worst = min(worst, quiet[place_of(homes, ranks, after)])
            elif has_too_few(after):
                worst = LOST
            else:
                worst = min(worst, removal[place_of(homes, ranks, after)])
        scores[number] = backed_up(worst)
    return scores
