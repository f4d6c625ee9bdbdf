"""Short wins, proved by trying every move. It needs no data, and never guesses.

Like the solution, it knows the default rules without repetition or turn limit. Neither can
matter on the way to a quickest win, where each position is nearer the end than the last.
"""

from collections.abc import Generator
from functools import lru_cache, reduce
from operator import or_
from typing import TypeVar

from morris.board import MILLS, NEIGHBOURS, PointSet, points_in
from morris.game import defeat
from morris.rules import FEWEST_PIECES, Move, Position, legal_moves, play

T = TypeVar("T")
Sliced = Generator[None, None, T]
"""Work that pauses now and then, so that the page can cancel it, and returns its answer."""

SLICE = 400


class Prover:
    """Remembers what it has proved, and counts the positions that it has looked at."""

    def __init__(self) -> None:
        self.positions = 0
        self._next_pause = SLICE
        self._known: dict[tuple[Position, int], bool] = {}

    def winning_move(self, position: Position, plies: int) -> Sliced[Move | None]:
        """A move that wins within this many plies, itself included."""
        if plies < 1 or not _could_win(position, plies):
            return None
        for move in self._promising_first(position):
            if (yield from self.wins_with(position, move, plies)):
                return move
        return None

    def wins_with(self, position: Position, move: Move, plies: int) -> Sliced[bool]:
        """Whether this move wins within this many plies, against every defence."""
        after = play(position, move)
        if defeat(after):
            return True
        return plies >= 3 and (yield from self.escape(after, plies - 1)) is None

    def escape(self, position: Position, plies: int) -> Sliced[Move | None]:
        """A move with which the side to move is not beaten within this many plies."""
        for move in self._promising_first(position):
            if not (yield from self._wins(play(position, move), plies - 1)):
                return move
        return None

    def longest_defence(self, position: Position, plies: int) -> Sliced[Move]:
        """The move that holds out longest, for a side that is beaten within this many plies."""
        for survived in range(plies - 2, 0, -2):
            if move := (yield from self.escape(position, survived)):
                return move
        return self._promising_first(position)[0]

    def _wins(self, position: Position, plies: int) -> Sliced[bool]:
        if self.positions >= self._next_pause:
            self._next_pause = self.positions + SLICE
            yield
        key = position, plies
        if key not in self._known:
            self._known[key] = (yield from self.winning_move(position, plies)) is not None
        return self._known[key]

    def _promising_first(self, position: Position) -> list[Move]:
        """Mills, then blocks, then the moves that gain most room: these settle a line soonest."""
        moves = legal_moves(position)
        self.positions += len(moves)
        mover, other = position.mover, position.other
        gaps = _third_points(other)

        def promise(move: Move) -> tuple[bool, int, int]:
            source, target, removed = move
            moved = mover ^ 1 << target if source is None else mover ^ 1 << source ^ 1 << target
            left = other if removed is None else other ^ 1 << removed
            room = _room(moved, left) - _room(left, moved)
            return removed is not None, gaps >> target & 1, room

        return sorted(moves, key=promise, reverse=True)


@lru_cache(maxsize=4096)
def _third_points(pieces: PointSet) -> PointSet:
    """The points whose line has these pieces on its other two."""
    return reduce(or_, (mill & ~pieces for mill in MILLS if (mill & pieces).bit_count() == 2), 0)


@lru_cache(maxsize=4096)
def _beside(pieces: PointSet) -> PointSet:
    return reduce(or_, (NEIGHBOURS[point] for point in points_in(pieces)), 0)


def _room(pieces: PointSet, others: PointSet) -> int:
    """How many empty points lie beside these pieces."""
    return (_beside(pieces) & ~(pieces | others)).bit_count()


def _could_win(position: Position, plies: int) -> bool:
    """False where a count alone shows that there is no time to win."""
    opponent = position.turn.opponent
    spare = position.count(opponent) - FEWEST_PIECES
    if plies < 3 and not _third_points(position.mover) & position.empty:
        # With no mill to close, the move must fill the one point that the other side has left.
        slides = spare > 0 and not position.hand(opponent)
        return slides and _room(position.other, position.mover) <= 1
    own_moves = (plies + 1) // 2
    return own_moves > spare or own_moves > position.hand(opponent)
