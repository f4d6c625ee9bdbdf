"""The rules of thumb that the second course teaches, each checked on the board.

Lessons, hints, puzzle themes and the review share them. None looks past the reply, and none is a
proof: a move can follow an idea and still lose. `morris measure ideas` says how often.
That was measured for nine men's morris, so a related game gets only the ideas that force a mill.
"""

from collections.abc import Callable, Iterable
from enum import StrEnum

from morris.board import STANDARD_BOARD, PointSet, point_set, points_in
from morris.coach.choices import Choice, choices_in, phases, running_mill
from morris.coach.facts import Fact
from morris.rules import FEWEST_PIECES, PIECES, Move, Phase, Position, Rules, Side

EARLY_HAND = 6
LAST_HAND = 2


class Idea(StrEnum):
    """The second course's ideas, in its order. Each value names a lesson."""

    CROSSING_POINTS = "crossing-points"
    PATIENCE = "patience"
    ROOM = "room"
    DOUBLE_THREAT = "double-threat"
    RIGHT_PIECE = "right-piece"
    LAST_PLACEMENTS = "last-placements"
    SAFE_OPENING = "safe-opening"
    RUNNING_MILL = "running-mill"
    GUARDING = "guarding"
    ZUGZWANG = "zugzwang"
    NO_FLIGHT = "no-flight"
    THREE_EACH = "three-each"


TACTICS = (Idea.DOUBLE_THREAT, Idea.RUNNING_MILL, Idea.ZUGZWANG)
"""The ideas that force a mill, and so hold in any game."""

Marks = dict[Move, PointSet]
"""The moves that follow an idea, each with the points that show it."""


def course_applies(rules: Rules) -> bool:
    """Tell whether a game has the board and the placing for which the lessons were made."""
    return rules.board == STANDARD_BOARD and rules.pieces == PIECES and rules.places_first


def ideas_of(rules: Rules, position: Position, move: Move) -> list[Fact]:
    """Return the ideas that a legal move follows, as facts, the most telling first."""
    found = ((idea, followers(rules, position, idea)) for idea in TELLING_FIRST)
    return [Fact(idea, marks[move]) for idea, marks in found if move in marks]


def followers(
    rules: Rules, position: Position, idea: Idea, among: list[Move] | None = None
) -> Marks:
    """Return the moves that follow an idea, with their points. If every move does, return none."""
    if idea not in TACTICS and not course_applies(rules):
        return {}
    choices = [each for each in choices_in(rules, position) if among is None or each.move in among]
    marks = _CHECKS[idea](_Options(rules, position, choices)) if choices else {}
    return marks if len(marks) < len(choices) else {}


def _best(choices: list[Choice], merit: Callable[[Choice], tuple[int, ...]]) -> list[Choice]:
    """Return the moves of the highest merit, or none if all are alike."""
    highest = max(map(merit, choices), default=())
    best = [each for each in choices if merit(each) == highest]
    return best if len(best) < len(choices) else []


def _two_threats(choices: Iterable[Choice]) -> Marks:
    return {each.move: each.threats for each in choices if each.double_threat and each.forces_mill}


class _Options:
    """The moves to choose between in a position. Each method finds those that follow one idea."""

    def __init__(self, rules: Rules, position: Position, choices: list[Choice]) -> None:
        self.rules, self.position, self.choices = rules, position, choices
        self.hand = position.hand(position.turn)
        self.taking = [each for each in choices if each.takes]
        fewest = min(each.allows.bit_count() for each in choices)
        safest = [each for each in choices if each.allows.bit_count() == fewest]
        self.quiet = [] if self.taking else safest
        """The moves that allow the fewest mills, or none if a piece can be taken."""

    def crossing_points(self) -> Marks:
        """Find the placements on a point with four neighbours."""
        placements = (each for each in self.quiet if not each.source)
        return {each.move: each.target for each in placements if each.is_crossing}

    def patience(self) -> Marks:
        """Find the early placements with ways out that make no threat which is simply blocked."""
        quiet = self.quiet if self.hand >= EARLY_HAND else []
        if not any(each.threats for each in quiet) or any(each.forces_mill for each in quiet):
            return {}
        calm = (each for each in quiet if not each.threats)
        return {each.move: each.target for each in calm if each.neighbours.bit_count() > 2}

    def room(self) -> Marks:
        """Find the moves that leave the mover furthest ahead in slides."""
        if Phase.FLYING in phases(self.rules, self.position):
            return {}
        roomiest = _best(self.quiet, lambda each: (each.room,))
        return {each.move: each.exits or each.target for each in roomiest}

    def double_threat(self) -> Marks:
        """Find the moves that threaten mills on two points, so that no reply stops both."""
        return _two_threats(self.quiet)

    def right_piece(self) -> Marks:
        """Find the removals that best stop the other's mills, then force one, then gain room."""
        best = _best(self.taking, lambda it: (-it.allows.bit_count(), it.forces_mill, it.room))
        return {each.move: self.position.other ^ each.after.mover for each in best}

    def last_placements(self) -> Marks:
        """Find the last placements that force a mill, or else leave the most room to slide."""
        quiet = self.quiet if 0 < self.hand <= LAST_HAND else []
        return {
            each.move: (each.forces_mill and each.threats) or each.exits or each.target
            for each in _best(quiet, lambda each: (each.forces_mill, each.room))
        }

    def safe_opening(self) -> Marks:
        """Find the moves that open a mill where the reply can neither block it nor close a mill."""
        return {each.move: each.gap for each in self.quiet if each.gap and each.forces_mill}

    def running_mill(self) -> Marks:
        """Find the moves that use a running mill that the reply can't stop, or else set one up."""
        tracks = {
            each.move: track
            for each in self.choices
            if each.source and (track := running_mill(self.rules, each.after, each.side))
            if each.forces_mill
        }
        return {move: tracks[move] for move in tracks if move.removed is not None} or tracks

    def guarding(self) -> Marks:
        """Find the moves that leave a guard beside each piece that could leave an enemy mill."""
        rules, position, board = self.rules, self.position, self.rules.board
        if phases(rules, position) != {Phase.MOVING}:
            return {}
        in_mills = board.in_mills(position.other)

        def unguarded(at: Position) -> PointSet:
            guarded = board.beside(at.pieces(position.turn))
            return in_mills & board.beside(rules.empty(at)) & ~guarded

        guards = _best(self.quiet, lambda each: (not unguarded(each.after),))
        return {each.move: unguarded(position) or in_mills for each in guards}

    def zugzwang(self) -> Marks:
        """Find the moves that threaten nothing, but leave only replies that allow a mill."""
        return {
            each.move: point_set(
                {at for reply in each.replies for at in points_in(each.after.mover & ~reply.other)}
            )
            for each in self.quiet
            if not each.after.hand(each.other) and not each.threats and each.forces_mill
        }

    def no_flight(self) -> Marks:
        """Find the double threats to make before taking the piece that lets the other side fly."""
        rules, position, other = self.rules, self.position, self.position.turn.opponent
        is_last = not position.hand(other) and position.count(other) == rules.flies_with + 1
        if not (rules.flying and is_last and self.taking) or any(it.threats for it in self.taking):
            return {}
        return _two_threats(each for each in self.choices if not each.takes)

    def three_each(self) -> Marks:
        """Find the best threats at three pieces each: two, or one whose block threatens nothing."""
        position = self.position
        if any(position.count(side) != FEWEST_PIECES or position.hand(side) for side in Side):
            return {}

        def merit(each: Choice) -> tuple[int, ...]:
            block_threatens = any(
                mill & each.threats and mill & each.after.mover and not mill & each.after.other
                for mill in self.rules.board.mills
            )
            return each.threats.bit_count(), bool(each.double_threat) or not block_threatens

        return {each.move: each.threats for each in _best(self.quiet, merit) if each.threats}


_CHECKS = {
    Idea.NO_FLIGHT: _Options.no_flight,
    Idea.RUNNING_MILL: _Options.running_mill,
    Idea.THREE_EACH: _Options.three_each,
    Idea.DOUBLE_THREAT: _Options.double_threat,
    Idea.ZUGZWANG: _Options.zugzwang,
    Idea.SAFE_OPENING: _Options.safe_opening,
    Idea.RIGHT_PIECE: _Options.right_piece,
    Idea.GUARDING: _Options.guarding,
    Idea.CROSSING_POINTS: _Options.crossing_points,
    Idea.PATIENCE: _Options.patience,
    Idea.LAST_PLACEMENTS: _Options.last_placements,
    Idea.ROOM: _Options.room,
}
TELLING_FIRST = tuple(_CHECKS)
"""The ideas, from the one that best explains a move to the one that says least."""
