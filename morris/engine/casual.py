"""The two easiest levels, which look one move ahead and need no data."""

from collections.abc import Callable
from random import Random

from morris.game import Game
from morris.rules import PIECES, Move, Side

SEES_OWN_MILL = 0.4
SEES_THREAT = 0.1


def pick(moves: list[Move], rng: Random) -> Move:
    """Pick a move at random. Unlike `choice`, `random()` repeats across Python versions."""
    return moves[int(rng.random() * len(moves))]


def pick_idly(moves: list[Move], rng: Random) -> Move:
    return pick(_placements_first(moves), rng)


def mill_moves(game: Game, moves: list[Move]) -> list[Move]:
    """Return the moves that close a mill and so take a piece or win the game."""
    if game.rules.mill_wins:
        return [move for move in moves if game.rules.closes_mill(game.position.mover, move)]
    return [move for move in moves if move.removed is not None]


def beginner_move(game: Game, moves: list[Move], rng: Random) -> Move:
    """Choose level 1's move: attentive until the first removal, and often careless after it.

    With the same care all game, it would be too hard for a beginner or no match at all for level 2.
    In a small game the first mill decides too much, so there it is careless from the start.
    """
    rules, position = game.rules, game.position
    if rules.pieces >= PIECES and all(position.count(side) == rules.pieces for side in Side):
        return _attentive_move(game, moves, rng)
    mills = mill_moves(game, moves)
    if mills and rng.random() < SEES_OWN_MILL:
        return pick(mills, rng)
    if rules.threats(position, position.turn.opponent) and rng.random() < SEES_THREAT:
        return pick_idly(_safest(game, moves), rng)
    return pick_idly(moves, rng)


def casual_move(game: Game, moves: list[Move], rng: Random) -> Move:
    """Choose level 2's move: close a mill, or else leave the other side the fewest to close."""
    if mills := mill_moves(game, moves):
        safest = _safest(game, mills)
        return pick(_best(safest, lambda move: _victim_worth(game, move)), rng)
    return pick_idly(_safest(game, moves), rng)


def _attentive_move(game: Game, moves: list[Move], rng: Random) -> Move:
    """Play as level 2, but favour crossing points. Without flying, that would win too often."""
    if mill_moves(game, moves) or not game.rules.flying:
        return casual_move(game, moves, rng)
    safest, neighbours = _placements_first(_safest(game, moves)), game.rules.board.neighbours
    return pick(_best(safest, lambda move: neighbours[move.target].bit_count()), rng)


def _placements_first(moves: list[Move]) -> list[Move]:
    """Return the placements among these moves, or all the moves if none is a placement."""
    return [move for move in moves if move.source is None] or moves


def _best(moves: list[Move], merit: Callable[[Move], int]) -> list[Move]:
    merits = [merit(move) for move in moves]
    highest = max(merits)
    return [move for move, found in zip(moves, merits, strict=True) if found == highest]


def _safest(game: Game, moves: list[Move]) -> list[Move]:
    """Return the moves that leave the other side the fewest points on which to close a mill."""

    def safety(move: Move) -> int:
        after = game.rules.play(game.position, move)
        return -len({step.target for step in game.rules.threats(after, after.turn)})

    return _best(moves, safety)


def _victim_worth(game: Game, move: Move) -> int:
    """Score the piece that a move removes, by its partners on open lines and its room to move."""
    if move.removed is None:
        return 0
    position, board = game.position, game.rules.board
    partners = sum(
        (position.other & mill).bit_count()
        for mill in board.mills_through[move.removed]
        if not position.mover & mill
    )
    return 2 * partners + (board.neighbours[move.removed] & game.rules.empty(position)).bit_count()
