"""The search's move generator: the rules again, on packed positions, for speed."""

from collections.abc import Sequence
from functools import cache, lru_cache

from morris.board import Board, Point, PointSet, points_in
from morris.engine.packed import (
    BAR_BITS,
    BARS,
    HAND_MASK,
    SIDE_MASK,
    Key,
    packed_bar,
    pieces,
    unpacked_bar,
)
from morris.engine.values import Result
from morris.rules import FEWEST_PIECES, Move, Rules

_HAND = SIDE_MASK + 1
"""A bit beyond the board, which stands for the source of a placement."""


class MoveGenerator:
    def __init__(self, rules: Rules) -> None:
        self._rules, board = rules, rules.board
        self._flies_with = rules.flies_with if rules.flying else 0
        self._places_first, self._every_point = rules.places_first, board.every_point
        self._everywhere = [_arrival(board, point) for point in board.points]
        self._slides = {
            1 << point: [self._everywhere[to] for to in points_in(board.neighbours[point])]
            for point in board.points
        }

        @lru_cache(maxsize=1024)
        def victims(pieces: PointSet) -> list[PointSet]:
            return [1 << point for point in points_in(rules.removable(pieces))] or [0]

        self._victims = victims

    def ending(self, key: Key) -> Result | None:
        """Return the mover's result if the game is over. A blocked mover is not detected here."""
        if (key & SIDE_MASK).bit_count() + (key >> 48 & HAND_MASK) < FEWEST_PIECES:
            return Result.LOSS
        return Result.DRAW if (key | key >> 24) & SIDE_MASK == self._every_point else None

    def successors(self, key: Key) -> Sequence[list[Key]]:
        """Return the positions after each move, in groups with equal counts and `ending`."""
        mover, other, hands = key & SIDE_MASK, key >> 24 & SIDE_MASK, key >> 48
        if not hands:
            return self._after(mover, other, other, mover, mover.bit_count() == self._flies_with)
        hand, waiting = hands & HAND_MASK, other | hands >> 4 << 48
        if not hand:
            return self._after(mover, other, waiting, mover, mover.bit_count() == self._flies_with)
        placed = self._after(mover, other, waiting | hand - 1 << 52, _HAND, anywhere=True)
        if self._places_first:
            return placed
        return placed + self._after(mover, other, waiting | hand << 52, mover, anywhere=False)

    def _after(
        self, mover: PointSet, other: PointSet, waiting: Key, sources: PointSet, anywhere: bool
    ) -> tuple[list[Key], list[Key]]:
        """Return the positions after moves from these sources: the quiet ones, and the mills."""
        taken, quiet, mills = mover | other, [], []
        everywhere, slides = self._everywhere, self._slides
        while sources:
            source = sources & -sources
            sources ^= source
            staying = mover & ~source
            for target, in_line, closing in everywhere if anywhere else slides[source]:
                if taken & target:
                    continue
                after = (staying | target) << 24 | waiting
                if staying & in_line in closing and other:
                    mills += [after ^ victim for victim in self._victims(other)]
                else:
                    quiet.append(after)
        return quiet, mills


class FirstMillGenerator(MoveGenerator):
    """The move generator for a game that the first mill wins."""

    def ending(self, key: Key) -> Result | None:
        return Result.LOSS if self._rules.board.in_mills(pieces(key)[1]) else None


class BarringGenerator(MoveGenerator):
    """The move generator for a game that bars a step straight back from one mill into another."""

    def successors(self, key: Key) -> Sequence[list[Key]]:
        other_bar, own_bar = divmod(key >> BARS, 1 << BAR_BITS)
        quiet, mills = super().successors(key & (1 << BARS) - 1)
        if other_bar:
            quiet = [after | other_bar << BARS for after in quiet]
        barring = []
        for after in mills:
            step = _step(key & SIDE_MASK, after >> 24 & SIDE_MASK)
            if step.source is None:
                barring.append(after)
            elif packed_bar(step) != own_bar:
                barring.append(after | self._bars(after, step, other_bar) << BARS)
        return quiet, barring

    def _bars(self, after: Key, step: Move, other_bar: int) -> int:
        """Return both sides' barred steps after a mill, whose removal may lift the other's."""
        (other, moved), joins_mills = pieces(after), self._rules.joins_mills
        back = Move(step.target, step.source or 0)
        kept = other_bar if other_bar and joins_mills(other, unpacked_bar(other_bar)) else 0
        return kept | packed_bar(back if joins_mills(moved, back) else None) << BAR_BITS


@cache
def movegen_for(rules: Rules) -> MoveGenerator:
    if rules.mill_wins:
        return FirstMillGenerator(rules)
    return BarringGenerator(rules) if rules.bars_returns else MoveGenerator(rules)


def _step(before: PointSet, after: PointSet) -> Move:
    left, reached = before & ~after, after & ~before
    return Move(left.bit_length() - 1 if left else None, reached.bit_length() - 1)


def _arrival(board: Board, point: Point) -> tuple[PointSet, PointSet, set[PointSet]]:
    """Return a point, the others on its lines, and the subsets of those that make it a mill."""
    in_line = sum(mill ^ 1 << point for mill in board.mills_through[point])
    subsets = [0]
    for other in points_in(in_line):
        subsets += [subset | 1 << other for subset in subsets]
    return 1 << point, in_line, {each for each in subsets if board.completes_mill(each, point)}
