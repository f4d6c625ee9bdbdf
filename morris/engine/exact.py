"""Exact values: the results of the first seven turns, and the distances of small endgames.

A file holds tables laid out as the solver's. A row is the set of the side that has just moved,
up to symmetry, and a column ranks the mover's set among the points left. Rows are deflated in
blocks, since inflated they would not fit a phone.
"""

import struct
import zlib
from functools import cache, lru_cache
from math import comb

from morris.board import SYMMETRIES, PointSet, points_in, transformed
from morris.engine.datafile import read_data
from morris.engine.values import Result, Value, value_of
from morris.game import defeat
from morris.rules import Move, Position, play

BOOK, ENDGAMES, VERSION = "book.bin", "endgames.bin", 1
BOOK_TURNS = 7
ENDGAME_PIECES = 5

TABLE_HEADER = struct.Struct("<3B2H")
"""Pieces in hand, the mover's and the other's; the rows; the rows to a block.

The rows' sets follow, then the blocks' sizes, all four bytes each, then the blocks.
"""


class Table:
    def __init__(
        self, row_sets: tuple[PointSet, ...], block_rows: int, blocks: list[bytes]
    ) -> None:
        self.rows = {pieces: row for row, pieces in enumerate(row_sets)}
        self.block_rows = block_rows
        self.blocks = blocks

    def score(self, mover: PointSet, other: PointSet) -> int:
        row_set, symmetry = _least_image(other)
        places = sorted([symmetry[point] for point in points_in(mover)])
        column = 0
        for count, place in enumerate(places, 1):
            column += comb(place - (row_set & (1 << place) - 1).bit_count(), count)
        block, row = divmod(self.rows[row_set], self.block_rows)
        width = comb(24 - other.bit_count(), len(places))
        return _inflated(self.blocks[block])[row * width + column]


@lru_cache(maxsize=4096)
def _least_image(pieces: PointSet) -> tuple[PointSet, tuple[int, ...]]:
    return min((transformed(pieces, symmetry), symmetry) for symmetry in SYMMETRIES)


@lru_cache(maxsize=256)
def _inflated(block: bytes) -> memoryview:
    return memoryview(zlib.decompress(block)).cast("b")


@cache
def read_tables(name: str) -> dict[tuple[int, int, int], Table]:
    contents, start, tables = read_data(name, VERSION), 0, {}
    while start < len(contents):
        in_hand, mover, other, rows, block_rows = TABLE_HEADER.unpack_from(contents, start)
        count = rows + -(-rows // block_rows)
        numbers = struct.unpack_from(f"<{count}I", contents, start + TABLE_HEADER.size)
        start += TABLE_HEADER.size + 4 * count
        blocks = []
        for size in numbers[rows:]:
            blocks.append(contents[start : start + size])
            start += size
        tables[in_hand, mover, other] = Table(numbers[:rows], block_rows, blocks)
    return tables


def exact_value(in_hand: int, mover: PointSet, other: PointSet) -> Value | None:
    """The value for the mover where a file holds it. It is true only with flying."""
    tables = read_tables(BOOK if in_hand else ENDGAMES)
    table = tables.get((in_hand, mover.bit_count(), other.bit_count()))
    if table is None:
        return None
    score = table.score(mover, other)
    return Value(Result(score)) if in_hand else value_of(score)


def known_value(position: Position, *, flying: bool) -> Value | None:
    """The value for the side to move, where it needs no search and holds under these rules."""
    if defeat(position, flying=flying):
        return Value(Result.LOSS, 0)
    in_hand = position.white_hand + position.black_hand
    return exact_value(in_hand, position.mover, position.other) if flying else None


def known_moves(position: Position, moves: list[Move], *, flying: bool) -> dict[Move, Value]:
    """Those of these moves whose value is known, for the side that makes them."""
    values = {move: known_value(play(position, move), flying=flying) for move in moves}
    return {move: value.before_move() for move, value in values.items() if value}


def unbeaten(moves: list[Move], known: dict[Move, Value]) -> list[Move]:
    """The moves that no other is known to better in its result."""
    best = max((value.result for value in known.values()), default=Result.LOSS)
    return [move for move in moves if move not in known or known[move].result is best]
