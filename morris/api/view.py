"""A game as the page draws it.

A view answers every tap in advance, so that the page knows no rules and never waits for Python.
"""

from collections.abc import Iterator
from typing import Any

from morris.board import LINES, NAMES, POINTS, point_set, points_in
from morris.game import Game
from morris.notation import write_move, write_position, write_result
from morris.rules import Move, Outcome, Phase, Position, Side, removable

Json = dict[str, Any]

LAST_TURNS = 10
"""From here on the player is told how many turns are left."""


def view_of(game: Game) -> Json:
    position, legal, outcome = game.position, game.legal_moves(), game.outcome()
    last = game.moves[-1] if game.moves else None
    closing = {move._replace(removed=None) for move in legal if move.removed is not None}
    return {
        "position": write_position(position),
        "pieces": {
            NAMES[point]: side.value for side in Side for point in points_in(position.pieces(side))
        },
        "turn": position.turn.value,
        "hands": {side.value: position.hand(side) for side in Side},
        "phase": position.phase(position.turn, flying=game.rules.flying).value,
        "legal": [write_move(move) for move in legal],
        "last": write_move(last) if last else None,
        "mills": mills_closed(game.positions[-2], last) if last else [],
        "closes": {write_move(step): mills_closed(position, step) for step in closing},
        "refusals": _refusals(position, legal),
        "outcome": outcome_of(outcome) if outcome else None,
        "notices": [] if outcome else list(_notices(game)),
    }


def outcome_of(outcome: Outcome) -> Json:
    return {
        "result": write_result(outcome),
        "winner": outcome.winner.value if outcome.winner else None,
        "reason": outcome.reason.value,
    }


def mills_closed(position: Position, move: Move) -> list[list[str]]:
    """The lines that a move from this position completes, each from end to end."""
    left = 0 if move.source is None else 1 << move.source
    pieces = position.mover & ~left | 1 << move.target
    return [
        [NAMES[point] for point in line]
        for line in LINES
        if move.target in line and not point_set(line) & ~pieces
    ]


def _refusals(position: Position, legal: list[Move]) -> Json:
    """Why a point is no good as a turn's first tap, as a slide's end, or as a removal."""
    placing = position.hand(position.turn) > 0
    sources, victims = {move.source for move in legal}, removable(position.other)
    first, target, removal = {}, {}, {}
    for point in POINTS:
        name = NAMES[point]
        empty, own = position.empty >> point & 1, position.mover >> point & 1
        target[name] = "not-adjacent" if empty else "point-taken"
        if placing and not empty:
            first[name] = "point-taken"
        elif not placing and point not in sources:
            first[name] = "hand-empty" if empty else "piece-blocked" if own else "not-your-piece"
        if not victims >> point & 1:
            removal[name] = "nothing-to-remove" if empty or own else "protected"
    return {"first": first, "target": target, "removal": removal}


def _notices(game: Game) -> Iterator[Json]:
    """News stays for two turns, so that a quick reply doesn't sweep it away unread."""
    earlier = game.positions[max(0, len(game.moves) - 2)]
    for side in Side:
        now, before = (
            position.phase(side, flying=game.rules.flying) for position in (game.position, earlier)
        )
        if now is Phase.FLYING and (before is not Phase.FLYING or not game.moves):
            yield {"code": "flying", "side": side.value}
    times_seen = max(game.positions.count(position) for position in game.positions[-2:])
    if 1 < times_seen < game.rules.repetitions:
        yield {"code": "repeated"}
    if game.turns_left <= LAST_TURNS:
        yield {"code": "turns-left", "count": game.turns_left}
