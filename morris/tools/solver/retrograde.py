"""Finish the moving phase by taking quiet moves back, outward by distance from the end.

A position's score is the best of its settled moves, and `unsettled` counts the others. A win
stands once its distance is reached. A loss stands only when no move is unsettled. What never
comes to stand is a draw.

Each distance takes two passes. The first marks the positions that now stand, in the row of
their mover's set. All their predecessors lie in that same row of the twin table, where the
second pass updates them. A mark is a bit, so a symmetric position is counted once.
"""

from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from morris.engine.values import backed_up, score_of
from morris.rules import FEWEST_PIECES
from morris.tools.solver.forward import best_known_scores, quiet_move_counts
from morris.tools.solver.geometry import EVERY_POINT, SLIDE_ENDS, in_mills, slides, transformed
from morris.tools.solver.index import ROW_SHIFT, SYMMETRIC, Index, column_of, shared_index
from morris.tools.solver.machine import (
    WORKERS,
    in_parallel,
    kernel,
    lowest_bit,
    matches,
    pack,
    spread,
)
from morris.tools.solver.tables import Scores, Table, read_tally

Marks = NDArray[np.int64]


class Draft(NamedTuple):
    """A table in the making."""

    table: Table
    scores: Scores
    unsettled: Scores


def solve_twins(folder: Path, table: Table, tick: Callable[[int], None]) -> dict[Table, Scores]:
    """Solve a table together with its twin, the same pieces with the other side to move."""
    twins = {table, table.after_quiet_move()}
    drafts = {
        twin: Draft(twin, best_known_scores(folder, twin), quiet_move_counts(twin))
        for twin in twins
    }
    marks = {twin: _blank_marks(twin) for twin in twins}
    exits = [after for twin in twins if (after := twin.after_removal())]
    last_exit = 1 + max((read_tally(folder, after).longest for after in exits), default=0)
    plies, standing = 0, 0
    while standing or plies <= last_exit:
        standing = sum(
            _take_back(drafts[twin], drafts[twin.after_quiet_move()], marks[twin], score_of(plies))
            for twin in twins
        )
        plies += 1
        tick(plies)
    for draft in drafts.values():
        _call_the_rest_drawn(draft.scores.ravel(), draft.unsettled.ravel())
    return {twin: draft.scores for twin, draft in drafts.items()}


def _blank_marks(table: Table) -> Marks:
    """Return a cleared bit for each position and worker, so that setting one needs no lock."""
    rows, columns = table.after_quiet_move().shape
    return np.zeros((WORKERS, rows, -(-columns // 64)), np.int64)


def _take_back(draft: Draft, twin: Draft, marks: Marks, score: int) -> int:
    """Settle every quiet move into a position that stands at this score, and count those."""
    index = shared_index()
    standing = sum(
        in_parallel(
            len(draft.scores),
            lambda worker, first, last: _mark(index, draft, score, marks[worker], first, last),
            share=1024,
        )
    )
    if standing:
        in_parallel(
            len(twin.scores),
            lambda _, first, last: _settle(index, twin, backed_up(score), marks, first, last),
            share=1024,
        )
    return int(standing)


@kernel
def _mark(index: Index, draft: Draft, score: int, marks: Marks, first: int, last: int) -> int:
    table, scores, unsettled = draft
    ranks, homes, packed_sets = index.ranks, index.homes, index.sets[table.mover]
    width, flat, row_bits = scores.shape[1], marks.ravel(), 64 * marks.shape[1]
    movers, places = np.empty(width, np.uint32), np.empty(16 * width, np.uint32)
    standing = 0
    for row in range(first, last):
        other, found = index.rows[table.other, row], 0
        for start in range(0, width, 64):
            hits = matches(scores.ctypes.data + row * width + start, score)
            if hits and score < 0:
                hits &= matches(unsettled.ctypes.data + row * width + start, 0)
            if width - start < 64:
                hits &= (1 << width - start) - 1
            while hits:
                movers[found] = spread(packed_sets[start + lowest_bit(hits)], EVERY_POINT ^ other)
                found += 1
                hits &= hits - 1
        placed = 0
        for mover in movers[:found]:
            home = homes[mover]
            row_set = transformed(mover, home & 15)
            for symmetry in range(home & 15, 16 if home & SYMMETRIC else (home & 15) + 1):
                if transformed(mover, symmetry) == row_set:
                    column = column_of(ranks, mover, other, symmetry)
                    places[placed] = (home >> ROW_SHIFT) * row_bits + column
                    placed += 1
        for place in places[:placed]:
            flat[place >> 6] |= 1 << (place & 63)
        standing += found
    return standing


@kernel
def _settle(index: Index, draft: Draft, score: int, marks: Marks, first: int, last: int) -> None:
    table, ranks = draft.table, index.ranks
    packed_sets = index.sets[table.mover]
    for row in range(first, last):
        free = EVERY_POINT ^ index.rows[table.other, row]
        scores, unsettled = draft.scores[row], draft.unsettled[row]
        for word in range(marks.shape[2]):
            hits = 0
            for worker in range(len(marks)):
                hits |= marks[worker, row, word]
            if hits:
                for worker in range(len(marks)):
                    marks[worker, row, word] = 0
            while hits:
                moved = spread(packed_sets[64 * word + lowest_bit(hits)], free)
                hits &= hits - 1
                # A piece in a mill can't have arrived by a quiet move.
                arrivals, empty = moved & ~in_mills(moved), free ^ moved
                if table.mover == FEWEST_PIECES:
                    _settle_flights(ranks, scores, unsettled, score, moved, arrivals, free)
                    continue
                ways = slides(empty, arrivals)
                while ways:
                    column = ranks[pack(moved ^ SLIDE_ENDS[lowest_bit(ways)], free)]
                    scores[column] = max(scores[column], score)
                    unsettled[column] -= 1
                    ways &= ways - 1


@kernel
def _settle_flights(
    ranks: NDArray[np.uint32],
    scores: Scores,
    unsettled: Scores,
    score: int,
    moved: int,
    arrivals: int,
    free: int,
) -> None:
    while arrivals:
        staying, sources = moved ^ arrivals & -arrivals, free ^ moved
        arrivals &= arrivals - 1
        while sources:
            column = ranks[pack(staying | sources & -sources, free)]
            scores[column] = max(scores[column], score)
            unsettled[column] -= 1
            sources &= sources - 1


@kernel
def _call_the_rest_drawn(scores: Scores, unsettled: Scores) -> None:
    for place in range(len(scores)):
        scores[place] = 0 if scores[place] < 0 and unsettled[place] else scores[place]
