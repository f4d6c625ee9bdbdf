"""Openings of known value, for matches against the solution."""

from collections.abc import Iterator
from itertools import count, pairwise

from morris.engine.values import Result
from morris.game import Game
from morris.rules import Side
from morris.tools.measure.matches import Opening, random_opening
from morris.tools.solver.games import sensible_games
from morris.tools.solver.solution import Solution


def drawn_openings(solution: Solution, numbers: range) -> Iterator[Opening]:
    """Yield two random placements that keep the draw, with the first player's side alternating."""
    for number in numbers:
        games = (random_opening(seed, 2, solution.rules) for seed in count(number, 1 << 20))
        game = next(each for each in games if not solution.score(each.position))
        yield Opening(game, Side.BLACK if number % 2 else Side.WHITE, number)


def won_openings(solution: Solution, numbers: range) -> Iterator[Opening]:
    """Yield sensible games up to their first slip into a loss, with the first player to win."""
    for number in numbers:
        won = (_when_won(solution, each) for each in sensible_games(solution, number))
        game = next(filter(None, won))
        yield Opening(game, game.position.turn, number)


def _when_won(solution: Solution, game: Game) -> Game | None:
    """Cut a game at its first slip into a loss, unless that is short or passes the turn limit."""
    values = map(solution.value, game.positions)
    for ply, (before, (result, plies)) in enumerate(pairwise(values), 1):
        if result is Result.WIN and before.result is not Result.LOSS:
            fits = not plies or game.rules.pieces + 1 < plies <= game.rules.turn_limit - ply
            return game.after(ply) if fits else None
    return None
