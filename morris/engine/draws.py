"""When the computer agrees to a draw, and when it offers one."""

from morris.engine.levels import DEFAULT_LEVEL, LAST_PLAIN_LEVEL
from morris.game import Game
from morris.rules import Side, quiet_turns

QUIET_PLIES = 10
NODE_LIMIT = 1_000
BETTER = 0.6
"""The expected score from which the computer would rather play on."""

FIRST_OFFERING_LEVEL = 5
PLIES_BETWEEN_OFFERS = 24
OFFER_NODE_LIMIT = 4_000


def accepts_draw(game: Game, side: Side, level: int = DEFAULT_LEVEL) -> bool:
    """Tell whether the computer accepts a draw: the game has been quiet, and it is not ahead."""
    position, recent = game.position, game.moves[-QUIET_PLIES:]
    has_hand = position.white_hand or position.black_hand
    is_placing = has_hand and any(move.source is None for move in recent)
    if is_placing or len(recent) < QUIET_PLIES or game.outcome():
        return False
    if any(move.removed is not None for move in recent):
        return False
    if level <= LAST_PLAIN_LEVEL:
        closing = position.turn is side and game.rules.threats(position, side)
        return position.count(side) <= position.count(side.opponent) and not closing
    return _expectation(game, side, NODE_LIMIT) < BETTER


def offers_draw(game: Game, side: Side, level: int) -> bool:
    """Tell whether the computer offers a draw, as it does now and then in quiet, level play."""
    quiet = quiet_turns(game.positions)
    # Of two plies in a row, one is the computer's.
    is_due = quiet >= PLIES_BETWEEN_OFFERS and quiet % PLIES_BETWEEN_OFFERS < 2
    if level < FIRST_OFFERING_LEVEL or not is_due or game.position.turn is side or game.outcome():
        return False
    return 1 - BETTER < _expectation(game, side, OFFER_NODE_LIMIT) < BETTER


def _expectation(game: Game, side: Side, node_limit: int) -> float:
    # Imported here, so that the default level starts without them.
    from morris.engine.analysis import Analyst
    from morris.engine.slices import finished

    (best,) = finished(Analyst(game.rules).rate(game, node_limit))
    return best.expectation if game.position.turn is side else 1 - best.expectation
