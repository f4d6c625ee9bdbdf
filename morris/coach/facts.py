"""What can be said of a move, checked on the board. The most telling fact is first.

Nothing here looks further than two turns ahead, and nothing here is an opinion.
"""

from typing import NamedTuple

from morris.board import PointSet, point_set
from morris.coach.choices import Choice, choices_in, open_mills, stuck
from morris.rules import Move, Phase, Position, Reason, Rules, Side

WINS = {Reason.TWO_PIECES: "leaves-two", Reason.BLOCKED: "shuts-in", Reason.MILL: "wins-by-mill"}


class Fact(NamedTuple):
    code: str
    points: PointSet = 0


def shown(points_by_code: dict[str, PointSet]) -> list[Fact]:
    """Return a fact for each code that has points to show it."""
    return [Fact(code, points) for code, points in points_by_code.items() if points]


def winning_moves(rules: Rules, position: Position) -> list[Move]:
    """Return the moves that win the game at once."""
    moves = rules.legal_moves(position)
    return [move for move in moves if rules.defeat(rules.play(position, move))]


def winning_points(rules: Rules, position: Position) -> PointSet:
    return point_set({move.target for move in winning_moves(rules, position)})


def merits(rules: Rules, position: Position, move: Move) -> list[Fact]:
    """Return the good that a legal move does, such as closing, blocking or threatening a mill."""
    choice = Choice(rules, position, move)
    after, side, other = choice.after, choice.side, choice.other
    if ending := rules.defeat(after):
        return [Fact(WINS[ending.reason])]
    dangers = open_mills(rules, position, other)
    new = choice.threats & ~open_mills(rules, position, side)
    found = {
        "closes-mill": choice.target if choice.takes else 0,
        "two-threats": choice.double_threat if new else 0,
        "blocks-mill": dangers & choice.target,
        "breaks-threat": dangers & ~choice.target & ~choice.allows,
        "opens-mill" if choice.gap else "threatens-mill": new & ~choice.double_threat,
    }
    if rules.phase(position, side) is Phase.MOVING:
        was_at_risk = _can_be_stuck(rules, position, choice.source, other)
        if was_at_risk and not _can_be_stuck(rules, after, choice.target, other):
            found["keeps-free"] = choice.source
        found["frees-piece"] = stuck(rules, position, side) & ~stuck(rules, after, side)
    if rules.phase(after, other) is Phase.MOVING:
        found["hems-in"] = stuck(rules, after, other) & ~stuck(rules, position, other)
    return shown(found)


def faults(rules: Rules, position: Position, move: Move) -> list[Fact]:
    """Return the wins and mills that a legal move allows or misses, where another would not."""
    choice, every = Choice(rules, position, move), choices_in(rules, position)
    if choice.wins:
        return []
    found = {"misses-win": winning_points(rules, position)}
    wins = winning_points(rules, choice.after)
    if wins and not all(winning_moves(rules, each.after) for each in every):
        found["allows-win"] = wins
    if not rules.mill_wins:
        found["allows-mill"] = 0 if all(each.allows for each in every) else choice.allows
        found["misses-mill"] = 0 if choice.takes else open_mills(rules, position, position.turn)
    return shown(found)


def _can_be_stuck(rules: Rules, position: Position, piece: PointSet, by: Side) -> bool:
    """Tell whether one step by the other side could leave this piece unable to slide."""
    theirs, exits = position._replace(turn=by), rules.board.beside(piece)
    return any(not exits & rules.empty(rules.play(theirs, step)) for step in rules.steps(theirs))
