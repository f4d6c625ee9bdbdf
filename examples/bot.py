"""A bot that looks one move ahead. Try it with `morris match examples/bot.py 1`."""

import random

import morris


def choose_move(game: morris.Game) -> morris.Move:
    return max(game.legal_moves(), key=lambda move: score(game, move) + random.random())


def score(game: morris.Game, move: morris.Move) -> int:
    """Like a win or a removal, and dislike each mill that the other side could close next."""
    game.play(move)
    outcome, replies = game.outcome(), game.legal_moves()
    game.undo()
    if outcome and outcome.winner:
        return 100
    mills = {reply.target for reply in replies if reply.removed is not None}
    return 3 * (move.removed is not None) - 2 * len(mills)
