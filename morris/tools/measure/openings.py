"""Openings of known value, for matches against the solution."""

from collections.abc import Iterator
from itertools import count

from morris.engine.values import Result
from morris.game import Game
from morris.rules import Side
from morris.tools.measure.matches import Opening, random_opening
from morris.tools.solver.games import sensible_games
from morris.tools.solver.solution import SolvedGame


def drawn_openings(solution: SolvedGame, numbers: range) -> Iterator[Opening]:
    """Yield two random placements that keep the draw, with the first player's side alternating."""
    for number in numbers:
        games = (random_opening(seed, 2, solution.rules) for seed in count(number, 1 << 20))
        game = next(each for each in games if not solution.score(each.position))
        yield Opening(game, Side.BLACK if number % 2 else Side.WHITE, number)


def won_openings(solution: SolvedGame, numbers: range) -> Iterator[Opening]:
    """Yield sensible games up to their first won position, with the first player as the winner."""
    for number in numbers:
        won = (_when_won(solution, each) for each in sensible_games(solution, number))
        game = next(filter(None, won))
        yield Opening(game, game.position.turn, number)


def _when_won(solution: SolvedGame, game: Game) -> Game | None:
    """Cut a game at its first won position, unless that win is short or passes the turn limit."""
    for ply, position in enumerate(game.positions):
        result, plies = solution.value(position)
        if result is Result.WIN and plies:
            fits = game.rules.pieces + 1 < plies <= game.rules.turn_limit - ply
            return game.after(ply) if fits else None
    return None
