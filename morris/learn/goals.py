"""What a lesson or a basic puzzle asks. A goal accepts each move that meets it, or says why not."""

from collections.abc import Callable
from typing import NamedTuple

from morris.board import STANDARD_BOARD, PointSet, point_set
from morris.rules import DEFAULT_RULES, Move, Position

_DIAGONALS = [point_set((corner, corner + 8, corner + 16)) for corner in (0, 2, 4, 6)]


class Slip(NamedTuple):
    """Why a move misses a goal: the points that its words speak of, and the reply that shows it."""

    code: str
    points: PointSet = 0
    reply: Move | None = None


Goal = Callable[[Position, Move], Slip | None]


def any_move(position: Position, move: Move) -> Slip | None:
    return None


def two_in_line(position: Position, move: Move) -> Slip | None:
    if _gaps(DEFAULT_RULES.play(position, move)):
        return None
    if any(line & position.mover for line in STANDARD_BOARD.mills_through[move.target]):
        return Slip("line-blocked")
    return Slip("diagonal" if _on_diagonal(position, move) else "apart")


def close_mill(position: Position, move: Move) -> Slip | None:
    if move.removed is not None:
        return None
    closing = next(iter(DEFAULT_RULES.threats(position, position.turn)), None)
    pair = _partners(position.mover, closing) if closing else 0
    if move.source is not None and pair >> move.source & 1:
        return Slip("left-the-line", pair)
    return Slip("diagonal") if _on_diagonal(position, move) == 2 else Slip("no-mill", pair)


def block(position: Position, move: Move) -> Slip | None:
    after = DEFAULT_RULES.play(position, move)
    mills = [reply for reply in DEFAULT_RULES.legal_moves(after) if reply.removed is not None]
    if not mills:
        return None
    reply = max(mills, key=lambda mill: mill.removed == move.target)
    return Slip("not-blocked", 1 << reply.target, reply)


def take_threatening(position: Position, move: Move) -> Slip | None:
    if move.removed is None:
        return close_mill(position, move)
    slip = block(position, move)
    return slip and slip._replace(code="wrong-piece")


def open_safely(position: Position, move: Move) -> Slip | None:
    mill = STANDARD_BOARD.in_mills(position.mover)
    if move.source is None or not mill >> move.source & 1:
        return Slip("not-opened", mill)
    reply = _reply_that_stops_every_mill(DEFAULT_RULES.play(position, move))
    return reply and Slip("shut-out", reply=reply)


def two_threats(position: Position, move: Move) -> Slip | None:
    after = DEFAULT_RULES.play(position, move)
    if not _gaps(after):
        return Slip("no-threat")
    reply = _reply_that_stops_every_mill(after)
    return reply and Slip("one-threat", reply=reply)


def shut_in(position: Position, move: Move) -> Slip | None:
    after = DEFAULT_RULES.play(position, move)
    if DEFAULT_RULES.defeat(after):
        return None
    return Slip("still-free", reply=DEFAULT_RULES.legal_moves(after)[0])


def _gaps(after: Position) -> list[Move]:
    """Return the steps with which the side that has just moved threatens a mill."""
    return DEFAULT_RULES.threats(after, after.turn.opponent)


def _reply_that_stops_every_mill(position: Position) -> Move | None:
    for reply in DEFAULT_RULES.legal_moves(position):
        if not DEFAULT_RULES.threats(DEFAULT_RULES.play(position, reply), position.turn.opponent):
            return reply
    return None


def _partners(pieces: PointSet, closing: Move) -> PointSet:
    """Return the pieces with which a step makes its mill."""
    staying = _staying(pieces, closing)
    pairs = (line & staying for line in STANDARD_BOARD.mills_through[closing.target])
    return next(pair for pair in pairs if pair.bit_count() == 2)


def _on_diagonal(position: Position, move: Move) -> int:
    """Count the mover's pieces that only seem to be in line with this one, corner to corner."""
    diagonal = next((points for points in _DIAGONALS if points >> move.target & 1), 0)
    return (diagonal & _staying(position.mover, move)).bit_count()


def _staying(pieces: PointSet, move: Move) -> PointSet:
    return pieces if move.source is None else pieces ^ 1 << move.source
