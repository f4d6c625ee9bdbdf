"""Describe a game as the page draws it.

A view answers every tap in advance, so that the page knows no rules and never waits for Python.
"""

from collections.abc import Iterator
from typing import Literal, NotRequired, TypedDict

from morris.board import RING, Board, point_set, points_in
from morris.engine.values import Result
from morris.game import Game
from morris.notation import write_result
from morris.rules import Move, Outcome, Phase, Position, Reason, Rules, Side

ResultName = Literal["win", "draw", "loss"]
RESULT_NAMES: dict[Result, ResultName] = {
    Result.WIN: "win",
    Result.DRAW: "draw",
    Result.LOSS: "loss",
}
Players = dict[Side, Literal["person", "other"] | int]
"""Who plays each side: a person at this device, someone else, or a level of the computer."""

LAST_TURNS = 10
"""The player is told how many turns are left once there are this few."""


class OutcomeJson(TypedDict):
    result: str
    winner: Side | None
    reason: Reason


class Geometry(TypedDict):
    """A board's points in a position text's order, and the lines that are drawn through them."""

    points: list[str]
    lines: list[list[str]]


class Refusals(TypedDict):
    """The code for why a point is no good as a turn's first tap, a slide's end, or a removal.

    Among the ends, a whole step such as `a1-a4` outranks its point.
    """

    first: dict[str, str]
    target: dict[str, str]
    removal: dict[str, str]


class GameNotice(TypedDict):
    code: str
    side: NotRequired[Side]
    count: NotRequired[int]


class View(TypedDict):
    """A game's last position, with the answer to every tap.

    `mills` are the lines that the last move closed, and `closes` those that each step would close.
    """

    variant: str
    position: str
    pieces: dict[str, Side]
    hands: dict[Side, int]
    turn: Side
    phase: Phase | Literal["placing-or-moving"]
    legal: list[str]
    last: str | None
    mills: list[list[str]]
    closes: dict[str, list[list[str]]]
    refusals: Refusals
    outcome: OutcomeJson | None
    notices: list[GameNotice]


def view_of(game: Game) -> View:
    position, legal, outcome = game.position, game.legal_moves(), game.outcome()
    rules, board = game.rules, game.rules.board
    last = game.moves[-1] if game.moves else None
    phase = rules.phase(position, position.turn)
    closing = {move._replace(removed=None) for move in legal if move.removed is not None}
    return {
        "variant": rules.name,
        "position": str(position),
        "pieces": {
            board.names[point]: side for side in Side for point in points_in(position.pieces(side))
        },
        "turn": position.turn,
        "hands": {side: position.hand(side) for side in Side},
        "phase": "placing-or-moving" if _has_choice(rules, position) else phase,
        "legal": [str(move) for move in legal],
        "last": last and str(last),
        "mills": _mills_closed(board, game.positions[-2], last) if last else [],
        "closes": {str(step): _mills_closed(board, position, step) for step in closing},
        "refusals": _refusals(rules, position, legal),
        "outcome": outcome and outcome_of(outcome),
        "notices": [] if outcome else list(_notices(game)),
    }


def geometry_of(board: Board) -> Geometry:
    """Return a board's points and lines. Each ring's line goes back to its first point."""
    rings = [ring.split() for ring in board.rings]
    squares = [[*ring, ring[0]] for ring in rings if len(ring) == RING]
    return {
        "points": list(board.names),
        "lines": squares + [spoke.split() for spoke in board.spokes],
    }


def outcome_of(outcome: Outcome) -> OutcomeJson:
    return {"result": write_result(outcome), "winner": outcome.winner, "reason": outcome.reason}


def _has_choice(rules: Rules, position: Position) -> bool:
    """Return whether the side to move may place a piece, but need not."""
    return position.hand(position.turn) > 0 and not rules.must_place(position)


def _mills_closed(board: Board, position: Position, move: Move) -> list[list[str]]:
    """Return the lines that a move from this position completes, each from end to end."""
    left = 0 if move.source is None else 1 << move.source
    pieces = position.mover & ~left | 1 << move.target
    return [
        [board.names[point] for point in line]
        for line in board.lines
        if move.target in line and not point_set(line) & ~pieces
    ]


def _refusals(rules: Rules, position: Position, legal: list[Move]) -> Refusals:
    in_hand, placing = position.hand(position.turn) > 0, rules.must_place(position)
    too_far = "not-adjacent-or-place" if _has_choice(rules, position) else "not-adjacent"
    sources, victims = {move.source for move in legal}, rules.removable(position.other)
    first, target, removal = {}, {}, {}
    for point, name in enumerate(rules.board.names):
        empty, own = rules.empty(position) >> point & 1, position.mover >> point & 1
        target[name] = too_far if empty else "point-taken"
        if in_hand and not empty and (placing or not own):
            first[name] = "point-taken"
        elif point not in sources and not (in_hand and empty):
            first[name] = "hand-empty" if empty else "piece-blocked" if own else "not-your-piece"
        if not victims >> point & 1:
            removal[name] = "nothing-to-remove" if empty or own else "protected"
    barred = position.barred(position.turn)
    if barred and barred.source is not None and rules.empty(position) >> barred.target & 1:
        target[str(barred)] = "barred-return"
        if barred.source not in sources:
            first[rules.board.names[barred.source]] = "barred-return"
    return {"first": first, "target": target, "removal": removal}


def _notices(game: Game) -> Iterator[GameNotice]:
    """Yield the game's news. It stays for two turns, so that a quick reply doesn't hide it."""
    earlier = game.positions[max(0, len(game.moves) - 2)]
    for side in Side:
        now, before = (game.rules.phase(position, side) for position in (game.position, earlier))
        if now is Phase.FLYING and (before is not Phase.FLYING or not game.moves):
            yield {"code": "flying", "side": side}
    times_seen = max(game.times_seen, game.after(max(0, len(game.moves) - 1)).times_seen)
    if 1 < times_seen < game.rules.repetitions:
        yield {"code": "repeated"}
    count = game.no_mill_turns_left
    if count and count <= LAST_TURNS and count < game.turns_left:
        may_place = any(game.position.hand(side) for side in Side)
        yield {"code": "no-mill-or-place" if may_place else "no-mill", "count": count}
    elif game.turns_left <= LAST_TURNS:
        yield {"code": "turns-left", "count": game.turns_left}
