"""The solution as a player, and openings of known value for matches against it."""

from collections.abc import Iterator
from itertools import count
from random import Random
from typing import NamedTuple

from morris.arena.matches import Opening, random_opening
from morris.engine.casual import pick
from morris.engine.levels import SearchInfo
from morris.engine.values import Result
from morris.game import Game
from morris.rules import Move, Position, Side
from morris.solver.games import sensible_games
from morris.solver.solution import SolvedGame

NOISE = 0.15
"""How far chance may lift one trap's share of losing replies above another's."""


class PerfectPlayer(NamedTuple):
    """Wins as fast as it can and loses as slowly. In a draw it leaves the most losing replies."""

    solution: SolvedGame

    def choose(self, game: Game, seed: int) -> SearchInfo:
        rng = Random(f"traps {seed} {len(game.moves)}")
        scores = self.solution.move_scores(game.position)
        best = max(scores.values())
        moves = [move for move, score in scores.items() if score == best]
        if best:
            return SearchInfo(pick(moves, rng))
        return SearchInfo(
            max(moves, key=lambda move: self._danger(game.position, move) + NOISE * rng.random())
        )

    def _danger(self, position: Position, move: Move) -> float:
        replies = self.solution.move_scores(self.solution.rules.play(position, move)).values()
        return sum(score < 0 for score in replies) / len(replies)


def drawn_openings(solution: SolvedGame, numbers: range) -> Iterator[Opening]:
    """Two random placements that keep the draw, with the first player on each side in turn."""
    for number in numbers:
        games = (random_opening(seed, 2, solution.rules) for seed in count(number, 1 << 20))
        game = next(each for each in games if not solution.score(each.position))
        yield Opening(game, Side.BLACK if number % 2 else Side.WHITE, number)


def won_openings(solution: SolvedGame, numbers: range) -> Iterator[Opening]:
    """The first won position of a sensible game, with the first player on the winning side."""
    for number in numbers:
        won = (_when_won(solution, each) for each in sensible_games(solution, number))
        game = next(filter(None, won))
        yield Opening(game, game.position.turn, number)


def _when_won(solution: SolvedGame, game: Game) -> Game | None:
    """Only a win that is not short, and that best play finishes within the turn limit."""
    for ply, position in enumerate(game.positions):
        result, plies = solution.value(position)
        if result is Result.WIN and plies:
            fits = game.rules.pieces + 1 < plies <= game.rules.turn_limit - ply
            return game.after(ply) if fits else None
    return None
