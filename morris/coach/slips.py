"""What a move got wrong and another move gets right, as a player can see it on the board.

Whether the other move is really better is for a search to say: see `moments.py`.
"""

from collections.abc import Callable
from enum import StrEnum
from typing import NamedTuple

from morris.board import Point, PointSet, point_set, points_in
from morris.coach.facts import Fact, winning_moves
from morris.coach.ideas import (
    CROSSING,
    LAST_HAND,
    Choice,
    Idea,
    course_applies,
    followers,
    running_mill,
)
from morris.coach.promises import is_safe, is_sure, stands
from morris.coach.reasons import forcing_replies
from morris.rules import FEWEST_PIECES, Move, Phase, Reason, Side

MUCH_ROOM = 2
"""A lead of this many slides is worth telling."""


class Kind(StrEnum):
    """The kinds of slip, the plainest first."""

    MISSES_WIN = "misses-win"
    ALLOWS_WIN = "allows-win"
    ALLOWS_SHUT_IN = "allows-shut-in"
    MISSES_MILL = "misses-mill"
    ALLOWS_MILL = "allows-mill"
    ALLOWS_FLIGHT = "allows-flight"
    MISSES_RUNNING_MILL = "misses-running-mill"
    MISSES_DOUBLE_THREAT = "misses-double-threat"
    ALLOWS_RUNNING_MILL = "allows-running-mill"
    ALLOWS_DOUBLE_THREAT = "allows-double-threat"
    MISSES_OPENING = "misses-opening"
    MISSES_ZUGZWANG = "misses-zugzwang"
    MISSES_FORCED_MILL = "misses-forced-mill"
    ALLOWS_OPENING = "allows-opening"
    ALLOWS_ZUGZWANG = "allows-zugzwang"
    ALLOWS_FORCED_MILL = "allows-forced-mill"
    WRONG_PIECE = "wrong-piece"
    UNSAFE_OPENING = "unsafe-opening"
    RUSHES_MILL = "rushes-mill"
    MISSES_CROSSING = "misses-crossing"
    LOSES_ROOM = "loses-room"

    @property
    def rank(self) -> int:
        return list(Kind).index(self)

    @property
    def is_plain(self) -> bool:
        """Whether a piece or the game hangs on the very next move."""
        return self.rank <= Kind.ALLOWS_MILL.rank

    @property
    def lesson(self) -> str:
        return _CHECKS[self][1]


class Evidence(NamedTuple):
    points: PointSet
    reply: Move | None = None
    """The reply that punishes the move."""


class Slip(NamedTuple):
    kind: Kind
    points: tuple[Point, ...]
    reply: Move | None
    lesson: str | None

    @property
    def fact(self) -> Fact:
        return Fact(self.kind, self.points)


_OF_SLIDING = (Kind.LOSES_ROOM, Kind.MISSES_FORCED_MILL, Kind.ALLOWS_FORCED_MILL)
"""While pieces are still placed, these slips are paid for only when the sliding begins."""


def slip_between(played: Choice, other: Choice, kind: Kind | None = None) -> Slip | None:
    """Return the plainest slip (of `kind`, if given) in `played` that `other` avoids, or None."""
    if played.move == other.move or played.rules.defeat(played.after):
        return None
    for each in [kind] if kind else Kind:
        check, lesson = _CHECKS[each]
        if (evidence := check(played, other)) and evidence.points:
            points = tuple(points_in(evidence.points))
            taught = _special_lesson(each, played, other) or lesson
            return Slip(
                each, points, evidence.reply, taught if course_applies(played.rules) else None
            )
    return None


def _special_lesson(kind: Kind, played: Choice, other: Choice) -> str | None:
    """Return the lesson that overrides the slip's usual one in this position, or None."""
    position = played.before
    if kind is Kind.MISSES_WIN:
        return None if other.takes else "shutting-in"
    if played.move[:2] == other.move[:2]:
        return Idea.RIGHT_PIECE
    if kind.is_plain:
        return None
    if played.takes > other.takes and position.hand(played.side):
        return Idea.PATIENCE
    if all(played.rules.phase(position, side) is Phase.FLYING for side in Side):
        return Idea.THREE_EACH
    is_late = 0 < position.hand(played.side) <= LAST_HAND
    return Idea.LAST_PLACEMENTS if is_late and kind in _OF_SLIDING else None


def _misses_win(played: Choice, other: Choice) -> Evidence | None:
    return Evidence(other.target) if other.rules.defeat(other.after) else None


def _allows_win(played: Choice, other: Choice) -> Evidence | None:
    """Find a mill that only the played move allows, in a game that the first mill wins."""
    return _allows_mill(played, other) if played.rules.mill_wins else None


def _allows_shut_in(played: Choice, other: Choice) -> Evidence | None:
    rules = played.rules
    if rules.phase(played.after, played.side) is Phase.FLYING:
        return None
    for reply in winning_moves(rules, played.after):
        ending = rules.defeat(rules.play(played.after, reply))
        if ending and ending.reason is Reason.BLOCKED and not winning_moves(rules, other.after):
            return Evidence(1 << reply.target, reply)
    return None


def _misses_mill(played: Choice, other: Choice) -> Evidence | None:
    if played.takes or not other.takes:
        return None
    if played.target != other.target:
        return Evidence(other.target)
    # The wrong piece went to the right point, so the point alone would explain nothing.
    mills = other.rules.board.mills_through[other.move.target]
    return Evidence(next(mill for mill in mills if other.after.other & mill == mill))


def _allows_mill(played: Choice, other: Choice) -> Evidence | None:
    if other.allows or not played.allows:
        return None
    return Evidence(played.allows, played.rules.threats(played.after, played.other)[0])


def _allows_flight(played: Choice, other: Choice) -> Evidence | None:
    if not played.takes or not (points := _shown_by(Idea.NO_FLIGHT, other)):
        return None
    return Evidence(points) if played.after.count(played.other) == FEWEST_PIECES else None


def _shown_by(idea: Idea, choice: Choice) -> PointSet:
    return _if_stands(
        idea, choice, followers(choice.rules, choice.before, idea).get(choice.move, 0)
    )


def _if_stands(idea: Idea, choice: Choice, points: PointSet) -> PointSet:
    return points if points and stands(choice, Fact(idea, tuple(points_in(points)))) else 0


def _sure_threats(choice: Choice) -> PointSet:
    return choice.threats if is_sure(choice, choice.threats) else 0


def _misses(idea: Idea | None) -> Callable[[Choice, Choice], Evidence | None]:
    """Return a check that only the other move forces a mill, by this idea or, with None, by any."""

    def check(played: Choice, other: Choice) -> Evidence | None:
        if played.takes > other.takes or played.forces_mill or not other.forces_mill:
            return None
        return Evidence(_shown_by(idea, other) if idea else _sure_threats(other))

    return check


def _allows(shows: Callable[[Choice], PointSet]) -> Callable[[Choice, Choice], Evidence | None]:
    """Return a check that only the played move allows a reply that forces a mill in this way."""

    def check(played: Choice, other: Choice) -> Evidence | None:
        if other.allows or played.allows:
            return None
        reply = next(filter(shows, forcing_replies(played.rules, played.after)), None)
        if not reply or not is_safe(other):
            return None
        return Evidence(shows(reply), reply.move)

    return check


def _running_mill(reply: Choice) -> PointSet:
    slides = reply.rules.phase(reply.after, reply.side) is Phase.MOVING
    track = running_mill(reply.rules, reply.after, reply.side) if slides else 0
    return _if_stands(Idea.RUNNING_MILL, reply, track)


def _double_threat(reply: Choice) -> PointSet:
    return reply.threats if reply.threats.bit_count() > 1 else 0


def _zugzwang(reply: Choice) -> PointSet:
    return 0 if reply.threats else reply.target


def _gap(choice: Choice) -> PointSet:
    """Return the point that a move leaves empty in its own mill and threatens to fill again."""
    source, in_mills = choice.move.source, choice.rules.board.in_mills(choice.before.mover)
    return 0 if source is None else 1 << source & in_mills & choice.threats


def _safe_opening(reply: Choice) -> PointSet:
    return _if_stands(Idea.SAFE_OPENING, reply, _gap(reply))


def _wrong_piece(played: Choice, other: Choice) -> Evidence | None:
    if played.move[:2] != other.move[:2] or _shown_by(Idea.RIGHT_PIECE, played):
        return None
    return Evidence(_shown_by(Idea.RIGHT_PIECE, other))


def _unsafe_opening(played: Choice, other: Choice) -> Evidence | None:
    def block(choice: Choice, gap: PointSet) -> Move | None:
        return next(
            (each for each in choice.rules.steps(choice.after) if 1 << each.target & gap), None
        )

    reply = None if played.takes or block(other, other.threats) else block(played, _gap(played))
    return reply and Evidence(_gap(played), reply)


def _rushes_mill(played: Choice, other: Choice) -> Evidence | None:
    is_rushed = played.threats.bit_count() == 1 and _shown_by(Idea.PATIENCE, other)
    return Evidence(played.threats) if is_rushed else None


def _misses_crossing(played: Choice, other: Choice) -> Evidence | None:
    if played.rules.board.neighbours[played.move.target].bit_count() == CROSSING:
        return None
    return Evidence(_shown_by(Idea.CROSSING_POINTS, other))


def _loses_room(played: Choice, other: Choice) -> Evidence | None:
    rules, after = played.rules, played.after
    if not course_applies(rules) or other.room - played.room < MUCH_ROOM:
        return None
    if any(
        rules.phase(each.after, side) is Phase.FLYING for each in (played, other) for side in Side
    ):
        return None
    empty, neighbours = rules.empty(after), rules.board.neighbours
    stuck = point_set(at for at in points_in(after.other) if not neighbours[at] & empty)
    return Evidence(stuck or played.target)


_CHECKS: dict[Kind, tuple[Callable[[Choice, Choice], Evidence | None], str]] = {
    Kind.MISSES_WIN: (_misses_win, "mill"),
    Kind.ALLOWS_WIN: (_allows_win, "blocking"),
    Kind.ALLOWS_SHUT_IN: (_allows_shut_in, Idea.ROOM),
    Kind.MISSES_MILL: (_misses_mill, "mill"),
    Kind.ALLOWS_MILL: (_allows_mill, "blocking"),
    Kind.ALLOWS_FLIGHT: (_allows_flight, Idea.NO_FLIGHT),
    Kind.MISSES_RUNNING_MILL: (_misses(Idea.RUNNING_MILL), Idea.RUNNING_MILL),
    Kind.MISSES_DOUBLE_THREAT: (_misses(Idea.DOUBLE_THREAT), Idea.DOUBLE_THREAT),
    Kind.ALLOWS_RUNNING_MILL: (_allows(_running_mill), Idea.RUNNING_MILL),
    Kind.ALLOWS_DOUBLE_THREAT: (_allows(_double_threat), Idea.DOUBLE_THREAT),
    Kind.MISSES_OPENING: (_misses(Idea.SAFE_OPENING), Idea.SAFE_OPENING),
    Kind.MISSES_ZUGZWANG: (_misses(Idea.ZUGZWANG), Idea.ZUGZWANG),
    Kind.MISSES_FORCED_MILL: (_misses(None), "sliding"),
    Kind.ALLOWS_OPENING: (_allows(_safe_opening), Idea.GUARDING),
    Kind.ALLOWS_ZUGZWANG: (_allows(_zugzwang), Idea.ZUGZWANG),
    Kind.ALLOWS_FORCED_MILL: (_allows(_sure_threats), "blocking"),
    Kind.WRONG_PIECE: (_wrong_piece, Idea.RIGHT_PIECE),
    Kind.UNSAFE_OPENING: (_unsafe_opening, Idea.SAFE_OPENING),
    Kind.RUSHES_MILL: (_rushes_mill, Idea.PATIENCE),
    Kind.MISSES_CROSSING: (_misses_crossing, Idea.CROSSING_POINTS),
    Kind.LOSES_ROOM: (_loses_room, Idea.ROOM),
}
"""Each kind's check, and the lesson that teaches it."""
