"""Score the moves that lead into finished tables: every placement, and every removal.

The work is done with the mover's set as the row. One step then reads one row of a finished
table from end to end, which keeps it in the cache. The result is turned round afterwards.
"""

from pathlib import Path

import numpy as np

from morris.engine.values import LOST, WON
from morris.rules import FEWEST_PIECES
from morris.tools.solver.geometry import (
    EVERY_POINT,
    INVERSES,
    NEIGHBOURS,
    backed_up,
    in_mills,
    removable,
    transformed,
)
from morris.tools.solver.index import ROW_SHIFT, Index, Sets, column_of, shared_index
from morris.tools.solver.machine import count_bits, in_parallel, inline, kernel, pack, spread
from morris.tools.solver.tables import Scores, Table, read_table

OVERREAD = 64
"""Rows are scanned 64 bytes at a time, so that many must be readable after the last."""


def best_known_scores(folder: Path, table: Table) -> Scores:
    """Return each position's best score by a placement or a removal, or `LOST` without either."""
    index = shared_index()
    after_mill = _after_best_removals(folder, table)
    quiet = read_table(folder, table.after_quiet_move()) if table.in_hand else after_mill
    scores = np.empty(index.shape(table.mover, table.other), np.int8)
    in_parallel(
        len(scores),
        lambda _, first, last: _score_rows(index, table, quiet, after_mill, scores, first, last),
    )
    return _turned_round(table, scores)


def _after_best_removals(folder: Path, table: Table) -> Scores:
    """Score the positions after a step as if the best removal followed, in rows with a mill."""
    index, after_step = shared_index(), table.after_quiet_move()
    if table.other == 0:
        return read_table(folder, after_step)
    scores = np.full(after_step.shape, LOST, np.int8)
    if after_removal := table.after_removal():
        removed = read_table(folder, after_removal)
        in_parallel(
            len(scores),
            lambda _, first, last: _remove_in_rows(index, after_step, removed, scores, first, last),
        )
    scores.flags.writeable = False
    return scores


def quiet_move_counts(table: Table) -> Scores:
    """Count, for each position of the moving phase, the moves that close no mill."""
    index = shared_index()
    counts = np.zeros(index.shape(table.mover, table.other), np.int8)
    in_parallel(len(counts), lambda _, first, last: _count_rows(index, table, counts, first, last))
    return _turned_round(table, counts)


def _turned_round(table: Table, by_mover: Scores) -> Scores:
    index = shared_index()
    by_other = np.empty(table.size + OVERREAD, np.int8)[: table.size].reshape(table.shape)
    in_parallel(
        len(by_other), lambda _, first, last: _turn(index, table, by_mover, by_other, first, last)
    )
    return by_other


@kernel
def _steps(mover: int, table: Table) -> list[tuple[int, int]]:
    """List the target and the resulting set of each step that the mover's own pieces leave open."""
    free = [point for point in range(24) if not mover >> point & 1]
    if table.in_hand:
        return [(1 << target, mover | 1 << target) for target in free]
    return [
        (1 << target, mover ^ 1 << source | 1 << target)
        for source in range(24)
        for target in free
        if mover >> source & 1
        and (table.mover == FEWEST_PIECES or NEIGHBOURS[source] >> target & 1)
    ]


@kernel
def _remove_in_rows(
    index: Index, table: Table, removed: Scores, scores: Scores, first: int, last: int
) -> None:
    ranks, packed_sets = index.ranks, index.sets[table.mover]
    for row in range(first, last):
        if not in_mills(index.rows[table.other, row]):
            continue
        free, replies = EVERY_POINT ^ index.rows[table.other, row], removed[row]
        for column in range(scores.shape[1]):
            packed = packed_sets[column]
            victims, worst = pack(removable(spread(packed, free)), free), WON
            while victims:
                worst = min(worst, replies[ranks[np.uint32(packed ^ victims & -victims)]])
                victims &= victims - 1
            scores[row, column] = worst


@kernel
def _score_rows(
    index: Index,
    table: Table,
    quiet: Scores,
    after_mill: Scores,
    scores: Scores,
    first: int,
    last: int,
) -> None:
    ranks, packed_sets = index.ranks, index.sets[table.other]
    low, high = np.zeros(1 << 9, np.uint32), np.zeros(1 << 15, np.uint32)
    gains = np.empty(quiet.shape[1], np.int8)
    for row in range(first, last):
        mover, best = index.rows[table.mover, row], scores[row]
        best[:] = LOST
        for target, moved in _steps(mover, table):
            closes = in_mills(moved) & target
            if not closes and not table.in_hand:
                continue
            home = index.homes[moved]
            replies = (after_mill if closes else quiet)[home >> ROW_SHIFT]
            free = EVERY_POINT ^ transformed(moved, home & 15)
            vacated = pack(transformed(mover & ~moved, home & 15), free)
            _map_back(low, 0, free, INVERSES[home & 15], EVERY_POINT ^ mover)
            _map_back(high, 9, free, INVERSES[home & 15], EVERY_POINT ^ mover)
            for rank in range(len(replies)):
                gains[rank] = backed_up(replies[rank])
            for rank in range(len(replies)):
                packed = packed_sets[rank]
                if not packed & vacated:
                    column = ranks[low[np.uint32(packed & 511)] | high[np.uint32(packed >> 9)]]
                    best[column] = max(best[column], gains[rank])


@inline
def _map_back(images: Sets, shift: int, free: int, symmetry: int, free_before: int) -> None:
    """Tabulate how some bits of a packed set look before a step, packed among other points."""
    size = 1
    while size < len(images) and size << shift < 1 << count_bits(free):
        image = pack(transformed(spread(size << shift, free), symmetry), free_before)
        for bits in range(size):
            images[size + bits] = images[bits] | image
        size *= 2


@kernel
def _count_rows(index: Index, table: Table, counts: Scores, first: int, last: int) -> None:
    packed_sets, others = index.sets[table.other], np.empty(counts.shape[1], np.uint32)
    for row in range(first, last):
        mover, count = index.rows[table.mover, row], counts[row]
        for column in range(len(others)):
            others[column] = spread(packed_sets[column], EVERY_POINT ^ mover)
        for target, moved in _steps(mover, table):
            if not in_mills(moved) & target:
                for column in range(len(others)):
                    count[column] += others[column] & target == 0


@kernel
def _turn(
    index: Index, table: Table, by_mover: Scores, by_other: Scores, first: int, last: int
) -> None:
    ranks, homes, packed_sets = index.ranks, index.homes, index.sets[table.mover]
    width, flat = by_mover.shape[1], by_mover.ravel()
    # Finding the places first lets the processor wait for many far reads at once.
    places = np.empty(by_other.shape[1], np.uint32)
    for row in range(first, last):
        other = index.rows[table.other, row]
        for column in range(len(places)):
            mover = spread(packed_sets[column], EVERY_POINT ^ other)
            home = homes[mover]
            places[column] = (home >> ROW_SHIFT) * width + column_of(ranks, mover, other, home & 15)
        for column in range(len(places)):
            by_other[row, column] = flat[places[column]]
