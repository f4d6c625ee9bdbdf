"""What anyone can see on the board, worked out from the plain rules alone."""

from dataclasses import dataclass
from functools import cache, cached_property

from morris.rules import DEFAULT_RULES as RULES
from morris.rules import Move, Position

BOARD = RULES.board
LINES = [set(line) for line in BOARD.lines]


def points(mask):
    return {point for point in BOARD.points if mask >> point & 1}


def named(names):
    return {BOARD.names.index(name) for name in names}


NEIGHBOURS = [points(mask) for mask in BOARD.neighbours]
CROSSINGS = named(["b4", "d6", "f4", "d2"])
DIAGONALS = [named(each.split()) for each in ("a7 b6 c5", "g7 f6 e5", "g1 f2 e3", "a1 b2 c3")]


def pieces(position, side):
    return points(position.pieces(side))


def in_mills(position, side):
    own = pieces(position, side)
    return {point for line in LINES if line <= own for point in line}


@cache
def mill_points(position, side):
    """Return the points on which a side could close a mill if it were its turn."""
    return {step.target for step in RULES.threats(position, side)}


def pairs(position, side):
    """Return the lines on which a side has two pieces, and the third point is empty."""
    own, empty = pieces(position, side), points(RULES.empty(position))
    return [line for line in LINES if len(line & own) == 2 and line & empty]


def exits(position, point):
    return NEIGHBOURS[point] & points(RULES.empty(position))


def slides(position, side):
    return sum(len(exits(position, point)) for point in pieces(position, side))


def stuck(position, side):
    return {point for point in pieces(position, side) if not exits(position, point)}


def flies(position, side):
    return position.count(side) == 3 and not position.hand(side)


@cache
def turns(position):
    return [Turn(position, move) for move in RULES.legal_moves(position)]


def turns_of(position, side):
    """Return the moves that a side would have if it were its turn."""
    return turns(position._replace(turn=side))


@cache
def wins_within(position, plies):
    """Tell whether the side to move can force a win in so many plies, by trying every move."""
    moves = RULES.legal_moves(position) if plies > 0 else []
    return any(is_beaten_within(RULES.play(position, move), plies - 1) for move in moves)


def is_beaten_within(position, plies):
    if RULES.defeat(position):
        return True
    return plies > 1 and all(
        wins_within(RULES.play(position, move), plies - 1) for move in RULES.legal_moves(position)
    )


@dataclass(frozen=True)
class Turn:
    """A legal move in its position. `me` makes it, and `foe` is the other side."""

    before: Position
    move: Move

    @cached_property
    def after(self):
        return RULES.play(self.before, self.move)

    @property
    def me(self):
        return self.before.turn

    @property
    def foe(self):
        return self.me.opponent

    @property
    def takes(self):
        return self.move.removed is not None

    @property
    def places(self):
        return self.move.source is None

    @property
    def ending(self):
        lost = RULES.defeat(self.after)
        return lost and lost.reason

    @property
    def rivals(self):
        """All the moves of the same position."""
        return turns(self.before)

    @property
    def replies(self):
        return turns(self.after)

    @property
    def threats(self):
        return mill_points(self.after, self.me)

    @property
    def new_threats(self):
        return self.threats - mill_points(self.before, self.me)

    @property
    def allows(self):
        return mill_points(self.after, self.foe)

    @property
    def blocks(self):
        return self.move.target in mill_points(self.before, self.foe)

    @property
    def leaves_mill(self):
        return self.move.source in in_mills(self.before, self.me)

    @property
    def opens(self):
        """Whether it slides out of a mill that can then be closed again."""
        return self.leaves_mill and self.move.source in self.threats

    @property
    def room(self):
        return slides(self.after, self.me) - slides(self.after, self.foe)

    @cached_property
    def is_sure_of_mill(self):
        """Whether no reply takes a piece, and each leaves a mill to close."""
        return bool(self.replies) and all(not each.takes and each.allows for each in self.replies)
