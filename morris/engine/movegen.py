"""The search's move generator: the rules again, on packed positions, for speed."""

from functools import lru_cache

from morris.board import Board, Point, PointSet, points_in
from morris.engine.packed import SIDE_MASK, Key
from morris.rules import FEWEST_PIECES, Rules

_HAND = SIDE_MASK + 1
"""Stands for the source of a placement."""


class MoveGenerator:
    def __init__(self, rules: Rules) -> None:
        board = rules.board
        self._flies_with = rules.flies_with if rules.flying else 0
        self._everywhere = [_arrival(board, point) for point in board.points]
        self._slides = {
            1 << point: [self._everywhere[to] for to in points_in(board.neighbours[point])]
            for point in board.points
        }

        @lru_cache(maxsize=1024)
        def victims(pieces: PointSet) -> list[PointSet]:
            return [1 << point for point in points_in(rules.removable(pieces))]

        self._victims = victims

    def has_lost(self, key: Key) -> bool:
        """Whether the mover has too few pieces. One that is blocked has no successors instead."""
        return (key & SIDE_MASK).bit_count() + ((key >> 48) + 1) // 2 < FEWEST_PIECES

    def successors(self, key: Key) -> tuple[list[Key], list[Key]]:
        """The positions after the quiet moves, and after the removals, unless `has_lost`."""
        in_hand, mover, other = key >> 48, key & SIDE_MASK, key >> 24 & SIDE_MASK
        taken, quiet, removals = mover | other, [], []
        anywhere = in_hand or mover.bit_count() == self._flies_with
        waiting, sources = (other | in_hand - 1 << 48, _HAND) if in_hand else (other, mover)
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
                    removals += [after ^ victim for victim in self._victims(other)]
                else:
                    quiet.append(after)
        return quiet, removals


def _arrival(board: Board, point: Point) -> tuple[PointSet, PointSet, set[PointSet]]:
    """A point, the others on its lines, and each set of those with which it closes a mill."""
    in_line = sum(mill ^ 1 << point for mill in board.mills_through[point])
    subsets = [0]
    for other in points_in(in_line):
        subsets += [subset | 1 << other for subset in subsets]
    return 1 << point, in_line, {each for each in subsets if board.completes_mill(each, point)}
