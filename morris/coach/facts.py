"""What can be said of a position or a move, checked on the board. The most telling fact is first.

Nothing here looks further than two turns ahead, and nothing here is an opinion.
"""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from morris.board import Point, points_in
from morris.rules import Move, Phase, Position, Reason, Rules, Side

_WINS = {Reason.TWO_PIECES: "leaves-two", Reason.BLOCKED: "shuts-in", Reason.MILL: "wins-by-mill"}


class Fact(NamedTuple):
    code: str
    points: tuple[Point, ...] = ()


def mill_points(rules: Rules, position: Position, side: Side) -> tuple[Point, ...]:
    """Return the points where a side could close a mill if it were its turn."""
    return _targets(rules.threats(position, side))


def winning_moves(rules: Rules, position: Position) -> list[Move]:
    """Return the moves that win the game at once."""
    moves = rules.legal_moves(position)
    return [move for move in moves if rules.defeat(rules.play(position, move))]


def situation(rules: Rules, position: Position) -> list[Fact]:
    """Return what the side to move should notice: `can-win`, `can-mill` and `threatened`."""
    found = {
        "can-win": _targets(winning_moves(rules, position)),
        "can-mill": mill_points(rules, position, position.turn),
        "threatened": mill_points(rules, position, position.turn.opponent),
    }
    return [Fact(code, points) for code, points in found.items() if points]


def merits(rules: Rules, position: Position, move: Move) -> list[Fact]:
    """Return the good that a legal move does, such as closing, blocking or threatening a mill."""
    after = rules.play(position, move)
    if ending := rules.defeat(after):
        return [Fact(_WINS[ending.reason])]
    found = [
        *([] if move.removed is None else [Fact("closes-mill", (move.target,))]),
        *_defence(rules, position, move),
        *_attack(rules, position, move),
        *_room(rules, position, move),
    ]
    return sorted(found, key=lambda fact: fact.code not in ("closes-mill", "two-threats"))


def faults(rules: Rules, position: Position, move: Move) -> list[Fact]:
    """Return the wins and mills that a legal move allows or misses, where another would not."""
    after = rules.play(position, move)
    if rules.defeat(after):
        return []
    others = [rules.play(position, other) for other in rules.legal_moves(position)]
    found = []
    if wins := winning_moves(rules, position):
        found.append(Fact("misses-win", _targets(wins)))
    wins = winning_moves(rules, after)
    if wins and not all(winning_moves(rules, other) for other in others):
        found.append(Fact("allows-win", _targets(wins)))
    if rules.mill_wins:
        return found
    mills = mill_points(rules, after, after.turn)
    if mills and not all(rules.threats(other, other.turn) for other in others):
        found.append(Fact("allows-mill", mills))
    if move.removed is None and (mills := mill_points(rules, position, position.turn)):
        found.append(Fact("misses-mill", mills))
    return found


def _targets(moves: Iterable[Move]) -> tuple[Point, ...]:
    return tuple(sorted({move.target for move in moves}))


def _defence(rules: Rules, position: Position, move: Move) -> Iterator[Fact]:
    after = rules.play(position, move)
    before = mill_points(rules, position, after.turn)
    left = mill_points(rules, after, after.turn)
    if move.target in before:
        yield Fact("blocks-mill", (move.target,))
    if stopped := tuple(point for point in before if point not in (*left, move.target)):
        yield Fact("breaks-threat", stopped)


def _attack(rules: Rules, position: Position, move: Move) -> Iterator[Fact]:
    before = mill_points(rules, position, position.turn)
    now = mill_points(rules, rules.play(position, move), position.turn)
    new = tuple(point for point in now if point not in before)
    if new and len(now) > 1:
        yield Fact("two-threats", now)
    elif move.source in new and rules.board.in_mills(position.mover) >> new[0] & 1:
        yield Fact("opens-mill", new)
    elif new:
        yield Fact("threatens-mill", new)


def _room(rules: Rules, position: Position, move: Move) -> Iterator[Fact]:
    """Yield how a move frees or hems in pieces, for a side that has placed all and cannot fly."""
    after = rules.play(position, move)
    mover, other = position.turn, after.turn
    if rules.phase(position, mover) is Phase.MOVING:
        assert move.source is not None
        was_at_risk = _can_be_stuck(rules, position, move.source, other)
        if was_at_risk and not _can_be_stuck(rules, after, move.target, other):
            yield Fact("keeps-free", (move.source,))
        if freed := _stuck(rules, position, mover) - _stuck(rules, after, mover):
            yield Fact("frees-piece", tuple(sorted(freed)))
    hemmed = _stuck(rules, after, other) - _stuck(rules, position, other)
    if hemmed and rules.phase(after, other) is Phase.MOVING:
        yield Fact("hems-in", tuple(sorted(hemmed)))


def _stuck(rules: Rules, position: Position, side: Side) -> set[Point]:
    empty, neighbours = rules.empty(position), rules.board.neighbours
    return {point for point in points_in(position.pieces(side)) if not neighbours[point] & empty}


def _can_be_stuck(rules: Rules, position: Position, piece: Point, by: Side) -> bool:
    """Tell whether one step by the other side could leave this piece unable to slide."""
    theirs, exits = position._replace(turn=by), rules.board.neighbours[piece]
    return any(not exits & rules.empty(rules.play(theirs, step)) for step in rules.steps(theirs))
