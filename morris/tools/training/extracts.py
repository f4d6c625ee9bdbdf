"""Copy what `morris.engine.tablebase` reads out of the solutions."""

import struct
import zlib
from collections.abc import Iterable

import numpy as np

from morris.engine.datafile import packed_data
from morris.engine.tablebase import BOOK_PLIES, ENDGAME_PIECES, TABLE_HEADER, VERSION
from morris.rules import PIECES
from morris.tools.solver.index import shared_index
from morris.tools.solver.small import SmallSolution
from morris.tools.solver.solution import Solution
from morris.tools.solver.tables import Scores, Table, tables_with

BLOCK_BYTES = 32_000
LEFT_OUT = (Table(0, 5, 3), Table(0, 5, 5))
"""Both are large. The first's wins take three plies at most, and the second is nearly all draws."""


def build_book(solution: Solution) -> bytes:
    """Return the book's file. It has no distances, which would take several times the room."""
    hands = range(2 * PIECES - BOOK_PLIES, 2 * PIECES + 1)
    tables = [table for in_hand in hands for table in tables_with(in_hand)]
    parts = (
        _packed_table(table, _rows(table), np.sign(solution.scores(table))) for table in tables
    )
    return packed_data(b"".join(parts), VERSION)


def build_endgames(solution: Solution) -> bytes:
    tables = [table for table in tables_with(0, ENDGAME_PIECES) if table not in LEFT_OUT]
    parts = (_packed_table(table, _rows(table), solution.scores(table)) for table in tables)
    return packed_data(b"".join(parts), VERSION)


def build_small_game(solution: SmallSolution) -> bytes:
    """Return a small game's file: results while placing, then only losses, with their distances.

    The wins are the positions with a move to one of those, and would double the size.
    """
    parts = []
    for table in solution.tables:
        scores = solution.scores(table)
        kept = np.sign(scores) if table.in_hand else np.minimum(scores, 0)
        parts.append(_packed_table(table, solution.rows(table), kept))
    return packed_data(b"".join(parts), VERSION)


def _rows(table: Table) -> Iterable[int]:
    return shared_index().rows[table.other, : table.shape[0]]


def _packed_table(table: Table, row_sets: Iterable[int], scores: Scores) -> bytes:
    rows, width = scores.shape
    block_rows = min(rows, max(1, BLOCK_BYTES // width))
    blocks = [
        zlib.compress(scores[first : first + block_rows].tobytes(), 9)
        for first in range(0, rows, block_rows)
    ]
    numbers = [*row_sets, *map(len, blocks)]
    header = TABLE_HEADER.pack(*table, rows, block_rows)
    return b"".join([header, struct.pack(f"<{len(numbers)}I", *numbers), *blocks])
