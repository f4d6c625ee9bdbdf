"""Look positions up in the solved tables."""

from abc import ABC, abstractmethod
from pathlib import Path

from morris.engine.values import LOST, Result, Value, backed_up, value_of
from morris.rules import DEFAULT_RULES, FEWEST_PIECES, PIECES, Move, Position, Rules
from morris.tools.solver.index import ROW_SHIFT, Sets, column_of, shared_index
from morris.tools.solver.machine import kernel
from morris.tools.solver.tables import UNKEPT, Scores, Table, read_table, tables_with


def table_of(position: Position) -> Table:
    in_hand = position.white_hand + position.black_hand
    return Table(in_hand, position.mover.bit_count(), position.other.bit_count())


NO_DRAWS = Rules(repetitions=10**6, turn_limit=10**6)
"""The rules under which the solution's values hold, and so those to measure against it."""


class SolvedGame(ABC):
    """Exact values, without the rules that draw a long game."""

    rules: Rules
    tables: list[Table]

    @abstractmethod
    def score(self, position: Position) -> int:
        """Return the mover's score, the signed byte of `morris.engine.values`: higher is better."""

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


class Solution(SolvedGame):
    """Nine men's morris with flying, from a folder of tables."""

    rules = DEFAULT_RULES

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        hands = [in_hand for in_hand in range(2 * PIECES + 1) if in_hand not in UNKEPT]
        self.tables = [table for in_hand in hands for table in tables_with(in_hand)]
        self._opened: dict[Table, Scores] = {}

    def scores(self, table: Table) -> Scores:
        if table not in self._opened:
            self._opened[table] = read_table(self.folder, table, here_and_there=True)
        return self._opened[table]

    def score(self, position: Position) -> int:
        if position.count(position.turn) < FEWEST_PIECES:
            return LOST
        table, index = table_of(position), shared_index()
        if table.in_hand in UNKEPT:
            return max(self.move_scores(position).values())
        scores = self.scores(table)
        return _look_up(index.homes, index.ranks, scores, position.mover, position.other)


@kernel
def _look_up(homes: Sets, ranks: Sets, scores: Scores, mover: int, other: int) -> int:
    home = homes[other]
    return int(scores[home >> ROW_SHIFT, column_of(ranks, other, mover, home & 15)])
