"""What a player can see on the board: of a position, and of a move as far as its replies."""

from functools import cached_property, lru_cache

from morris.board import PointSet, point_set, points_in
from morris.rules import Move, Phase, Position, Rules, Side

CROSSING = 4
"""The number of neighbours that a crossing point has."""


def open_mills(rules: Rules, position: Position, side: Side) -> PointSet:
    """Return the targets of `rules.threats`, many times faster: where a side could close a mill."""
    pieces, empty, found = position.pieces(side), rules.empty(position), 0
    slides, barred = rules.phase(position, side) is Phase.MOVING, position.barred(side)
    for mill in rules.board.mills:
        gap = mill & ~pieces
        if not gap & empty or gap.bit_count() > 1:
            continue
        ways_in = rules.board.neighbours[gap.bit_length() - 1] & pieces & ~mill
        if barred and barred.source is not None and 1 << barred.target == gap:
            ways_in &= ~(1 << barred.source)
        if ways_in or not slides:
            found |= gap
    return found


def running_mill(rules: Rules, position: Position, side: Side) -> PointSet:
    """Return two points between which a piece can slide, closing a mill each time, or none."""
    if rules.bars_returns:
        return 0
    board, pieces = rules.board, position.pieces(side)
    for gap in points_in(open_mills(rules, position, side)):
        for runner in points_in(board.neighbours[gap] & board.in_mills(pieces)):
            if board.completes_mill(pieces ^ 1 << runner, gap):
                return point_set((runner, gap))
    return 0


def slide_count(rules: Rules, position: Position, side: Side) -> int:
    """Count the slides that a side's pieces have, or will have once all are placed."""
    return rules.board.slides(position.pieces(side), rules.empty(position))


def stuck(rules: Rules, position: Position, side: Side) -> PointSet:
    """Return the pieces of a side that have no empty point beside them."""
    return position.pieces(side) & ~rules.board.beside(rules.empty(position))


def phases(rules: Rules, position: Position) -> set[Phase]:
    return {rules.phase(position, side) for side in Side}


class Choice:
    """A legal move, and what a player can see of it without looking past the reply."""

    def __init__(self, rules: Rules, before: Position, move: Move) -> None:
        self.rules, self.before, self.move = rules, before, move
        self.after = rules.play(before, move)
        self.side, self.other = before.turn, self.after.turn
        self.takes = move.removed is not None
        self.source: PointSet = 0 if move.source is None else 1 << move.source
        self.target: PointSet = 1 << move.target
        self.neighbours = rules.board.neighbours[move.target]
        self.is_crossing = self.neighbours.bit_count() == CROSSING
        self.exits = self.neighbours & rules.empty(self.after)
        self.threats = open_mills(rules, self.after, self.side)
        self.double_threat = self.threats if self.threats.bit_count() > 1 else 0
        self.allows = open_mills(rules, self.after, self.other)
        """Where the reply can close a mill."""

    @cached_property
    def wins(self) -> bool:
        return bool(self.rules.defeat(self.after))

    @property
    def gap(self) -> PointSet:
        """The point that the move leaves empty in its own mill, and threatens to fill again."""
        return self.source & self.threats & self.rules.board.in_mills(self.before.mover)

    @cached_property
    def room(self) -> int:
        """How many more slides the mover is left with than the other side."""
        own, other = (slide_count(self.rules, self.after, side) for side in (self.side, self.other))
        return own - other

    @cached_property
    def replies(self) -> list[Position]:
        return [self.rules.play(self.after, reply) for reply in self.rules.legal_moves(self.after)]

    @cached_property
    def forces_mill(self) -> bool:
        """Whether the other side has no mill to close, and every reply leaves the mover one."""
        rules, after = self.rules, self.after
        if self.allows or self.wins or not rules.empty(after):
            return False
        # A placement stops one threat, and never makes way for another.
        if rules.must_place(after):
            return bool(self.double_threat)
        return all(
            open_mills(rules, rules.play(after, step), self.side) for step in rules.steps(after)
        )


@lru_cache(maxsize=64)
def choices_in(rules: Rules, position: Position) -> tuple[Choice, ...]:
    return tuple(Choice(rules, position, move) for move in rules.legal_moves(position))
