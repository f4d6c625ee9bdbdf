"""Short wins, proved by trying every move. It needs no data, and never guesses.

Like the solution, it ignores repetition, the no-mill count and the turn limit. No position repeats
on the way to a quickest win, where each position is nearer the end than the last.
"""

from functools import cache, partial, reduce
from operator import or_

from morris.board import Board, PointSet
from morris.engine.packed import Key, key_of
from morris.engine.slices import SLICE, Sliced
from morris.rules import FEWEST_PIECES, Move, Phase, Position, Rules


class Prover:
    """Proves short wins. It remembers its proofs, and counts the nodes that it has generated."""

    def __init__(self, rules: Rules) -> None:
        self._rules = rules
        self._third_points = cache(partial(_third_points, rules.board))
        self._beside = cache(rules.board.beside)
        self.nodes = 0
        self._next_pause = SLICE
        self._known: dict[tuple[Key, int], bool] = {}

    def winning_move(self, position: Position, plies: int) -> Sliced[Move | None]:
        """Return a move that wins within this many plies, itself included, or None."""
        if plies < 1 or not self._could_win(position, plies):
            return None
        for move in self._ordered_moves(position):
            if (yield from self.wins_with(position, move, plies)):
                return move
        return None

    def wins_with(self, position: Position, move: Move, plies: int) -> Sliced[bool]:
        """Tell whether this move wins within this many plies, against every defence."""
        after = self._rules.play(position, move)
        if self._rules.defeat(after):
            return True
        if plies < 3 or not self._rules.empty(after):
            return False
        return (yield from self.escape(after, plies - 1)) is None

    def escape(self, position: Position, plies: int) -> Sliced[Move | None]:
        """Return a move that avoids defeat for this many plies, or None."""
        for move in self._ordered_moves(position):
            if not (yield from self._wins(self._rules.play(position, move), plies - 1)):
                return move
        return None

    def longest_defence(self, position: Position, plies: int) -> Sliced[Move]:
        """Return the move that holds out longest, for a side beaten within this many plies."""
        for survived in range(plies - 2, 0, -2):
            if move := (yield from self.escape(position, survived)):
                return move
        return self._ordered_moves(position)[0]

    def _wins(self, position: Position, plies: int) -> Sliced[bool]:
        if self.nodes >= self._next_pause:
            self._next_pause = self.nodes + SLICE
            yield
        key = key_of(position), plies
        if key not in self._known:
            self._known[key] = (yield from self.winning_move(position, plies)) is not None
        return self._known[key]

    def _ordered_moves(self, position: Position) -> list[Move]:
        """Order the moves to settle a line soonest: mills, then blocks, then by room gained."""
        moves = self._rules.legal_moves(position)
        self.nodes += len(moves)
        mover, other = position.mover, position.other
        gaps = self._third_points(other)

        def promise(move: Move) -> tuple[bool, int, int]:
            source, target, removed, _ = move
            moved = mover ^ 1 << target if source is None else mover ^ 1 << source ^ 1 << target
            left = other if removed is None else other ^ 1 << removed
            room = self._room(moved, left) - self._room(left, moved)
            return removed is not None, gaps >> target & 1, room

        return sorted(moves, key=promise, reverse=True)

    def _room(self, pieces: PointSet, others: PointSet) -> int:
        """Count the empty points beside these pieces."""
        return (self._beside(pieces) & ~(pieces | others)).bit_count()

    def _could_win(self, position: Position, plies: int) -> bool:
        """Tell whether counting pieces and room leaves a win possible in this many plies."""
        rules, opponent = self._rules, position.turn.opponent
        if plies < 3 and not self._third_points(position.mover) & rules.empty(position):
            # With no mill to close, the move must fill the one point that the other side has left.
            slides = rules.phase(position, opponent) is Phase.MOVING
            return slides and self._room(position.other, position.mover) <= 1
        own_moves, spare = (plies + 1) // 2, position.count(opponent) - FEWEST_PIECES
        return own_moves > spare or own_moves > position.hand(opponent)


def _third_points(board: Board, pieces: PointSet) -> PointSet:
    """Return the points that would complete a mill with two of these pieces."""
    gaps = (mill & ~pieces for mill in board.mills if (mill & pieces).bit_count() == 2)
    return reduce(or_, gaps, 0)
