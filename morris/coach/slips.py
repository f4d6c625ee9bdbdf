"""What a move got wrong and another move gets right, as a player can see it on the board.

Whether the other move is really better is for a search to say: see `moments.py`.
"""

from collections.abc import Callable
from enum import StrEnum
from typing import Any, NamedTuple, Self

from morris.board import PointSet
from morris.coach.choices import Choice, phases, running_mill, stuck
from morris.coach.facts import Fact, winning_moves
from morris.coach.ideas import LAST_HAND, Idea, course_applies, followers
from morris.coach.promises import is_safe, is_sure, stands
from morris.coach.reasons import forcing_replies
from morris.rules import FEWEST_PIECES, Move, Phase, Reason

MUCH_ROOM = 2
"""A lead of this many slides is worth telling."""


class Evidence(NamedTuple):
    """The points that show a slip, and the reply that punishes it. Without points there is none."""

    points: PointSet = 0
    reply: Move | None = None


Check = Callable[[Choice, Choice], Evidence]
"""Looks for one kind of slip in a move that was played, which the other move avoids."""


def _misses_win(played: Choice, other: Choice) -> Evidence:
    return Evidence(other.target if other.wins else 0)


def _allows_win(played: Choice, other: Choice) -> Evidence:
    """Find a mill that only the played move allows, in a game that the first mill wins."""
    return _allows_mill(played, other) if played.rules.mill_wins else Evidence()


def _allows_shut_in(played: Choice, other: Choice) -> Evidence:
    rules = played.rules
    if rules.phase(played.after, played.side) is not Phase.FLYING:
        for reply in winning_moves(rules, played.after):
            ending = rules.defeat(rules.play(played.after, reply))
            if ending == (played.other, Reason.BLOCKED) and not winning_moves(rules, other.after):
                return Evidence(1 << reply.target, reply)
    return Evidence()


def _misses_mill(played: Choice, other: Choice) -> Evidence:
    if played.takes or not other.takes:
        return Evidence()
    if played.target != other.target:
        return Evidence(other.target)
    # The wrong piece went to the right point, so the point alone would explain nothing.
    mills = other.rules.board.mills_through[other.move.target]
    return Evidence(next(mill for mill in mills if other.after.other & mill == mill))


def _allows_mill(played: Choice, other: Choice) -> Evidence:
    if other.allows or not played.allows:
        return Evidence()
    return Evidence(played.allows, played.rules.threats(played.after, played.other)[0])


def _allows_flight(played: Choice, other: Choice) -> Evidence:
    lets_fly = played.takes and played.after.count(played.other) == FEWEST_PIECES
    return Evidence(_shown_by(Idea.NO_FLIGHT, other) if lets_fly else 0)


def _shown_by(idea: Idea, choice: Choice) -> PointSet:
    marks = followers(choice.rules, choice.before, idea)
    return _if_stands(idea, choice, marks.get(choice.move, 0))


def _if_stands(idea: Idea, choice: Choice, points: PointSet) -> PointSet:
    return points if points and stands(choice, Fact(idea, points)) else 0


def _sure_threats(choice: Choice) -> PointSet:
    return choice.threats if is_sure(choice, choice.threats) else 0


def _misses(idea: Idea | None) -> Check:
    """Return a check that only the other move forces a mill, by this idea or, with None, by any."""

    def check(played: Choice, other: Choice) -> Evidence:
        if played.takes > other.takes or played.forces_mill or not other.forces_mill:
            return Evidence()
        return Evidence(_shown_by(idea, other) if idea else _sure_threats(other))

    return check


def _allows(shows: Callable[[Choice], PointSet]) -> Check:
    """Return a check that only the played move allows a reply that forces a mill in this way."""

    def check(played: Choice, other: Choice) -> Evidence:
        if other.allows or played.allows:
            return Evidence()
        reply = next(filter(shows, forcing_replies(played.rules, played.after)), None)
        return Evidence(shows(reply), reply.move) if reply and is_safe(other) else Evidence()

    return check


def _running_mill(reply: Choice) -> PointSet:
    slides = reply.rules.phase(reply.after, reply.side) is Phase.MOVING
    track = running_mill(reply.rules, reply.after, reply.side) if slides else 0
    return _if_stands(Idea.RUNNING_MILL, reply, track)


def _double_threat(reply: Choice) -> PointSet:
    return reply.double_threat


def _zugzwang(reply: Choice) -> PointSet:
    return 0 if reply.threats else reply.target


def _safe_opening(reply: Choice) -> PointSet:
    return _if_stands(Idea.SAFE_OPENING, reply, reply.gap)


def _wrong_piece(played: Choice, other: Choice) -> Evidence:
    is_wrong = played.move[:2] == other.move[:2] and not _shown_by(Idea.RIGHT_PIECE, played)
    return Evidence(_shown_by(Idea.RIGHT_PIECE, other) if is_wrong else 0)


def _unsafe_opening(played: Choice, other: Choice) -> Evidence:
    def block(choice: Choice, gap: PointSet) -> Move | None:
        steps = choice.rules.steps(choice.after)
        return next((step for step in steps if 1 << step.target & gap), None)

    reply = None if played.takes or block(other, other.threats) else block(played, played.gap)
    return Evidence(played.gap if reply else 0, reply)


def _rushes_mill(played: Choice, other: Choice) -> Evidence:
    is_rushed = played.threats.bit_count() == 1 and _shown_by(Idea.PATIENCE, other)
    return Evidence(played.threats if is_rushed else 0)


def _misses_crossing(played: Choice, other: Choice) -> Evidence:
    return Evidence(0 if played.is_crossing else _shown_by(Idea.CROSSING_POINTS, other))


def _loses_room(played: Choice, other: Choice) -> Evidence:
    rules = played.rules
    anyone_flies = Phase.FLYING in phases(rules, played.after) | phases(rules, other.after)
    if anyone_flies or not course_applies(rules) or other.room - played.room < MUCH_ROOM:
        return Evidence()
    return Evidence(stuck(rules, played.after, played.side) or played.target)


class Kind(StrEnum):
    """The kinds of slip, the plainest first, each with its check and the lesson that teaches it."""

    check: Check
    lesson: str

    def __new__(cls, code: str, *row: Any) -> Self:
        kind = str.__new__(cls, code)
        kind._value_, kind.check, kind.lesson = code, *row
        return kind

    MISSES_WIN = "misses-win", _misses_win, "mill"
    ALLOWS_WIN = "allows-win", _allows_win, "blocking"
    ALLOWS_SHUT_IN = "allows-shut-in", _allows_shut_in, Idea.ROOM
    MISSES_MILL = "misses-mill", _misses_mill, "mill"
    ALLOWS_MILL = "allows-mill", _allows_mill, "blocking"
    ALLOWS_FLIGHT = "allows-flight", _allows_flight, Idea.NO_FLIGHT
    MISSES_RUNNING_MILL = "misses-running-mill", _misses(Idea.RUNNING_MILL), Idea.RUNNING_MILL
    MISSES_DOUBLE_THREAT = "misses-double-threat", _misses(Idea.DOUBLE_THREAT), Idea.DOUBLE_THREAT
    ALLOWS_RUNNING_MILL = "allows-running-mill", _allows(_running_mill), Idea.RUNNING_MILL
    ALLOWS_DOUBLE_THREAT = "allows-double-threat", _allows(_double_threat), Idea.DOUBLE_THREAT
    MISSES_OPENING = "misses-opening", _misses(Idea.SAFE_OPENING), Idea.SAFE_OPENING
    MISSES_ZUGZWANG = "misses-zugzwang", _misses(Idea.ZUGZWANG), Idea.ZUGZWANG
    MISSES_FORCED_MILL = "misses-forced-mill", _misses(None), "sliding"
    ALLOWS_OPENING = "allows-opening", _allows(_safe_opening), Idea.GUARDING
    ALLOWS_ZUGZWANG = "allows-zugzwang", _allows(_zugzwang), Idea.ZUGZWANG
    ALLOWS_FORCED_MILL = "allows-forced-mill", _allows(_sure_threats), "blocking"
    WRONG_PIECE = "wrong-piece", _wrong_piece, Idea.RIGHT_PIECE
    UNSAFE_OPENING = "unsafe-opening", _unsafe_opening, Idea.SAFE_OPENING
    RUSHES_MILL = "rushes-mill", _rushes_mill, Idea.PATIENCE
    MISSES_CROSSING = "misses-crossing", _misses_crossing, Idea.CROSSING_POINTS
    LOSES_ROOM = "loses-room", _loses_room, Idea.ROOM

    @property
    def rank(self) -> int:
        return list(Kind).index(self)

    @property
    def is_plain(self) -> bool:
        """Whether a piece or the game hangs on the very next move."""
        return self.rank <= Kind.ALLOWS_MILL.rank


_OF_SLIDING = (Kind.LOSES_ROOM, Kind.MISSES_FORCED_MILL, Kind.ALLOWS_FORCED_MILL)
"""While pieces are still placed, these slips are paid for only when the sliding begins."""


class Slip(NamedTuple):
    kind: Kind
    points: PointSet
    reply: Move | None
    lesson: str | None

    @property
    def fact(self) -> Fact:
        return Fact(self.kind, self.points)


def slip_between(played: Choice, other: Choice, kind: Kind | None = None) -> Slip | None:
    """Return the plainest slip (of `kind`, if given) in `played` that `other` avoids, or None."""
    if played.move == other.move or played.wins:
        return None
    for each in [kind] if kind else Kind:
        points, reply = each.check(played, other)
        if points:
            lesson = _lesson(each, played, other) if course_applies(played.rules) else None
            return Slip(each, points, reply, lesson)
    return None


def _lesson(kind: Kind, played: Choice, other: Choice) -> str:
    """Return the lesson for a slip: its kind's, unless the position calls for another."""
    hand = played.before.hand(played.side)
    if kind is Kind.MISSES_WIN:
        return kind.lesson if other.takes else "shutting-in"
    if played.move[:2] == other.move[:2]:
        return Idea.RIGHT_PIECE
    if kind.is_plain:
        return kind.lesson
    if played.takes > other.takes and hand:
        return Idea.PATIENCE
    if phases(played.rules, played.before) == {Phase.FLYING}:
        return Idea.THREE_EACH
    return Idea.LAST_PLACEMENTS if 0 < hand <= LAST_HAND and kind in _OF_SLIDING else kind.lesson
