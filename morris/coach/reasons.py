"""Why a move is worth playing: its merits and its ideas, each with the lesson that teaches it."""

from collections.abc import Iterator

from morris.board import points_in
from morris.coach.facts import Fact, merits
from morris.coach.ideas import (
    CROSSING,
    Choice,
    Idea,
    choices_in,
    course_applies,
    ideas_of,
    open_mills,
    slide_count,
)
from morris.coach.promises import stands
from morris.rules import Move, Phase, Position, Rules, Side

LESSONS: dict[str, str | None] = {
    "leaves-two": None,
    "wins-by-mill": None,
    "shuts-in": "shutting-in",
    "only-move": None,
    "closes-mill": "mill",
    Idea.NO_FLIGHT: Idea.NO_FLIGHT,
    Idea.RUNNING_MILL: Idea.RUNNING_MILL,
    Idea.DOUBLE_THREAT: Idea.DOUBLE_THREAT,
    Idea.ZUGZWANG: Idea.ZUGZWANG,
    Idea.SAFE_OPENING: Idea.SAFE_OPENING,
    "blocks-mill": "blocking",
    "breaks-threat": "blocking",
    "two-threats": "two-threats",
    Idea.THREE_EACH: Idea.THREE_EACH,
    Idea.RIGHT_PIECE: Idea.RIGHT_PIECE,
    "forestalls": "blocking",
    "opens-mill": "reopening",
    Idea.GUARDING: Idea.GUARDING,
    Idea.CROSSING_POINTS: Idea.CROSSING_POINTS,
    "threatens-mill": "mill",
    "hems-in": Idea.ROOM,
    "keeps-free": Idea.ROOM,
    "frees-piece": Idea.ROOM,
    Idea.LAST_PLACEMENTS: Idea.LAST_PLACEMENTS,
    Idea.ROOM: Idea.ROOM,
    Idea.PATIENCE: Idea.PATIENCE,
    "prepares-force": Idea.DOUBLE_THREAT,
    "holds-blocks": "blocking",
    "takes-crossing": Idea.CROSSING_POINTS,
    "prepares-mill": "sliding",
    "gains-room": Idea.ROOM,
}
"""Every reason, the most telling first, with its lesson."""

_SAID_BY = {
    "two-threats": (Idea.DOUBLE_THREAT, Idea.NO_FLIGHT, Idea.RUNNING_MILL),
    "opens-mill": (Idea.SAFE_OPENING, Idea.NO_FLIGHT, Idea.RUNNING_MILL),
    "threatens-mill": (Idea.NO_FLIGHT, Idea.RUNNING_MILL, Idea.THREE_EACH),
    Idea.DOUBLE_THREAT: (Idea.RUNNING_MILL,),
    Idea.SAFE_OPENING: (Idea.DOUBLE_THREAT, Idea.RUNNING_MILL),
    Idea.THREE_EACH: (Idea.DOUBLE_THREAT, "two-threats"),
    Idea.ROOM: (Idea.LAST_PLACEMENTS, Idea.CROSSING_POINTS),
    Idea.PATIENCE: (Idea.CROSSING_POINTS,),
    "prepares-mill": ("prepares-force",),
}
"""For each reason, those that say it better, and beside which it is left out."""


def reasons(rules: Rules, position: Position, move: Move, *line: Move) -> list[Fact]:
    """Return the reasons for a legal move, the most telling first.

    None is contradicted by any reply, or by `line`, the play that is shown after the move.
    """
    choice, found = Choice(rules, position, move), merits(rules, position, move)
    if rules.defeat(choice.after):
        return found
    if len(choices_in(rules, position)) == 1:
        return [Fact("only-move")]
    found = [fact for fact in found + ideas_of(rules, position, move) if stands(choice, fact, line)]
    if not found and (
        not choice.allows or all(each.allows for each in choices_in(rules, position))
    ):
        found = [fact for fact in _quiet_reasons(choice) if stands(choice, fact, line)]
    codes = {fact.code for fact in found}
    told = [fact for fact in found if codes.isdisjoint(_SAID_BY.get(fact.code, ()))]
    return sorted(told, key=rank)


def lesson_for(rules: Rules, found: list[Fact]) -> str | None:
    """Return the lesson of the first of these reasons that has one, or None."""
    lessons = (LESSONS[reason.code] for reason in found)
    return next(filter(None, lessons), None) if course_applies(rules) else None


def rank(reason: Fact) -> int:
    return list(LESSONS).index(reason.code)


def forcing_replies(rules: Rules, position: Position) -> tuple[Choice, ...]:
    """Return the moves that close no mill yet, but make sure of one on the next turn."""
    choices = choices_in(rules, position)
    return tuple(choice for choice in choices if not choice.takes and choice.forces_mill)


def _quiet_reasons(choice: Choice) -> Iterator[Fact]:
    """Yield the lesser reasons, for a move that has no other and allows no avoidable mill."""
    rules, before, after, move = choice.rules, choice.before, choice.after, choice.move
    dangers = forcing_replies(rules, before._replace(turn=choice.other))
    if dangers and not choice.allows and not forcing_replies(rules, after):
        yield Fact("forestalls", (dangers[0].move.target,))
    plans = forcing_replies(rules, after._replace(turn=choice.side))
    if plans and not any(each.forces_mill for each in choices_in(rules, before)):
        yield Fact("prepares-force", (plans[0].move.target,))
    if any(rules.phase(before, side) is Phase.FLYING for side in Side):
        return
    if move.source is not None:
        blocks = {
            source
            for each in choices_in(rules, before)
            if (source := each.move.source) is not None and each.allows >> source & 1
        }
        if blocks and not choice.allows:
            yield Fact("holds-blocks", tuple(sorted(blocks)))
        if course_applies(rules) and rules.board.neighbours[move.target].bit_count() == CROSSING:
            yield Fact("takes-crossing", (move.target,))
        if points := _next_threats(rules, after, choice.side) & ~_next_threats(
            rules, before, choice.side
        ):
            yield Fact("prepares-mill", tuple(points_in(points)))
    room = slide_count(rules, before, choice.side) - slide_count(rules, before, choice.other)
    if move.source is not None and choice.room > room:
        yield Fact("gains-room", tuple(points_in(choice.exits)))


def _next_threats(rules: Rules, position: Position, side: Side) -> int:
    """Return where a side threatens a mill, or could after one more move."""
    found = open_mills(rules, position, side)
    for choice in choices_in(rules, position._replace(turn=side)):
        found |= choice.threats
    return found
