"""The two easiest levels, which look one move ahead and need no data."""

from collections.abc import Callable
from random import Random

from morris.board import MILLS_THROUGH, NEIGHBOURS
from morris.game import Game
from morris.rules import Move, Position, play, threats

SEES_OWN_MILL = 0.65
SEES_THREAT = 0.35


def pick(moves: list[Move], chance: Random) -> Move:
    """Only `random()` is promised to repeat across Python versions, so `choice` is not used."""
    return moves[int(chance.random() * len(moves))]


def beginner_move(game: Game, chance: Random) -> Move:
    """Level 1 wants mills and blocks like anyone, but often fails to notice them."""
    moves = game.legal_moves()
    mills = [move for move in moves if move.removed is not None]
    if mills and chance.random() < SEES_OWN_MILL:
        return pick(mills, chance)
    threatened = threats(game.position, game.position.turn.opponent, flying=game.rules.flying)
    if threatened and chance.random() < SEES_THREAT:
        return pick(_safest(game, moves), chance)
    return pick(moves, chance)


def casual_move(game: Game, chance: Random) -> Move:
    """Level 2 closes a mill if it can, and otherwise leaves the other side none to close."""
    moves = game.legal_moves()
    if mills := [move for move in moves if move.removed is not None]:
        safest = _safest(game, mills)
        return pick(_best(safest, lambda move: _victim_worth(game.position, move)), chance)
    return pick(_safest(game, moves), chance)


def _best(moves: list[Move], merit: Callable[[Move], int]) -> list[Move]:
    merits = [merit(move) for move in moves]
    highest = max(merits)
    return [move for move, found in zip(moves, merits, strict=True) if found == highest]


def _safest(game: Game, moves: list[Move]) -> list[Move]:
    """The moves that leave the other side the fewest points on which to close a mill."""

    def safety(move: Move) -> int:
        after = play(game.position, move)
        return -len({step.target for step in threats(after, after.turn, flying=game.rules.flying)})

    return _best(moves, safety)


def _victim_worth(position: Position, move: Move) -> int:
    """A piece is worth taking for its partners on open lines, and for its room to move."""
    assert move.removed is not None
    partners = sum(
        (position.other & mill).bit_count()
        for mill in MILLS_THROUGH[move.removed]
        if not position.mover & mill
    )
    return 2 * partners + (NEIGHBOURS[move.removed] & position.empty).bit_count()
