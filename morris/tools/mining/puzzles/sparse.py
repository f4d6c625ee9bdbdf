"""Endings with few pieces, which sensible games seldom reach."""

from collections.abc import Iterator
from random import Random

from morris.board import STANDARD_BOARD, Point, point_set, points_in
from morris.engine.values import Result
from morris.game import Game
from morris.rules import Position, Side
from morris.tools.solver.solution import Solution

BALANCES = ((3, 3), (3, 7), (5, 4), (5, 5), (6, 4), (6, 4), (7, 4), (7, 4), (8, 4), (7, 5))
"""The pieces of the side to move, and of the other."""
LONGEST = 31
CLOSENESS = 6
"""A huddle grows at one of this many free points, taken from those next to its first pieces."""


def endings(solution: Solution, seed: int) -> Iterator[Game]:
    """Yield endless endings from random positions: short wins played out, and draws unplayed."""
    rng = Random(seed)
    while True:
        own, other = rng.choice(BALANCES)
        points = rng.choice((_scattered, _huddled))(own + other, rng)
        sides, turn = (point_set(points[other:]), point_set(points[:other])), rng.choice(list(Side))
        white, black = sides if turn is Side.WHITE else reversed(sides)
        game = Game(start=Position(white, black, turn, 0, 0))
        result, plies = solution.value(game.position)
        if result is Result.DRAW:
            yield game
        elif result is Result.WIN and plies and plies <= LONGEST:
            while not game.outcome():
                scores = solution.move_scores(game.position)
                best = max(scores.values())
                game.play(rng.choice(sorted(move for move in scores if scores[move] == best)))
            yield game


def _scattered(count: int, rng: Random) -> list[Point]:
    return rng.sample(STANDARD_BOARD.points, count)


def _huddled(count: int, rng: Random) -> list[Point]:
    """Pick points that each lie next to an earlier one, so that the last hem the first in."""
    points = [rng.choice(STANDARD_BOARD.points)]
    while len(points) < count:
        beside = (each for at in points for each in points_in(STANDARD_BOARD.neighbours[at]))
        near = [each for each in beside if each not in points]
        points.append(rng.choice(near[:CLOSENESS]))
    return points
