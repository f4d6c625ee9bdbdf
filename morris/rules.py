"""Positions, the moves that are legal in them, and playing one."""

from collections.abc import Iterator
from enum import StrEnum
from typing import NamedTuple

from morris.board import (
    EVERY_POINT,
    NEIGHBOURS,
    Point,
    PointSet,
    completes_mill,
    in_mills,
    points_in,
)
from morris.errors import ErrorCode

PIECES = 9
FEWEST_PIECES = 3


class Side(StrEnum):
    WHITE = "white"
    BLACK = "black"

    @property
    def opponent(self) -> "Side":
        return Side.BLACK if self is Side.WHITE else Side.WHITE


class Phase(StrEnum):
    PLACING = "placing"
    MOVING = "moving"
    FLYING = "flying"


class Move(NamedTuple):
    """A whole turn. A placement has no source."""

    source: Point | None
    target: Point
    removed: Point | None = None


class Position(NamedTuple):
    white: PointSet = 0
    black: PointSet = 0
    turn: Side = Side.WHITE
    white_hand: int = PIECES
    black_hand: int = PIECES

    @property
    def mover(self) -> PointSet:
        """The pieces of the side to move."""
        return self.pieces(self.turn)

    @property
    def other(self) -> PointSet:
        """The pieces of the side that waits."""
        return self.pieces(self.turn.opponent)

    @property
    def empty(self) -> PointSet:
        return EVERY_POINT ^ self.white ^ self.black

    def pieces(self, side: Side) -> PointSet:
        return self.white if side is Side.WHITE else self.black

    def hand(self, side: Side) -> int:
        return self.white_hand if side is Side.WHITE else self.black_hand

    def count(self, side: Side) -> int:
        """The pieces that a side has left, board and hand together."""
        return self.pieces(side).bit_count() + self.hand(side)

    def phase(self, side: Side, *, flying: bool = True) -> Phase:
        if self.hand(side):
            return Phase.PLACING
        return Phase.FLYING if flying and self.count(side) == FEWEST_PIECES else Phase.MOVING


START = Position()


def removable(pieces: PointSet) -> PointSet:
    """Pieces in a mill are safe, unless there are no others."""
    return pieces & ~in_mills(pieces) or pieces


def closes_mill(pieces: PointSet, move: Move) -> bool:
    staying = pieces if move.source is None else pieces & ~(1 << move.source)
    return completes_mill(staying, move.target)


def steps(position: Position, *, flying: bool = True) -> Iterator[Move]:
    """Every placement, slide or flight of the side to move, short of its removal."""
    phase, empty = position.phase(position.turn, flying=flying), position.empty
    if phase is Phase.PLACING:
        yield from (Move(None, target) for target in points_in(empty))
        return
    for source in points_in(position.mover):
        targets = empty if phase is Phase.FLYING else empty & NEIGHBOURS[source]
        yield from (Move(source, target) for target in points_in(targets))


def legal_moves(position: Position, *, flying: bool = True) -> list[Move]:
    """The moves of the side to move; none once it has lost."""
    if position.count(position.turn) < FEWEST_PIECES:
        return []
    mover, victims = position.mover, points_in(removable(position.other))
    moves: list[Move] = []
    for step in steps(position, flying=flying):
        if victims and closes_mill(mover, step):
            moves += (Move(step.source, step.target, victim) for victim in victims)
        else:
            moves.append(step)
    return moves


def play(position: Position, move: Move) -> Position:
    """The position after a move that is known to be legal."""
    mover, other = position.mover | 1 << move.target, position.other
    placed = move.source is None
    if move.source is not None:
        mover ^= 1 << move.source
    if move.removed is not None:
        other ^= 1 << move.removed
    if position.turn is Side.WHITE:
        return Position(mover, other, Side.BLACK, position.white_hand - placed, position.black_hand)
    return Position(other, mover, Side.WHITE, position.white_hand, position.black_hand - placed)


def threats(position: Position, side: Side, *, flying: bool = True) -> list[Move]:
    """The steps by which a side would close a mill if it were its turn."""
    pieces = position.pieces(side)
    own_turn = position._replace(turn=side)
    return [step for step in steps(own_turn, flying=flying) if closes_mill(pieces, step)]


def why_illegal(position: Position, move: Move, *, flying: bool = True) -> ErrorCode | None:
    """The code of the first rule that a move breaks, if it breaks one."""
    return _step_fault(position, move, flying) or _removal_fault(position, move)


def _step_fault(position: Position, move: Move, flying: bool) -> ErrorCode | None:
    phase = position.phase(position.turn, flying=flying)
    if move.source is None:
        if phase is not Phase.PLACING:
            return ErrorCode.HAND_EMPTY
    elif phase is Phase.PLACING:
        return ErrorCode.MUST_PLACE
    elif not position.mover >> move.source & 1:
        return ErrorCode.NOT_YOUR_PIECE
    if not position.empty >> move.target & 1:
        return ErrorCode.POINT_TAKEN
    adjacent = move.source in points_in(NEIGHBOURS[move.target])
    return ErrorCode.NOT_ADJACENT if phase is Phase.MOVING and not adjacent else None


def _removal_fault(position: Position, move: Move) -> ErrorCode | None:
    closes = closes_mill(position.mover, move)
    if move.removed is None:
        return ErrorCode.MUST_REMOVE if closes and position.other else None
    if not closes:
        return ErrorCode.NO_MILL
    if not position.other >> move.removed & 1:
        return ErrorCode.NOTHING_TO_REMOVE
    return None if removable(position.other) >> move.removed & 1 else ErrorCode.PROTECTED


def perft(position: Position, depth: int, *, flying: bool = True) -> int:
    """The number of move sequences of this length."""
    if depth == 0:
        return 1
    moves = legal_moves(position, flying=flying)
    if depth == 1:
        return len(moves)
    return sum(perft(play(position, move), depth - 1, flying=flying) for move in moves)
