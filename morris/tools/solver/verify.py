"""Check the tables against the plain rules, which share no move generator with the solver."""

from collections.abc import Iterator
from random import Random

from morris.board import STANDARD_BOARD, Board, point_set
from morris.engine.values import LOST
from morris.rules import Position, Side
from morris.tools.solver.solution import SolvedGame
from morris.tools.solver.tables import Table


def random_position(table: Table, rng: Random, board: Board = STANDARD_BOARD) -> Position:
    points = rng.sample(board.points, table.mover + table.other)
    mover, other = point_set(points[: table.mover]), point_set(points[table.mover :])
    hand = table.in_hand // 2
    if table.in_hand % 2:
        return Position(other, mover, Side.BLACK, hand, hand + 1, board.grid)
    return Position(mover, other, Side.WHITE, hand, hand, board.grid)


def inconsistent(solution: SolvedGame, table: Table, samples: int, seed: int) -> Iterator[Position]:
    """Yield sampled positions whose stored value doesn't follow from those after their moves."""
    rng = Random(f"{seed} {table.name}")
    for _ in range(samples):
        position = random_position(table, rng, solution.rules.board)
        if solution.score(position) != max(solution.move_scores(position).values(), default=LOST):
            yield position
