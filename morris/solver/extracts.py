"""Copy the book and the small endgames out of the solution, for `morris.engine.tablebase`."""

import struct
import zlib

import numpy as np

from morris.engine.datafile import packed_data
from morris.engine.tablebase import BOOK_PLIES, ENDGAME_PIECES, TABLE_HEADER, VERSION
from morris.rules import PIECES
from morris.solver.index import shared_index
from morris.solver.solution import Solution
from morris.solver.tables import Scores, Table, tables_with

BLOCK_BYTES = 32_000
LEFT_OUT = (Table(0, 5, 3), Table(0, 5, 5))
"""Both are large. The first's wins take three plies at most, and the second is nearly all draws."""


def build_book(solution: Solution) -> bytes:
    """Results without distances, which would take several times the room."""
    hands = range(2 * PIECES - BOOK_PLIES, 2 * PIECES + 1)
    tables = [table for in_hand in hands for table in tables_with(in_hand)]
    parts = (_packed_table(table, np.sign(solution.scores(table))) for table in tables)
    return packed_data(b"".join(parts), VERSION)


def build_endgames(solution: Solution) -> bytes:
    tables = [table for table in tables_with(0, ENDGAME_PIECES) if table not in LEFT_OUT]
    parts = (_packed_table(table, solution.scores(table)) for table in tables)
    return packed_data(b"".join(parts), VERSION)


def _packed_table(table: Table, scores: Scores) -> bytes:
    rows, width = table.shape
    block_rows = min(rows, max(1, BLOCK_BYTES // width))
    blocks = [
        zlib.compress(scores[first : first + block_rows].tobytes(), 9)
        for first in range(0, rows, block_rows)
    ]
    numbers = [*shared_index().rows[table.other, :rows], *map(len, blocks)]
    header = TABLE_HEADER.pack(*table, rows, block_rows)
    return b"".join([header, struct.pack(f"<{len(numbers)}I", *numbers), *blocks])
