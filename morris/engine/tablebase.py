"""The opening book and the endgame tablebase: exact values, copied from a game's solution.

A file holds tables by their counts of pieces. A row is the set of the side that has just moved,
up to symmetry, and a column ranks the mover's set among the points left. Rows are deflated in
blocks, since inflated they would not fit a phone.
"""

import struct
import zlib
from functools import cache, lru_cache
from itertools import accumulate, pairwise
from math import comb
from typing import NamedTuple

from morris.board import STANDARD_BOARD, Board, PointSet, Symmetry, points_in, transformed
from morris.engine.datafile import read_data
from morris.engine.movegen import movegen_for
from morris.engine.packed import Key, counts, hands, key_of, pieces
from morris.engine.patch import least_key, read_patch
from morris.engine.values import LOST, Result, Value, backed_up, value_of
from morris.rules import Move, Position, Rules

BOOK, ENDGAMES, PATCH = "book.bin", "endgames.bin", "patch.bin"
VERSION = 2
BOOK_PLIES = 7
ENDGAME_PIECES = 5

TABLE_HEADER = struct.Struct("<5B2H")
"""The mover's and the other's pieces on the board, and in hand; the most plies that a win or a
loss takes, or 0 if that is not known; the rows; the rows to a block.

The rows' sets follow, then the blocks' sizes, all four bytes each, then the blocks.
"""


class Table(NamedTuple):
    board: Board
    rows: dict[PointSet, int]
    block_rows: int
    blocks: list[bytes]
    longest: int

    def score(self, mover: PointSet, other: PointSet) -> int:
        row_set, symmetry = _least_image(self.board, other)
        places = sorted([symmetry[point] for point in points_in(mover)])
        column = 0
        for count, place in enumerate(places, 1):
            column += comb(place - (row_set & (1 << place) - 1).bit_count(), count)
        block, row = divmod(self.rows[row_set], self.block_rows)
        width = comb(len(self.board.points) - other.bit_count(), len(places))
        return _inflated(self.blocks[block])[row * width + column]


@lru_cache(maxsize=4096)
def _least_image(board: Board, pieces: PointSet) -> tuple[PointSet, Symmetry]:
    return min((transformed(pieces, symmetry), symmetry) for symmetry in board.symmetries)


@lru_cache(maxsize=256)
def _inflated(block: bytes) -> memoryview:
    return memoryview(zlib.decompress(block)).cast("b")


@cache
def read_tables(name: str, board: Board = STANDARD_BOARD) -> dict[tuple[int, ...], Table]:
    contents, start, tables = read_data(name, VERSION), 0, {}
    while start < len(contents):
        *counted, longest, rows, block_rows = TABLE_HEADER.unpack_from(contents, start)
        count = rows + -(-rows // block_rows)
        numbers = struct.unpack_from(f"<{count}I", contents, start + TABLE_HEADER.size)
        start += TABLE_HEADER.size + 4 * count
        bounds = list(accumulate(numbers[rows:], initial=start))
        blocks, start = [contents[first:end] for first, end in pairwise(bounds)], bounds[-1]
        row_of = {row_set: row for row, row_set in enumerate(numbers[:rows])}
        tables[tuple(counted)] = Table(board, row_of, block_rows, blocks, longest)
    return tables


def is_opening(rules: Rules, hand: int, other_hand: int) -> bool:
    """Tell whether the book has the positions with these hands: all that its plies can reach."""
    placed = rules.pieces - hand, rules.pieces - other_hand
    return sum(placed) <= BOOK_PLIES and 2 * max(placed) <= BOOK_PLIES + 1


class Tablebase:
    """The exact values that need no search, from the files that hold under these rules, if any."""

    is_whole = False
    """Whether it has the result of every position."""

    def __init__(self, rules: Rules, book: str = "", endgames: str = "", patch: str = "") -> None:
        self._rules, self._book, self.endgames, self._patch = rules, book, endgames, patch

    def probe(self, key: Key) -> Value | None:
        """Return a small endgame's value for the side to move, with its distance, or None."""
        # The search asks at every new node, so the commonest refusal comes first.
        if key.bit_count() > 2 * ENDGAME_PIECES or not self.endgames:
            return None
        in_hand, mover, other = counts(key)
        if in_hand or max(mover, other) > ENDGAME_PIECES:
            return None
        score = self._stored(self.endgames, key)
        return None if score is None else value_of(score)

    def is_in_book(self, position: Position) -> bool:
        """Tell whether the book has the result of every move from this position."""
        hand, other_hand = hands(key_of(position))
        return bool(self._book) and is_opening(self._rules, hand - 1, other_hand)

    def value(self, position: Position) -> Value | None:
        """Return the mover's value if the game is over or a table has it, or else None."""
        if self._rules.defeat(position):
            return Value(Result.LOSS, 0)
        if not self._rules.empty(position):
            return Value(Result.DRAW)
        key = key_of(position)
        if self._book and position.white_hand + position.black_hand:
            result = self._stored(self._book, key)
            return _patched(self._patch, key) if result is None else Value(Result(result))
        # A game that shares the endgames of nine men's morris shares all of its moving phase.
        return self.probe(key) or _patched(PATCH if self.endgames == ENDGAMES else self._patch, key)

    def move_values(self, position: Position, moves: list[Move]) -> dict[Move, Value]:
        """Return the value of each of these moves that is known, for the side that makes it."""
        values = {move: self.value(self._rules.play(position, move)) for move in moves}
        return {move: value.before_move() for move, value in values.items() if value}

    def longest_win(self, position: Position) -> int | None:
        """Return a bound on the plies of a win or a loss that the book gives, or None."""
        table = self._table(self._book, key_of(position)) if self._book else None
        return (table.longest or None) if table else None

    def _stored(self, name: str, key: Key) -> int | None:
        table = self._table(name, key)
        return table.score(*pieces(key)) if table else None

    def _table(self, name: str, key: Key) -> Table | None:
        return read_tables(name, self._rules.board).get((*counts(key)[1:], *hands(key)))


def _patched(name: str, key: Key) -> Value | None:
    score = read_patch(name).get(least_key(key)) if name else None
    return None if score is None else value_of(score)


class WholeTablebase(Tablebase):
    """A small game's solution: a book of all the placing, and the distance of every later loss."""

    is_whole = True

    def __init__(self, rules: Rules, name: str) -> None:
        super().__init__(rules, book=name)
        self._movegen = movegen_for(rules)

    def probe(self, key: Key) -> Value | None:
        """Return the mover's value, or None for a win or loss while placing: it has no distance."""
        score = self._score(key)
        if counts(key)[0]:
            return None if score else Value(Result.DRAW)
        if not score:
            afters = (after for group in self._movegen.successors(key) for after in group)
            score = max(backed_up(self._score(after)) for after in afters)
        return value_of(score)

    def is_in_book(self, position: Position) -> bool:
        return True

    def _score(self, key: Key) -> int:
        """Return the stored score, or `LOST` for a side with two pieces, which has no table."""
        score = self._stored(self._book, key)
        return LOST if score is None else score


def unbeaten(moves: list[Move], known: dict[Move, Value]) -> list[Move]:
    """Return the moves, less those whose result is known to be worse than another's."""
    best = max((value.result for value in known.values()), default=Result.LOSS)
    return [move for move in moves if move not in known or known[move].result is best]
