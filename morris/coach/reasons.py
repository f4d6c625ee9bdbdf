"""Why a move is worth playing: its merits and its ideas, each with the lesson that teaches it."""

from morris.board import PointSet
from morris.coach.choices import Choice, choices_in, open_mills, phases, slide_count
from morris.coach.facts import Fact, merits, shown
from morris.coach.ideas import Idea, course_applies, ideas_of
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
    if choice.wins:
        return found
    if len(every := choices_in(rules, position)) == 1:
        return [Fact("only-move")]
    found = [fact for fact in found + ideas_of(rules, position, move) if stands(choice, fact, line)]
    if not found and (not choice.allows or all(each.allows for each in every)):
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


def forcing_replies(rules: Rules, position: Position) -> list[Choice]:
    """Return the moves that close no mill yet, but make sure of one on the next turn."""
    return [each for each in choices_in(rules, position) if not each.takes and each.forces_mill]


def _quiet_reasons(choice: Choice) -> list[Fact]:
    """Return the lesser reasons, for a move that has no other and allows no avoidable mill."""
    rules, before, after, side = choice.rules, choice.before, choice.after, choice.side
    every, found = choices_in(rules, before), {}
    dangers = forcing_replies(rules, before._replace(turn=choice.other))
    if dangers and not choice.allows and not forcing_replies(rules, after):
        found["forestalls"] = dangers[0].target
    plans = forcing_replies(rules, after._replace(turn=side))
    if plans and not any(each.forces_mill for each in every):
        found["prepares-force"] = plans[0].target
    if choice.source and Phase.FLYING not in phases(rules, before):
        room = slide_count(rules, before, side) - slide_count(rules, before, choice.other)
        blocks = sum({each.source & each.allows for each in every})
        new_threats = _next_threats(rules, after, side) & ~_next_threats(rules, before, side)
        found |= {
            "holds-blocks": 0 if choice.allows else blocks,
            "takes-crossing": choice.target if choice.is_crossing and course_applies(rules) else 0,
            "prepares-mill": new_threats,
            "gains-room": choice.exits if choice.room > room else 0,
        }
    return shown(found)


def _next_threats(rules: Rules, position: Position, side: Side) -> PointSet:
    """Return where a side threatens a mill, or could after one more move."""
    found = open_mills(rules, position, side)
    for choice in choices_in(rules, position._replace(turn=side)):
        found |= choice.threats
    return found
