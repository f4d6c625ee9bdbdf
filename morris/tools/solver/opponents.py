"""The solution as a player."""

from random import Random
from typing import NamedTuple

from morris.engine.casual import pick
from morris.engine.slices import SearchInfo
from morris.game import Game
from morris.rules import Move, Position
from morris.tools.solver.solution import SolvedGame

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
