"""Games of sound play with a few subtle slips, which the review finds hardest to judge."""

from random import Random

from morris.arena.matches import random_opening
from morris.engine.analysis import Analyst
from morris.engine.evaluation import LOGIT
from morris.engine.parts import Parts
from morris.engine.slices import finished
from morris.game import Game
from morris.solver.solution import Solution

LONGEST_GAME = 60
FEWEST_SLIPS, MOST_SLIPS = 2, 5
NODE_LIMIT, MULTIPV = 300, 6
"""The players' shallow search."""
SUBTLE = 2 * LOGIT
"""A slip is subtle if that search scores it this near to its best move."""
SLIP_CHANCE = 0.5
"""That a subtle slip is made where there is one."""
EVAL_NOISE = 2 * LOGIT
"""Among sound moves. Without it a game would seldom stray to where a slip is subtle."""


def strong_game(solution: Solution, parts: Parts, seed: int, *, cut_off: bool = False) -> Game:
    """Every move keeps the result, but for a few slips that a shallow search likes.

    A game that is cut off ends with its last slip, so that no later play gives that away.
    """
    rng = Random(f"strong {seed}")
    while True:
        game, slipped = _played(solution, parts, rng)
        if slipped:
            return game.after(slipped[-1]) if cut_off else game


def _played(solution: Solution, parts: Parts, rng: Random) -> tuple[Game, list[int]]:
    """A game, and the turns of its slips."""
    game = random_opening(rng.getrandbits(32), plies=2)
    analyst, slipped = Analyst(game.rules, parts), list[int]()
    most_slips = rng.randint(FEWEST_SLIPS, MOST_SLIPS)
    while len(game.moves) < LONGEST_GAME and not game.outcome():
        keeping = solution.keeping_moves(game.position)
        ratings = finished(analyst.rate(game.position, NODE_LIMIT, MULTIPV))
        liked = [each.move for each in ratings if ratings[0].score - each.score <= SUBTLE]
        slips = [move for move in liked if move not in keeping]
        if slips and len(slipped) < most_slips and rng.random() < SLIP_CHANCE:
            game.play(slips[0])
            slipped.append(len(game.moves))
        else:
            sound = {each.move: each.score for each in ratings if each.move in keeping}
            noisy = {move: score + rng.gauss(0, EVAL_NOISE) for move, score in sound.items()}
            game.play(max(noisy, key=noisy.__getitem__, default=keeping[0]))
    return game, slipped
