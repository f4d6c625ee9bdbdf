"""Games of sound play with a few subtle slips, which the review finds hardest to judge.

The players count material and mobility, as most programs do. So the games owe nothing to the nets
that the review is measured with, and stay the same when those are trained anew.
"""

from random import Random

from morris.engine.analysis import Analyst
from morris.engine.evaluation import SLIDE, Evaluator
from morris.engine.parts import parts_for
from morris.engine.slices import finished
from morris.game import Game
from morris.rules import DEFAULT_RULES, Move, Position
from morris.tools.measure.matches import random_opening
from morris.tools.solver.solution import Solution

LONGEST_GAME = 60
FEWEST_SLIPS, MOST_SLIPS = 2, 5
NODE_LIMIT, MULTIPV = 400, 6
"""The players' shallow search."""
LIKED = 3 * SLIDE
"""The players' search likes the moves that it scores this near to its best."""
SUBTLE_PLIES = 35
"""A slip is subtle if the win that it gives up or allows is at least this long."""
SLIP_CHANCE = 0.6
"""The chance that a subtle slip is made, where the search likes one."""


def strong_game(solution: Solution, seed: int, *, cut_off: bool = False) -> Game:
    """Play a game of sound moves, but for a few subtle slips that a shallow search likes.

    A game that is cut off ends with its last slip, so that no later play gives that away.
    """
    rng = Random(f"strong {seed}")
    while True:
        game, slipped = _played(solution, rng)
        if slipped:
            return game.after(slipped[-1]) if cut_off else game


def _played(solution: Solution, rng: Random) -> tuple[Game, list[int]]:
    """Play one game, and return it with the turns of its slips, if it has any."""
    game = random_opening(rng.getrandbits(32), plies=2)
    parts = parts_for(game.rules)._replace(evaluator=Evaluator(game.rules.board))
    analyst, slipped = Analyst(game.rules, parts), list[int]()
    most_slips = rng.randint(FEWEST_SLIPS, MOST_SLIPS)
    while len(game.moves) < LONGEST_GAME and not game.outcome():
        position, keeping = game.position, solution.keeping_moves(game.position)
        liked = _liked(analyst, position)
        slips = [m for m in liked if m not in keeping and _is_subtle(solution, position, m)]
        if slips and len(slipped) < most_slips and rng.random() < SLIP_CHANCE:
            game.play(slips[0])
            slipped.append(len(game.moves))
        else:
            sound = [move for move in liked if move in keeping]
            game.play(rng.choice(sound or _liked(analyst, position, keeping)))
    return game, slipped


def _liked(analyst: Analyst, position: Position, among: list[Move] | None = None) -> list[Move]:
    ratings = finished(analyst.rate(position, NODE_LIMIT, MULTIPV, among=among))
    return [rating.move for rating in ratings if ratings[0].score - rating.score <= LIKED]


def _is_subtle(solution: Solution, position: Position, slip: Move) -> bool:
    distances = (
        solution.value(each).plies for each in (position, DEFAULT_RULES.play(position, slip))
    )
    return all(plies >= SUBTLE_PLIES for plies in distances if plies is not None)
