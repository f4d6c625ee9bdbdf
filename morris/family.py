"""The related games. Each overrides only what differs from nine men's morris."""

from collections.abc import Iterator, Sequence

from morris.board import STANDARD_BOARD, Board, PointSet
from morris.errors import ErrorCode
from morris.rules import FEWEST_PIECES, Move, Position, Reason, Rules, Side


class ThreeMens(Rules):
    """Three men's morris, or tapatan in the Philippines. The first mill wins."""

    name = "three"
    board = Board(3, spokes=("a3 b2 c1", "b3 b2 b1", "c3 b2 a1", "c2 b2 a2"))
    pieces, flies_with, mill_wins = 3, 0, True

    def removable(self, pieces: PointSet) -> PointSet:
        return 0

    def why_lost(self, position: Position) -> Reason | None:
        return Reason.MILL if self.board.in_mills(position.other) else None


class SixMens(Rules):
    name = "six"
    board = Board(5, spokes=("c5 c4", "e3 d3", "c1 c2", "a3 b3"))
    pieces, flies_with = 6, 0


class Lasker(Rules):
    """Lasker morris, in which a side with pieces in hand may place one or slide."""

    name = "lasker"
    pieces, places_first = 10, False


class TwelveMens(Rules):
    name = "twelve"
    board = Board(7, (*STANDARD_BOARD.spokes, "a7 b6 c5", "g7 f6 e5", "g1 f2 e3", "a1 b2 c3"))
    pieces = 12


class Morabaraba(TwelveMens):
    """A piece may not go from the mill that it has just closed straight back into another."""

    name = "morabaraba"
    bars_returns = True

    def no_mill_limit(self, position: Position) -> int | None:
        has_three = any(position.count(side) == FEWEST_PIECES for side in Side)
        return 10 if has_three else self.no_mill

    def steps(self, position: Position) -> Iterator[Move]:
        barred = position.barred(position.turn)
        return (step for step in super().steps(position) if step != barred)

    def play(self, position: Position, move: Move) -> Position:
        after = super().play(position, move)
        back = None if move.source is None else Move(move.target, move.source)
        returns = {position.turn: back, after.turn: position.barred(after.turn)}
        bars = {
            side: step if step and self.joins_mills(after.pieces(side), step) else None
            for side, step in returns.items()
        }
        return after._replace(white_bar=bars[Side.WHITE], black_bar=bars[Side.BLACK])

    def times_seen(self, positions: Sequence[Position]) -> int:
        return super().times_seen([position.unbarred() for position in positions])

    def _step_fault(self, position: Position, move: Move) -> ErrorCode | None:
        is_barred = move._replace(removed=None) == position.barred(position.turn)
        fault = super()._step_fault(position, move)
        return fault or (ErrorCode.BARRED_RETURN if is_barred else None)


FAMILY: dict[str, type[Rules]] = {
    game.name: game for game in (Rules, ThreeMens, SixMens, Lasker, TwelveMens, Morabaraba)
}
