"""Positions and moves, and the rules that say which moves are legal and when a game ends."""

from collections.abc import Iterator, Sequence
from enum import StrEnum
from itertools import takewhile
from typing import ClassVar, NamedTuple

from morris.board import (
    POINT_NAMES,
    RING,
    STANDARD_BOARD,
    STANDARD_GRID,
    Board,
    Point,
    PointSet,
    points_in,
)
from morris.errors import ErrorCode, MorrisError, check_type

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
    grid: int = STANDARD_GRID
    """The grid of its board, which gives the points their names."""

    def __str__(self) -> str:
        names = POINT_NAMES[self.grid]
        source = "" if self.source is None else f"{names[self.source]}-"
        removal = "" if self.removed is None else f"x{names[self.removed]}"
        return source + names[self.target] + removal

    def __repr__(self) -> str:
        grid = "" if self.grid == STANDARD_GRID else f" on {self.grid}x{self.grid}"
        return f"<Move {self}{grid}>"


class Reason(StrEnum):
    TWO_PIECES = "two-pieces"
    BLOCKED = "blocked"
    MILL = "mill"
    FULL_BOARD = "full-board"
    REPETITION = "repetition"
    NO_MILL = "no-mill"
    TURN_LIMIT = "turn-limit"
    RESIGNATION = "resignation"
    AGREEMENT = "agreement"
    TIME = "time"


class Outcome(NamedTuple):
    """How a game ended. A draw has no winner."""

    winner: Side | None
    reason: Reason


class Position(NamedTuple):
    white: PointSet = 0
    black: PointSet = 0
    turn: Side = Side.WHITE
    white_hand: int = PIECES
    black_hand: int = PIECES
    grid: int = STANDARD_GRID
    white_bar: Move | None = None
    black_bar: Move | None = None

    def __str__(self) -> str:
        points = range(len(POINT_NAMES[self.grid]))
        marks = "".join(
            "W" if self.white >> point & 1 else "B" if self.black >> point & 1 else "."
            for point in points
        )
        rings = "/".join(marks[first : first + RING] for first in points[::RING])
        return f"{rings} {self.turn[0]} {self.white_hand} {self.black_hand}"

    @property
    def mover(self) -> PointSet:
        """The pieces of the side to move."""
        return self.white if self.turn == Side.WHITE else self.black

    @property
    def other(self) -> PointSet:
        """The pieces of the side that waits."""
        return self.black if self.turn == Side.WHITE else self.white

    def pieces(self, side: Side) -> PointSet:
        return self.white if side == Side.WHITE else self.black

    def hand(self, side: Side) -> int:
        return self.white_hand if side == Side.WHITE else self.black_hand

    def count(self, side: Side) -> int:
        """Count the pieces that a side has left, board and hand together."""
        return self.pieces(side).bit_count() + self.hand(side)

    def barred(self, side: Side) -> Move | None:
        """Return the step that this side may not take on its next turn, as in Morabaraba."""
        return self.white_bar if side == Side.WHITE else self.black_bar

    def unbarred(self) -> "Position":
        """Return the position without its barred steps, which a repetition ignores."""
        has_bars = self.white_bar or self.black_bar
        return self._replace(white_bar=None, black_bar=None) if has_bars else self


def quiet_turns(positions: Sequence[Position]) -> int:
    """Count the turns since the last placement or removal."""
    last = _material(positions[-1])
    return sum(1 for _ in takewhile(lambda each: _material(each) == last, reversed(positions))) - 1


def _material(position: Position) -> tuple[int, int]:
    return (position.white | position.black).bit_count(), position.white_hand + position.black_hand


class _HouseRules(NamedTuple):
    flying: bool = True
    repetitions: int = 3
    turn_limit: int = 200
    no_mill: int | None = None
    """So many turns without a placement or a removal draw the game."""


class Rules(_HouseRules):
    """Nine men's morris. The fields are the house rules, which players choose.

    A related game is a subclass, which sets the class attributes and overrides what differs.
    """

    name: ClassVar[str] = "nine"
    board: ClassVar[Board] = STANDARD_BOARD
    pieces: ClassVar[int] = PIECES
    flies_with: ClassVar[int] = FEWEST_PIECES
    """The count of pieces at which a side flies, or 0 in a game without flying."""
    places_first: ClassVar[bool] = True
    """Whether a side must empty its hand before it may slide."""
    mill_wins: ClassVar[bool] = False
    bars_returns: ClassVar[bool] = False
    """Whether its positions can have a `barred` step."""

    # As mere tuples, two games with the same house rules would be equal.
    def __eq__(self, other: object) -> bool:
        return type(self) is type(other) and super().__eq__(other)

    def __ne__(self, other: object) -> bool:
        return not self == other

    __hash__ = _HouseRules.__hash__

    @property
    def start(self) -> Position:
        return Position(white_hand=self.pieces, black_hand=self.pieces, grid=self.board.grid)

    def empty(self, position: Position) -> PointSet:
        if position.grid != self.board.grid:
            raise MorrisError(ErrorCode.OTHER_BOARD, text=str(position))
        return self.board.every_point ^ position.white ^ position.black

    def phase(self, position: Position, side: Side) -> Phase:
        if position.hand(side):
            return Phase.PLACING
        flies = self.flying and position.count(side) == self.flies_with
        return Phase.FLYING if flies else Phase.MOVING

    def must_place(self, position: Position) -> bool:
        return self.places_first and position.hand(position.turn) > 0

    def hands_fit(self, position: Position) -> bool:
        """Tell whether placing in turn can leave these hands, with this side to move."""
        lead = 1 if position.turn is Side.BLACK and position.black_hand else 0
        return position.black_hand - position.white_hand == lead or not self.places_first

    def removable(self, pieces: PointSet) -> PointSet:
        """Return the pieces that a mill may remove: those outside mills, or all if none is."""
        return pieces & ~self.board.in_mills(pieces) or pieces

    def closes_mill(self, pieces: PointSet, move: Move) -> bool:
        staying = pieces if move.source is None else pieces & ~(1 << move.source)
        return self.board.completes_mill(staying, move.target)

    def joins_mills(self, pieces: PointSet, step: Move) -> bool:
        """Tell whether a step leaves one mill to close another."""
        in_mills = self.board.in_mills(pieces)
        leaves = step.source is not None and bool(in_mills >> step.source & 1)
        return leaves and self.closes_mill(pieces, step)

    def steps(self, position: Position) -> Iterator[Move]:
        """Yield every placement, slide or flight of the side to move, without its removal."""
        phase, empty = self.phase(position, position.turn), self.empty(position)
        grid = self.board.grid
        if phase is Phase.PLACING:
            yield from [Move(None, target, None, grid) for target in points_in(empty)]
        if not self.must_place(position):
            for source in points_in(position.mover):
                targets = empty if phase is Phase.FLYING else empty & self.board.neighbours[source]
                yield from [Move(source, target, None, grid) for target in points_in(targets)]

    def threats(self, position: Position, side: Side) -> list[Move]:
        """Return the steps by which a side would close a mill if it were its turn."""
        pieces, own_turn = position.pieces(side), position._replace(turn=Side(side))
        return [step for step in self.steps(own_turn) if self.closes_mill(pieces, step)]

    def legal_moves(self, position: Position) -> list[Move]:
        """Return the legal moves of the side to move, which has none once it has lost."""
        check_type(position, Position, "a Position, such as game.position")
        if self.why_lost(position):
            return []
        mover, victims = position.mover, points_in(self.removable(position.other))
        moves: list[Move] = []
        for step in self.steps(position):
            if victims and self.closes_mill(mover, step):
                moves += (Move(step.source, step.target, victim, step.grid) for victim in victims)
            else:
                moves.append(step)
        return moves

    def play(self, position: Position, move: Move) -> Position:
        """Return the position after a move, without checking that the move is legal."""
        mover, other = position.mover | 1 << move.target, position.other
        white_hand, black_hand = position.white_hand, position.black_hand
        placed, grid = move.source is None, position.grid
        if move.source is not None:
            mover ^= 1 << move.source
        if move.removed is not None:
            other ^= 1 << move.removed
        if position.turn == Side.WHITE:
            return Position(mover, other, Side.BLACK, white_hand - placed, black_hand, grid)
        return Position(other, mover, Side.WHITE, white_hand, black_hand - placed, grid)

    def why_lost(self, position: Position) -> Reason | None:
        """Return why the side to move has lost, other than by being blocked, or None."""
        return Reason.TWO_PIECES if position.count(position.turn) < FEWEST_PIECES else None

    def defeat(self, position: Position) -> Outcome | None:
        """Return the outcome if the side to move has lost, or None. Draws are not considered."""
        is_blocked = self.empty(position) and not any(self.steps(position))
        reason = self.why_lost(position) or (Reason.BLOCKED if is_blocked else None)
        return Outcome(position.turn.opponent, reason) if reason else None

    def no_mill_limit(self, position: Position) -> int | None:
        """Return how many turns without a placement or a removal draw the game, or None."""
        return self.no_mill

    def no_mill_turns_left(self, positions: Sequence[Position]) -> int | None:
        """Return the turns left until a draw for want of a placement or a removal, or None."""
        limit = self.no_mill_limit(positions[-1])
        return limit and max(0, limit - quiet_turns(positions))

    def times_seen(self, positions: Sequence[Position]) -> int:
        """Count how often the last of these positions has stood, that time included."""
        return positions.count(positions[-1])

    def outcome(self, positions: Sequence[Position]) -> Outcome | None:
        """Return how a game with these positions has ended, or None. The last one decides."""
        if lost := self.defeat(positions[-1]):
            return lost
        if not self.empty(positions[-1]):
            return Outcome(None, Reason.FULL_BOARD)
        if self.times_seen(positions) >= self.repetitions:
            return Outcome(None, Reason.REPETITION)
        if self.no_mill_turns_left(positions) == 0:
            return Outcome(None, Reason.NO_MILL)
        return Outcome(None, Reason.TURN_LIMIT) if len(positions) > self.turn_limit else None

    def why_illegal(self, position: Position, move: Move) -> ErrorCode | None:
        """Return the code of the first rule that a move breaks, or None."""
        return self._step_fault(position, move) or self._removal_fault(position, move)

    def perft(self, position: Position, depth: int) -> int:
        """Count the move sequences of this length."""
        if depth == 0:
            return 1
        moves = self.legal_moves(position)
        if depth == 1:
            return len(moves)
        return sum(self.perft(self.play(position, move), depth - 1) for move in moves)

    def _step_fault(self, position: Position, move: Move) -> ErrorCode | None:
        phase = self.phase(position, position.turn)
        if move.source is None:
            if phase is not Phase.PLACING:
                return ErrorCode.HAND_EMPTY
        elif self.must_place(position):
            return ErrorCode.MUST_PLACE
        elif not position.mover >> move.source & 1:
            return ErrorCode.NOT_YOUR_PIECE
        if not self.empty(position) >> move.target & 1:
            return ErrorCode.POINT_TAKEN
        if move.source is None or phase is Phase.FLYING:
            return None
        adjacent = self.board.neighbours[move.source] >> move.target & 1
        return None if adjacent else ErrorCode.NOT_ADJACENT

    def _removal_fault(self, position: Position, move: Move) -> ErrorCode | None:
        closes = self.closes_mill(position.mover, move)
        if move.removed is None:
            return ErrorCode.MUST_REMOVE if closes and self.removable(position.other) else None
        if not closes:
            return ErrorCode.NO_MILL
        if self.mill_wins or not position.other >> move.removed & 1:
            return ErrorCode.NOTHING_TO_REMOVE
        return None if self.removable(position.other) >> move.removed & 1 else ErrorCode.PROTECTED


DEFAULT_RULES = Rules()
