"""When the computer agrees to a draw."""

from morris.engine.levels import DEFAULT_LEVEL, LAST_PLAIN_LEVEL
from morris.game import Game
from morris.rules import Side

QUIET_PLIES = 10
NODE_LIMIT = 1_000
BETTER = 0.6
"""The share of a point from which it would rather play on."""


def accepts_draw(game: Game, side: Side, level: int = DEFAULT_LEVEL) -> bool:
    """Once the placing is over, nothing has been removed for a while, and it stands no better."""
    position, recent = game.position, game.moves[-QUIET_PLIES:]
    if position.white_hand or position.black_hand or len(recent) < QUIET_PLIES or game.outcome():
        return False
    if any(move.removed is not None for move in recent):
        return False
    if level <= LAST_PLAIN_LEVEL:
        closing = position.turn is side and game.rules.threats(position, side)
        return position.count(side) <= position.count(side.opponent) and not closing
    # Imported here, so that the default level starts without them.
    from morris.engine.analysis import Analyst
    from morris.engine.slices import finished

    (best,) = finished(Analyst(game.rules).rate(position, NODE_LIMIT))
    return (best.expectation if position.turn is side else 1 - best.expectation) < BETTER
