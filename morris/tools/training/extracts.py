"""Copy what `morris.engine.tablebase` reads out of the solutions."""

import struct
import zlib
from collections.abc import Callable

import numpy as np

from morris.engine.datafile import packed_data
from morris.engine.packed import SIDE_MASK
from morris.engine.tablebase import ENDGAME_PIECES, TABLE_HEADER, VERSION, is_opening
from morris.engine.values import LOST
from morris.rules import FEWEST_PIECES
from morris.tools.solver.solution import Scores, Solution
from morris.tools.solver.tables import Table, tables_of

BLOCK_BYTES = 32_000
LEFT_OUT = (Table(5, 3), Table(5, 5))
"""Both are large. The first's wins take three plies at most, and the second is nearly all draws."""
ENDGAME_BYTES = 200_000
PUBLISHED_LONGEST = {Table(1, 1, 9, 9): 107, Table(1, 2, 9, 8): 106}
"""Lasker's tables have no distances. These are from Gévay and Danner's solution."""


def build_book(solution: Solution) -> bytes:
    """Return the book's file. It has no distances, which would take several times the room."""
    tables = [table for table in solution.tables if is_opening(solution.rules, *table[2:])]
    return _packed(solution, tables, lambda _, scores: np.sign(scores))


def build_endgames(solution: Solution) -> bytes:
    """Return the file with the most pieces a side that fits its room."""
    for pieces in range(ENDGAME_PIECES, FEWEST_PIECES - 1, -1):
        tables = [table for table in tables_of(solution.rules, pieces) if table not in LEFT_OUT]
        if len(file := _packed(solution, tables, lambda _, scores: scores)) <= ENDGAME_BYTES:
            break
    return file


def build_small_game(solution: Solution) -> bytes:
    """Return a small game's file: results while placing, then only losses, with their distances.

    The wins are the positions with a move to one of those, and would double the size.
    """
    return _packed(
        solution,
        solution.tables,
        lambda table, scores: np.sign(scores) if table.in_hand else np.minimum(scores, 0),
    )


def _packed(
    solution: Solution, tables: list[Table], kept: Callable[[Table, Scores], Scores]
) -> bytes:
    parts, rules = [], solution.rules
    for table in tables:
        keys = solution.keys_by_sides(table)
        row_sets = (keys[:, 0] >> 24 & SIDE_MASK).tolist()
        scores = solution.scores(keys.ravel()).reshape(keys.shape)
        scores[[rules.mill_wins and rules.board.in_mills(each) > 0 for each in row_sets]] = LOST
        block_rows = min(len(keys), max(1, BLOCK_BYTES // keys.shape[1]))
        blocks = [
            zlib.compress(kept(table, scores[first : first + block_rows]).tobytes(), 9)
            for first in range(0, len(keys), block_rows)
        ]
        numbers = [*row_sets, *map(len, blocks)]
        parts.append(TABLE_HEADER.pack(*table, _longest(solution, table), len(keys), block_rows))
        parts += [struct.pack(f"<{len(numbers)}I", *numbers), *blocks]
    return packed_data(b"".join(parts), VERSION)


def _longest(solution: Solution, table: Table) -> int:
    """Return a bound on the plies of a table's wins and losses, or 0 if none is known."""
    folder = solution.folder
    if folder.has_distances(table):
        return folder.read(table).tally.longest
    if not solution.rules.places_first:
        return PUBLISHED_LONGEST.get(table, 0)
    moving = (folder.read(each).tally.longest for each in solution.tables if not each.in_hand)
    return table.in_hand + max(moving)
