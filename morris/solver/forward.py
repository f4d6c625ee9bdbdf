"""Score the moves that lead into finished tables: every placement, and every removal.

The work is done with the mover's set as the row. One step then reads one row of a finished
table from end to end, which keeps it in the cache. The result is turned round afterwards.
"""

from math import comb
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from morris.engine.values import LOST, WON
from morris.rules import FEWEST_PIECES
from morris.solver.geometry import (
    EVERY_POINT,
    INVERSES,
    NEIGHBOURS,
    backed_up,
    in_mills,
    removable,
    transformed,
)
from morris.solver.index import ROW_SHIFT, Index, Sets, column_of, shared_index
from morris.solver.machine import in_parallel, inline, kernel, pack, spread
from morris.solver.tables import Scores, Table, read_table

OVERREAD = 64
"""Rows are scanned 64 bytes at a time, so that many must be readable after the last."""


def best_known_scores(folder: Path, table: Table) -> Scores:
    """Each position's best score by a placement or a removal; `LOST` where it has neither."""
    index = shared_index()
    after_removal = table.after_removal()
    none = np.frombuffer(b"", np.int8).reshape(0, 0)
    quiet = read_table(folder, table.after_quiet_move()) if table.in_hand else none
    removed = read_table(folder, after_removal) if after_removal else none
    scores = np.full(index.shape(table.mover, table.other), LOST, np.int8)
    shared_columns = comb(23 - table.mover, table.other)
    in_parallel(
        len(scores),
        lambda _, first, last: _score_rows(
            index, table, quiet, removed, shared_columns, scores, first, last
        ),
    )
    return _turned_round(table, scores)


def quiet_move_counts(table: Table) -> Scores:
    """How many moves each position of the moving phase has that close no mill."""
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
    """The target and the resulting set of each step that the mover's own pieces leave open."""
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
def _score_rows(
    index: Index,
    table: Table,
    quiet: Scores,
    removed: Scores,
    shared_columns: int,
    scores: Scores,
    first: int,
    last: int,
) -> None:
    ranks, packed_sets = index.ranks, index.sets[table.other]
    # Room for the sets that leave a step's target free, and for what the step scores in each.
    others, replies = np.empty(shared_columns, np.uint32), np.empty(shared_columns, np.int8)
    for row in range(first, last):
        mover, best = index.rows[table.mover, row], scores[row]
        for target, moved in _steps(mover, table):
            removes = table.other > 0 and in_mills(moved) & target != 0
            if not removes and not table.in_hand:
                continue
            home = index.homes[moved]
            symmetry, back = home & 15, INVERSES[home & 15]
            free = EVERY_POINT ^ transformed(moved, symmetry)
            room = transformed(EVERY_POINT ^ (mover | target), symmetry)
            for rank in range(shared_columns):
                others[rank] = spread(packed_sets[rank], room)
            if not removes:
                replies[:] = quiet[home >> ROW_SHIFT]
            elif removed.size:
                _after_best_removals(ranks, removed[home >> ROW_SHIFT], free, others, replies)
            else:
                replies[:] = LOST
            for rank in range(shared_columns):
                column = ranks[pack(transformed(others[rank], back), EVERY_POINT ^ mover)]
                best[column] = max(best[column], backed_up(replies[rank]))


@inline
def _after_best_removals(
    ranks: Sets, removed: Scores, free: int, others: Sets, replies: NDArray[np.int8]
) -> None:
    for rank in range(len(others)):
        packed, victims = pack(others[rank], free), pack(removable(others[rank]), free)
        worst = WON
        while victims:
            worst = min(worst, removed[ranks[packed ^ victims & -victims]])
            victims &= victims - 1
        replies[rank] = worst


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
