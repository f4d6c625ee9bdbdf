"""Solve a game on a board of up to 16 points, in memory and within seconds.

The sides must place in turn, and neither may fly. A position is `other << 16 | mover`, turned so
that `other` is the least of its images. Those with as many pieces in hand are solved together.
"""

from collections.abc import Iterator
from typing import Any

import numpy as np
from numpy.typing import NDArray

from morris.board import points_in
from morris.engine.values import LOST, WON
from morris.rules import FEWEST_PIECES, Position, Rules
from morris.tools.solver.solution import SolvedGame
from morris.tools.solver.tables import Scores, Table, tables_with

MOST_POINTS = 16

Integers = NDArray[np.int64]


class SmallSolution(SolvedGame):
    def __init__(self, rules: Rules) -> None:
        self.rules, board = rules, rules.board
        hands = range(2 * rules.pieces + 1)
        self.tables = [table for in_hand in hands for table in tables_with(in_hand, rules.pieces)]

        # Each of these has an entry for every set of points.
        self._sets = sets = np.arange(board.every_point + 1)
        self._sizes = np.bitwise_count(sets)
        self._images = np.array(
            [sum((sets >> at & 1) << to for at, to in enumerate(each)) for each in board.symmetries]
        )
        self._to_least = self._images.argmin(axis=0)
        self._in_mills = np.bitwise_or.reduce(
            [(sets & mill == mill) * mill for mill in board.mills]
        )
        self._removable = np.array([rules.removable(each) for each in range(len(sets))])

        # And these, for each number of pieces in hand.
        self._positions: list[Integers] = []
        self._scores: list[Scores] = []
        for in_hand in hands:
            tables = [
                self._grid(table).ravel() for table in self.tables if table.in_hand == in_hand
            ]
            self._positions.append(np.sort(np.concatenate(tables)))
            self._scores.append(self._solved(in_hand))

    def score(self, position: Position) -> int:
        if position.count(position.turn) < FEWEST_PIECES:
            return LOST
        in_hand = position.white_hand + position.black_hand
        return int(self._scores[in_hand][self._index(in_hand, position.mover, position.other)])

    def scores(self, table: Table) -> Scores:
        """Return a table's scores, laid out as those of nine men's morris are."""
        places = self._positions[table.in_hand].searchsorted(self._grid(table))
        return self._scores[table.in_hand][places]

    def rows(self, table: Table) -> Integers:
        return np.flatnonzero((self._sizes == table.other) & (self._to_least == 0))

    def _grid(self, table: Table) -> Integers:
        movers = self._sets[self._sizes == table.mover]
        return np.array(
            [row << MOST_POINTS | movers[movers & row == 0] for row in self.rows(table)]
        )

    def _index(self, in_hand: int, mover: int | Integers, other: int | Integers) -> Any:
        symmetry = self._to_least[other]
        turned = self._images[symmetry, other] << MOST_POINTS | self._images[symmetry, mover]
        return self._positions[in_hand].searchsorted(turned)

    def _solved(self, in_hand: int) -> Scores:
        """Solve the positions with this many in hand: placing in one pass, moving a ply a pass."""
        left = max(0, in_hand - 1)
        parents, movers, others = map(np.concatenate, zip(*self._moves(in_hand), strict=True))
        wins = self._sizes[movers] + (left + 1) // 2 < FEWEST_PIECES
        at_once = np.full(len(self._positions[in_hand]), LOST, np.int8)
        at_once[parents[wins]] = WON
        parents, children = parents[~wins], self._index(left, movers[~wins], others[~wins])

        after = self._scores[left] if in_hand else np.zeros_like(at_once)
        while True:
            scores = at_once.copy()
            np.maximum.at(scores, parents, ((after > 0) - after)[children])
            if in_hand or np.array_equal(scores, after):
                return scores
            after = scores

    def _moves(self, in_hand: int) -> Iterator[tuple[Integers, Integers, Integers]]:
        """Yield batches of moves: the index before each, and both sides' sets after it."""
        board = self.rules.board
        others, movers = np.divmod(self._positions[in_hand], 1 << MOST_POINTS)
        goes_on = (self._in_mills[others] == 0) | (not self.rules.mill_wins)
        for target in board.points:
            is_open = goes_on & ((movers | others) >> target & 1 == 0)
            sources = [1 << point for point in points_in(board.neighbours[target])]
            for source in [0] if in_hand else sources:
                parents = np.flatnonzero(is_open & (movers & source == source))
                moved, waiting = movers[parents] ^ source | 1 << target, others[parents]
                victims = self._removable[waiting] * (self._in_mills[moved] >> target & 1)
                for removed in (0, *(1 << point for point in board.points)):
                    is_legal = victims & removed != 0 if removed else victims == 0
                    yield parents[is_legal], waiting[is_legal] ^ removed, moved[is_legal]
