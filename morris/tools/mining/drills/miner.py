"""Find positions that are worth playing out, and say how hard each is."""

from collections.abc import Iterator
from functools import cache
from math import log2
from random import Random

import numpy as np

from morris.board import STANDARD_BOARD, transformed
from morris.coach.choices import Choice
from morris.engine.packed import pieces
from morris.engine.values import Result, score_of
from morris.game import Game
from morris.learn.drills import Drill, moves_to_hold
from morris.rules import DEFAULT_RULES, Move, Position, Side
from morris.tools.solver.opponents import PerfectPlayer
from morris.tools.solver.solution import Solution
from morris.tools.solver.tables import Table

FEWEST_MOVES = 4
MOST_KEEPING = 0.5
"""The share of the first moves that may keep the goal."""
LEAST_DIFFICULTY = 2
THREAT_MOVES = range(2, 11)
"""In a drill to hold, the other side would win in this many moves if it were its turn."""
MOST_TRIES = 200_000


class Miner:
    """Finds drills, of which no two are alike under symmetry."""

    def __init__(self, solution: Solution, rng: Random) -> None:
        self._solution, self._rng = solution, rng
        self._met: set[str] = set()
        self.difficulty = cache(self._difficulty)

    def wins(self, mover: int, other: int, moves: int) -> Iterator[Drill]:
        won = self._won(Table(mover, other), range(moves, moves + 1))
        return filter(self._is_worth_playing, (Drill(each, 2 * moves - 1) for each in won))

    def holds(self, mover: int, other: int) -> Iterator[Drill]:
        """Yield draws that are hard to hold, made by giving the move to the loser of a win."""
        for won in self._won(Table(other, mover), THREAT_MOVES):
            drill = Drill(won._replace(white=won.black, black=won.white), None)
            if self._solution.score(drill.position) == 0 and self._is_worth_playing(drill):
                yield drill

    def _won(self, table: Table, moves: range) -> Iterator[Position]:
        """Yield random positions that White wins in one of these counts of moves."""
        keys = self._solution.keys_by_sides(table).ravel()
        scores = self._solution.scores(keys)
        lowest, highest = score_of(2 * moves[-1] - 1), score_of(2 * moves[0] - 1)
        cells = np.flatnonzero((scores >= lowest) & (scores <= highest))
        for cell in self._rng.sample(range(len(cells)), min(len(cells), MOST_TRIES)):
            symmetry = self._rng.choice(STANDARD_BOARD.symmetries)
            white, black = (transformed(side, symmetry) for side in pieces(int(keys[cells[cell]])))
            yield Position(white, black, Side.WHITE, 0, 0)

    def _is_worth_playing(self, drill: Drill) -> bool:
        """Tell whether a drill is new, most first moves go wrong, and care alone won't solve it."""
        results = self._solution.move_results(drill.position)
        keeping = sum(result is drill.goal for result in results.values())
        if len(results) < FEWEST_MOVES or keeping > MOST_KEEPING * len(results):
            return False
        # A mill at once would make it a drill of another balance. Three seldom beat four without.
        can_take = any(move.removed is not None for move in results)
        if (can_take and drill.balance != "4-3") or drill.id in self._met:
            return False
        self._met.add(drill.id)
        return self.difficulty(drill) >= LEAST_DIFFICULTY

    def _difficulty(self, drill: Drill) -> float:
        """Return the bits of luck that a careful player who sees one move ahead needs to succeed.

        In a win only the quickest moves count as right, since the others may go round in circles.
        """
        game, perfect, bits = Game(start=drill.position), PerfectPlayer(self._solution), 0.0
        while not game.outcome() and (drill.goal is Result.WIN or moves_to_hold(game)):
            if game.position.turn is drill.position.turn:
                scores = self._solution.move_scores(game.position)
                best = max(scores.values())
                right = {move for move, score in scores.items() if score == best}
                bits += log2(len(right | careful_moves(game.position, list(scores))) / len(right))
            game.play(perfect.choose(game, 0).move)
        return bits


def careful_moves(position: Position, moves: list[Move]) -> set[Move]:
    """Return the moves that close a mill, or else those that allow none, or else all."""
    choices = [Choice(DEFAULT_RULES, position, move) for move in moves]
    mills = {choice.move for choice in choices if choice.takes}
    return mills or {choice.move for choice in choices if not choice.allows} or set(moves)
