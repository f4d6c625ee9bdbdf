"""What can be said of a position or a move, checked on the board. The most telling fact is first.

Nothing here looks further than two turns ahead, and nothing here is an opinion.
"""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from morris.board import NAMES, NEIGHBOURS, Point, in_mills, points_in
from morris.game import defeat
from morris.rules import Move, Phase, Position, Reason, Side, legal_moves, play, steps, threats


class Fact(NamedTuple):
    code: str
    points: tuple[Point, ...] = ()

    def view(self) -> dict[str, object]:
        return {"code": self.code, "points": [NAMES[point] for point in self.points]}


def mill_points(position: Position, side: Side, *, flying: bool = True) -> tuple[Point, ...]:
    """Where a side would close a mill if it were its turn."""
    return _targets(threats(position, side, flying=flying))


def winning_moves(position: Position, *, flying: bool = True) -> list[Move]:
    """The moves that end the game at once."""
    moves = legal_moves(position, flying=flying)
    return [move for move in moves if defeat(play(position, move), flying=flying)]


def situation(position: Position, *, flying: bool = True) -> list[Fact]:
    """What the side to move should notice: `can-win`, `can-mill` and `threatened`."""
    found = {
        "can-win": _targets(winning_moves(position, flying=flying)),
        "can-mill": mill_points(position, position.turn, flying=flying),
        "threatened": mill_points(position, position.turn.opponent, flying=flying),
    }
    return [Fact(code, points) for code, points in found.items() if points]


def merits(position: Position, move: Move, *, flying: bool = True) -> list[Fact]:
    """What a legal move does for its side."""
    after = play(position, move)
    if ending := defeat(after, flying=flying):
        return [Fact("shuts-in" if ending.reason is Reason.BLOCKED else "leaves-two")]
    found = [
        *([] if move.removed is None else [Fact("closes-mill", (move.target,))]),
        *_defence(position, move, flying),
        *_attack(position, move, flying),
        *_room(position, move, flying),
    ]
    return sorted(found, key=lambda fact: fact.code not in ("closes-mill", "two-threats"))


def faults(position: Position, move: Move, *, flying: bool = True) -> list[Fact]:
    """What a legal move allows or misses, where another move would not have."""
    after = play(position, move)
    if defeat(after, flying=flying):
        return []
    others = [play(position, other) for other in legal_moves(position, flying=flying)]
    found = []
    if wins := winning_moves(position, flying=flying):
        found.append(Fact("misses-win", _targets(wins)))
    wins = winning_moves(after, flying=flying)
    if wins and not all(winning_moves(other, flying=flying) for other in others):
        found.append(Fact("allows-win", _targets(wins)))
    mills = mill_points(after, after.turn, flying=flying)
    if mills and not all(threats(other, other.turn, flying=flying) for other in others):
        found.append(Fact("allows-mill", mills))
    if move.removed is None and (mills := mill_points(position, position.turn, flying=flying)):
        found.append(Fact("misses-mill", mills))
    return found


def _targets(moves: Iterable[Move]) -> tuple[Point, ...]:
    return tuple(sorted({move.target for move in moves}))


def _defence(position: Position, move: Move, flying: bool) -> Iterator[Fact]:
    after = play(position, move)
    before = mill_points(position, after.turn, flying=flying)
    left = mill_points(after, after.turn, flying=flying)
    if move.target in before:
        yield Fact("blocks-mill", (move.target,))
    if stopped := tuple(point for point in before if point not in (*left, move.target)):
        yield Fact("breaks-threat", stopped)


def _attack(position: Position, move: Move, flying: bool) -> Iterator[Fact]:
    before = mill_points(position, position.turn, flying=flying)
    now = mill_points(play(position, move), position.turn, flying=flying)
    new = tuple(point for point in now if point not in before)
    if new and len(now) > 1:
        yield Fact("two-threats", now)
    elif move.source in new and in_mills(position.mover) >> new[0] & 1:
        yield Fact("opens-mill", new)
    elif new:
        yield Fact("threatens-mill", new)


def _room(position: Position, move: Move, flying: bool) -> Iterator[Fact]:
    """Room to slide matters only to a side that has finished placing and cannot fly."""
    after = play(position, move)
    if position.phase(position.turn, flying=flying) is Phase.MOVING:
        assert move.source is not None
        if _can_be_stuck(position, move.source, after.turn, flying) and not _can_be_stuck(
            after, move.target, after.turn, flying
        ):
            yield Fact("keeps-free", (move.source,))
        if freed := tuple(sorted(_stuck(position, position.turn) - _stuck(after, position.turn))):
            yield Fact("frees-piece", freed)
    hemmed = _stuck(after, after.turn) - _stuck(position, after.turn)
    if hemmed and after.phase(after.turn, flying=flying) is Phase.MOVING:
        yield Fact("hems-in", tuple(sorted(hemmed)))


def _stuck(position: Position, side: Side) -> set[Point]:
    empty = position.empty
    return {point for point in points_in(position.pieces(side)) if not NEIGHBOURS[point] & empty}


def _can_be_stuck(position: Position, piece: Point, by: Side, flying: bool) -> bool:
    """Whether one step of the other side would leave this piece no way out."""
    theirs = position._replace(turn=by)
    return any(
        not NEIGHBOURS[piece] & play(theirs, step).empty for step in steps(theirs, flying=flying)
    )
