"""The solution as a player."""

from random import Random
from typing import NamedTuple

from morris.engine.casual import pick
from morris.engine.slices import SearchInfo
from morris.game import Game
from morris.rules import Move, Position
from morris.tools.solver.solution import Solution

NOISE = 0.15
"""How far chance may lift one trap's share of losing replies above another's."""


class PerfectPlayer(NamedTuple):
    """Wins as fast as it can and loses as slowly. In a draw it leaves the most losing replies.

    Without distances it hurries a win with removals and placements, and sets traps in a loss.
    """

    solution: Solution

    def choose(self, game: Game, seed: int) -> SearchInfo:
        rng = Random(f"traps {seed} {len(game.moves)}")
        scores = self.solution.move_scores(game.position)
        best = max(scores.values())
        moves = [move for move, score in scores.items() if score == best]
        if best == 1:
            rng.shuffle(moves)
            return SearchInfo(max(moves, key=lambda m: (m.removed is not None, m.source is None)))
        if best not in (0, -1):
            return SearchInfo(pick(moves, rng))
        return SearchInfo(
            max(moves, key=lambda move: self._danger(game.position, move) + NOISE * rng.random())
        )

    def _danger(self, position: Position, move: Move) -> float:
        """Return the share of the replies to a move that throw their result away."""
        results = self.solution.move_results(self.solution.rules.play(position, move)).values()
        best = max(results, default=None)
        return sum(result is not best for result in results) / max(1, len(results))
