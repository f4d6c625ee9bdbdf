"""The rules of thumb that the second course teaches, each checked on the board.

Lessons, hints, puzzle themes and the review share them. None looks past the reply, and none is a
proof: a move can follow an idea and still lose. `morris measure ideas` says how often.
That was measured for nine men's morris, so a related game gets only the ideas that force a mill.
"""

from collections.abc import Callable, Iterable
from enum import StrEnum
from functools import cached_property, lru_cache

from morris.board import STANDARD_BOARD, Point, PointSet, point_set, points_in
from morris.coach.facts import Fact
from morris.rules import FEWEST_PIECES, PIECES, Move, Phase, Position, Rules, Side

CROSSING = 4
"""The number of neighbours that a crossing point has."""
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
    return [Fact(idea, tuple(points_in(marks[move]))) for idea, marks in found if move in marks]


def followers(
    rules: Rules, position: Position, idea: Idea, among: list[Move] | None = None
) -> Marks:
    """Return the moves that follow an idea, with their points. If every move does, return none."""
    if idea not in TACTICS and not course_applies(rules):
        return {}
    choices = choices_in(rules, position)
    if among is not None:
        choices = tuple(choice for choice in choices if choice.move in among)
    marks = _CHECKS[idea](choices) if choices else {}
    return marks if len(marks) < len(choices) else {}


def open_mills(rules: Rules, position: Position, side: Side) -> PointSet:
    """Return the points where a side could close a mill: a faster `facts.mill_points`, as a set."""
    pieces, empty, found = position.pieces(side), rules.empty(position), 0
    slides = rules.phase(position, side) is Phase.MOVING
    for mill in rules.board.mills:
        gap = mill & ~pieces
        if not gap & empty or gap.bit_count() > 1:
            continue
        if not slides or _ways_in(rules, position, side, gap.bit_length() - 1) & ~mill:
            found |= gap
    return found


def _ways_in(rules: Rules, position: Position, side: Side, gap: Point) -> PointSet:
    """Return the pieces of a side that may slide to an empty point."""
    beside, barred = rules.board.neighbours[gap] & position.pieces(side), position.barred(side)
    if barred and barred.source is not None and barred.target == gap:
        return beside & ~(1 << barred.source)
    return beside


def slide_count(rules: Rules, position: Position, side: Side) -> int:
    """Count the slides that a side's pieces have, or will have once all are placed."""
    empty, neighbours = rules.empty(position), rules.board.neighbours
    return sum((neighbours[at] & empty).bit_count() for at in points_in(position.pieces(side)))


class Choice:
    """A legal move, and what a player can see of it without looking past the reply."""

    def __init__(self, rules: Rules, before: Position, move: Move) -> None:
        self.rules, self.before, self.move = rules, before, move
        self.after = rules.play(before, move)
        self.side, self.other = before.turn, self.after.turn
        self.takes = move.removed is not None
        self.target: PointSet = 1 << move.target
        self.threats = open_mills(rules, self.after, self.side)
        self.allows = open_mills(rules, self.after, self.other)
        """Where the reply can close a mill."""

    @cached_property
    def room(self) -> int:
        """How many more slides the mover is left with than the other side."""
        own, other = (slide_count(self.rules, self.after, side) for side in (self.side, self.other))
        return own - other

    @cached_property
    def exits(self) -> PointSet:
        """The empty points next to the piece that moved."""
        return self.rules.board.neighbours[self.move.target] & self.rules.empty(self.after)

    @cached_property
    def replies(self) -> list[Position]:
        return [self.rules.play(self.after, reply) for reply in self.rules.legal_moves(self.after)]

    @cached_property
    def forces_mill(self) -> bool:
        """Whether the other side has no mill to close, and every reply leaves the mover one."""
        rules, after = self.rules, self.after
        if self.allows or rules.defeat(after) or not rules.empty(after):
            return False
        # A placement stops one threat, and never makes way for another.
        if rules.must_place(after):
            return self.threats.bit_count() > 1
        return all(
            open_mills(rules, rules.play(after, step), self.side) for step in rules.steps(after)
        )


Choices = tuple[Choice, ...]


@lru_cache(maxsize=64)
def choices_in(rules: Rules, position: Position) -> Choices:
    """Return a `Choice` for each legal move, from a cache."""
    return tuple(Choice(rules, position, move) for move in rules.legal_moves(position))


def _quiet(choices: Choices) -> list[Choice]:
    """Return the moves that allow the fewest mills, or none if a piece can be taken."""
    if any(choice.takes for choice in choices):
        return []
    fewest = min(choice.allows.bit_count() for choice in choices)
    return [choice for choice in choices if choice.allows.bit_count() == fewest]


def _best(choices: Iterable[Choice], merit: Callable[[Choice], tuple[int, ...]]) -> list[Choice]:
    """Return the moves of the highest merit, or none if all are alike."""
    merits = {choice: merit(choice) for choice in choices}
    highest = max(merits.values(), default=())
    best = [choice for choice in merits if merits[choice] == highest]
    return best if len(best) < len(merits) else []


def _two_threats(choices: Iterable[Choice]) -> Marks:
    return {
        choice.move: choice.threats
        for choice in choices
        if choice.threats.bit_count() > 1 and choice.forces_mill
    }


def _ways(rules: Rules, points: PointSet) -> int:
    """Return the most neighbours that any of these points has."""
    return max((rules.board.neighbours[at].bit_count() for at in points_in(points)), default=0)


def _crossing_points(choices: Choices) -> Marks:
    """Find the placements on a point with four neighbours."""
    return {
        choice.move: choice.target
        for choice in _quiet(choices)
        if choice.move.source is None and _ways(choice.rules, choice.target) == CROSSING
    }


def _patience(choices: Choices) -> Marks:
    """Find the early placements that have ways out, and make no threat that is simply blocked."""
    rules, position = choices[0].rules, choices[0].before
    quiet = _quiet(choices) if position.hand(position.turn) >= EARLY_HAND else []
    if not any(choice.threats for choice in quiet) or any(choice.forces_mill for choice in quiet):
        return {}
    return {
        choice.move: choice.target
        for choice in quiet
        if not choice.threats and _ways(rules, choice.target) > 2
    }


def _room(choices: Choices) -> Marks:
    """Find the moves that leave the mover furthest ahead in slides."""
    rules, position = choices[0].rules, choices[0].before
    if any(rules.phase(position, side) is Phase.FLYING for side in Side):
        return {}
    roomiest = _best(_quiet(choices), lambda choice: (choice.room,))
    return {choice.move: choice.exits or choice.target for choice in roomiest}


def _double_threat(choices: Choices) -> Marks:
    """Find the moves that threaten mills on two points, so that no reply stops both."""
    return _two_threats(_quiet(choices))


def _right_piece(choices: Choices) -> Marks:
    """Find the removals that best stop the other side's mills, then force one, then gain room."""

    def merit(choice: Choice) -> tuple[int, ...]:
        return -choice.allows.bit_count(), choice.forces_mill, choice.room

    best = _best((choice for choice in choices if choice.takes), merit)
    return {
        choice.move: 1 << choice.move.removed for choice in best if choice.move.removed is not None
    }


def _last_placements(choices: Choices) -> Marks:
    """Find the last placements that force a mill, or else leave the most room to slide."""
    position = choices[0].before
    if not 0 < position.hand(position.turn) <= LAST_HAND:
        return {}
    best = _best(_quiet(choices), lambda choice: (choice.forces_mill, choice.room))
    return {
        choice.move: (choice.forces_mill and choice.threats) or choice.exits or choice.target
        for choice in best
    }


def _safe_opening(choices: Choices) -> Marks:
    """Find the moves that open a mill where the reply can neither block it nor close a mill."""
    rules, position = choices[0].rules, choices[0].before
    in_mills = rules.board.in_mills(position.mover)
    return {
        choice.move: gap
        for choice in _quiet(choices)
        if choice.move.source is not None
        and (gap := 1 << choice.move.source & in_mills & choice.threats)
        and choice.forces_mill
    }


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


def _running_mill(choices: Choices) -> Marks:
    """Find the moves that use a running mill that the reply can't stop, or else set one up."""
    tracks = {
        choice.move: track
        for choice in choices
        if choice.move.source is not None
        and (track := running_mill(choice.rules, choice.after, choice.side))
        and choice.forces_mill
    }
    return {move: tracks[move] for move in tracks if move.removed is not None} or tracks


def unguarded(rules: Rules, position: Position, side: Side) -> PointSet:
    """Return the pieces that can slide out of a side's mills with no enemy next to the gap."""
    board, empty = rules.board, rules.empty(position)
    return point_set(
        at
        for at in points_in(board.in_mills(position.pieces(side)))
        if board.neighbours[at] & empty
        and not board.neighbours[at] & position.pieces(side.opponent)
    )


def _guarding(choices: Choices) -> Marks:
    """Find the moves that leave a guard beside each piece that could leave an enemy mill."""
    rules, position, other = choices[0].rules, choices[0].before, choices[0].other
    if any(rules.phase(position, side) is not Phase.MOVING for side in Side):
        return {}
    marked = unguarded(rules, position, other) or rules.board.in_mills(position.other)
    guards = _best(_quiet(choices), lambda choice: (not unguarded(rules, choice.after, other),))
    return {choice.move: marked for choice in guards}


def _zugzwang(choices: Choices) -> Marks:
    """Find the moves that threaten nothing, but leave only replies that allow a mill."""
    return {
        choice.move: point_set(
            {at for reply in choice.replies for at in points_in(choice.after.mover & ~reply.other)}
        )
        for choice in _quiet(choices)
        if not choice.after.hand(choice.other) and not choice.threats and choice.forces_mill
    }


def _no_flight(choices: Choices) -> Marks:
    """Find the double threats to make before taking the piece that lets the other side fly."""
    rules, position, other = choices[0].rules, choices[0].before, choices[0].other
    if not rules.flying or position.hand(other) or position.count(other) != rules.flies_with + 1:
        return {}
    taking = [choice for choice in choices if choice.takes]
    if not taking or any(choice.threats for choice in taking):
        return {}
    return _two_threats(choice for choice in choices if not choice.takes)


def _three_each(choices: Choices) -> Marks:
    """Find the best threats with three pieces each: two, or one whose block threatens nothing."""
    rules, position = choices[0].rules, choices[0].before
    if any(position.count(side) != FEWEST_PIECES or position.hand(side) for side in Side):
        return {}

    def merit(choice: Choice) -> tuple[int, ...]:
        block_threatens = any(
            mill & choice.threats and mill & choice.after.mover and not mill & choice.after.other
            for mill in rules.board.mills
        )
        threats = choice.threats.bit_count()
        return threats, threats > 1 or not block_threatens

    best = _best(_quiet(choices), merit)
    return {choice.move: choice.threats for choice in best if choice.threats}


_CHECKS: dict[Idea, Callable[[Choices], Marks]] = {
    Idea.NO_FLIGHT: _no_flight,
    Idea.RUNNING_MILL: _running_mill,
    Idea.THREE_EACH: _three_each,
    Idea.DOUBLE_THREAT: _double_threat,
    Idea.ZUGZWANG: _zugzwang,
    Idea.SAFE_OPENING: _safe_opening,
    Idea.RIGHT_PIECE: _right_piece,
    Idea.GUARDING: _guarding,
    Idea.CROSSING_POINTS: _crossing_points,
    Idea.PATIENCE: _patience,
    Idea.LAST_PLACEMENTS: _last_placements,
    Idea.ROOM: _room,
}
TELLING_FIRST = tuple(_CHECKS)
"""The ideas, from the one that best explains a move to the one that says least."""
