"""Look positions up in the solved tables."""

import mmap
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from morris.engine.packed import key_of
from morris.engine.values import LOST, Result, Value, backed_up, value_of
from morris.rules import DEFAULT_RULES, Move, Position, Rules
from morris.tools.solver.index import Sets, index_of, place_by_sides, place_of, subsets
from morris.tools.solver.keys import Keys, children_of, counts, has_too_few, kernel_rules, pieces
from morris.tools.solver.machine import kernel, lean_kernel, spread, typed
from morris.tools.solver.tables import Folder, Stored, Table, game_in, tables_of

Scores = NDArray[np.int8]

NO_DRAWS = Rules(repetitions=10**6, turn_limit=10**6)
"""The rules under which the solution's values hold, and so those to measure against it."""
PAGES_A_LOOK_UP = 40
"""So many pages can be read in order in the time that it takes to fetch one at random."""
_ENDED = 0
"""The number of no table."""


def table_of(position: Position) -> Table:
    hands = position.hand(position.turn), position.hand(position.turn.opponent)
    return Table(position.mover.bit_count(), position.other.bit_count(), *hands)


class Solution:
    """A game's exact values, without the rules that draw a long game, from a folder of tables."""

    def __init__(self, path: Path, rules: Rules | None = None) -> None:
        self.rules = rules or game_in(path) or DEFAULT_RULES
        self.folder, self.tables = Folder(path, self.rules), tables_of(self.rules)
        self._opened: dict[Table, Stored | None] = {}

    def score(self, position: Position) -> int:
        """Return the mover's score, the signed byte of `morris.engine.values`: higher is better."""
        if self.rules.why_lost(position):
            return LOST
        if not (stored := self._stored(table_of(position))):
            return max(self.move_scores(position).values())
        return int(typed(_score, stored, key_of(position)))

    def value(self, position: Position) -> Value:
        return value_of(self.score(position))

    def move_scores(self, position: Position) -> dict[Move, int]:
        moves, play = self.rules.legal_moves(position), self.rules.play
        return {move: backed_up(self.score(play(position, move))) for move in moves}

    def move_results(self, position: Position) -> dict[Move, Result]:
        return {move: value_of(score).result for move, score in self.move_scores(position).items()}

    def keeping_moves(self, position: Position) -> list[Move]:
        """Return the moves that don't throw the result away."""
        results = self.move_results(position)
        best = max(results.values(), default=Result.LOSS)
        return [move for move, result in results.items() if result is best]

    def scores(self, keys: Keys) -> Scores:
        """Look up many positions, a table at a time, since memory may not hold them all."""
        numbers, scores = _table_numbers(keys), np.full(len(keys), LOST, np.int8)
        order, sizes = np.argsort(numbers, kind="stable"), np.bincount(numbers)
        present = np.flatnonzero(sizes)
        for number, places in zip(present, np.split(order, sizes[present].cumsum()), strict=False):
            if number != _ENDED:
                table = Table(*(int(number) >> shift & 15 for shift in (0, 4, 8, 12)))
                scores[places] = self._scores_in(table, keys[places])
        return scores

    def keys_by_sides(self, table: Table) -> Keys:
        """List a table's positions in the rows and columns of the engine's files."""
        board = self.rules.board
        others = index_of(board, renumbered=False).row_sets(table.other)
        movers = subsets(len(board.points) - table.other, table.mover)
        return _keys(others, movers, board.every_point) | table.hand << 48 | table.other_hand << 52

    def _scores_in(self, table: Table, keys: Keys) -> Scores:
        if not (stored := self._stored(table)):
            starts, children = children_of(kernel_rules(self.rules), keys)
            worst = np.minimum.reduceat(self.scores(children), starts[:-1])
            return ((worst > 1) - worst).astype(np.int8)
        if len(keys) * PAGES_A_LOOK_UP * mmap.PAGESIZE > stored.rows.size:
            stored = self.folder.read(table)
            stored.rows.ravel()[:: mmap.PAGESIZE].max()  # Reads every page, in order.
        return _scores(stored, keys)

    def _stored(self, table: Table) -> Stored | None:
        if table not in self._opened:
            is_there = not self.folder.is_left_out(table)
            self._opened[table] = self.folder.read(table, here_and_there=True) if is_there else None
        return self._opened[table]


@lean_kernel
def _score(stored: Stored, key: int) -> int:
    (version, bits, _, index, rows), (mover, other) = stored, pieces(key)
    if version == 1:
        return int(rows[place_by_sides(index, mover, other)])
    row, column = place_of(index, mover, other)
    if bits == 8:
        return int(rows[row, column])
    # Two bits hold the sign in two's complement.
    return int(rows[row, column >> 2] >> 2 * (column & 3) & 3 ^ 2) - 2


@kernel
def _scores(stored: Stored, keys: Keys) -> Scores:
    scores = np.empty(len(keys), np.int8)
    for number, key in enumerate(keys):
        scores[number] = _score(stored, key)
    return scores


@kernel
def _table_numbers(keys: Keys) -> NDArray[np.uint16]:
    numbers = np.empty(len(keys), np.uint16)
    for place, key in enumerate(keys):
        _, mover, other = counts(key)
        numbers[place] = _ENDED if has_too_few(key) else mover | other << 4 | key >> 48 << 8
    return numbers


@kernel
def _keys(others: Sets, movers: NDArray[np.uint32], every_point: int) -> Keys:
    keys = np.empty((len(others), len(movers)), np.int64)
    for row, other in enumerate(others):
        for column, mover in enumerate(movers):
            keys[row, column] = spread(mover, every_point ^ other) | other << 24
    return keys
