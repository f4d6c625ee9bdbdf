"""Games by players who are sensible but fallible: the source of exams and puzzles."""

from collections.abc import Iterator
from random import Random

from morris.game import Game
from morris.rules import Move, Position
from morris.tools.solver.solution import Solution

LONGEST_GAME = 100
PIECE_WORTH = 6
"""A piece's worth, in slides."""


def sensible_games(solution: Solution, seed: int) -> Iterator[Game]:
    """Yield endless games, each with its own chance that a move is chosen by `_heuristic` alone."""
    rules, rng = solution.rules, Random(seed)
    while True:
        game, fallibility = Game(rules=rules), rng.uniform(0.05, 0.5)
        while len(game.moves) < LONGEST_GAME and (moves := game.legal_moves()):
            if rng.random() > fallibility:
                moves = _sound_moves(solution, game.position)
            game.play(max(moves, key=lambda move: _heuristic(game, move) + rng.gauss()))
        yield game


def _sound_moves(solution: Solution, position: Position) -> list[Move]:
    """Return the best-scoring moves or, in a loss, those that hold out nearly as long."""
    scores = solution.move_scores(position)
    best = max(scores.values())
    return [move for move, score in scores.items() if score >= (best - 3 if best < 0 else best)]


def _heuristic(game: Game, move: Move) -> float:
    """Score a move as a club player sees it at once: a piece won, a mill allowed, and room."""
    rules, position = game.rules._replace(flying=False), game.position
    after = rules.play(position, move)
    sliding = after._replace(white_hand=0, black_hand=0)
    own_room, other_room = (
        len(list(rules.steps(sliding._replace(turn=side)))) for side in (position.turn, after.turn)
    )
    gain = (move.removed is not None) - bool(game.rules.threats(after, after.turn))
    return PIECE_WORTH * gain + own_room - other_room
