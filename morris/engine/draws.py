"""When the computer agrees to a draw."""

from morris.engine.levels import DEFAULT_LEVEL
from morris.game import Game
from morris.rules import Side, threats

QUIET_TURNS = 10


def accepts_draw(game: Game, side: Side, level: int = DEFAULT_LEVEL) -> bool:
    """Once the placing is over, nothing has been removed for a while, and it stands no better."""
    position, recent = game.position, game.moves[-QUIET_TURNS:]
    if position.white_hand or position.black_hand or len(recent) < QUIET_TURNS:
        return False
    if any(move.removed is not None for move in recent):
        return False
    about_to_close = threats(position, side, flying=game.rules.flying) and position.turn is side
    return position.count(side) <= position.count(side.opponent) and not about_to_close
