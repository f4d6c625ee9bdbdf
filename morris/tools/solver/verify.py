"""Check the tables against the plain rules, which share no move generator with the solver."""

from collections.abc import Iterator
from random import Random

from morris.board import STANDARD_BOARD, Board, point_set
from morris.engine.values import LOST, value_of
from morris.rules import Position, Side
from morris.tools.solver.solution import Solution
from morris.tools.solver.tables import Table


def random_position(table: Table, rng: Random, board: Board = STANDARD_BOARD) -> Position:
    points = rng.sample(board.points, table.mover + table.other)
    mover, other = point_set(points[: table.mover]), point_set(points[table.mover :])
    if table.hand > table.other_hand:
        return Position(other, mover, Side.BLACK, table.other_hand, table.hand, board.grid)
    return Position(mover, other, Side.WHITE, table.hand, table.other_hand, board.grid)


def inconsistent(solution: Solution, table: Table, samples: int, seed: int) -> Iterator[Position]:
    """Yield sampled positions whose stored value doesn't follow from those after their moves."""
    rng, rules = Random(f"{seed} {solution.folder.file(table).name}"), solution.rules
    for _ in range(samples):
        position = random_position(table, rng, rules.board)
        without_moves = LOST if rules.empty(position) else 0
        best = max(solution.move_scores(position).values(), default=without_moves)
        if not solution.folder.has_distances(table):
            best = value_of(best).result
        if solution.score(position) != best:
            yield position
