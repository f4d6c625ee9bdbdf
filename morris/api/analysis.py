"""The analysis board's request: a value for every move."""

from collections.abc import Generator
from typing import TypedDict

from morris.api import Handler
from morris.api.view import RESULT_NAMES, ResultName
from morris.engine.every_move import BEST_LINES, NODE_LIMIT, MoveValue, MoveValuer, Report
from morris.engine.values import Result
from morris.errors import ErrorCode, MorrisError
from morris.game import Game
from morris.rules import Side

LONGEST_LINE = 8
DEEPER = 3
"""Each further look searches this many times as many nodes."""
MOST_LOOKS = 4
MOST_TESTING = 3


class MoveValueJson(TypedDict):
    """The value of one move. `twin` is the first of the moves that are the same by symmetry.

    `moves` counts the winner's moves to the end, and is an upper limit unless `isExact`.
    """

    move: str
    value: ResultName
    isProven: bool
    moves: int | None
    isExact: bool
    line: list[str]
    twin: str
    losingReplies: int
    replies: int
    isTesting: bool


class ReportJson(TypedDict):
    """Every move's value, the best first. `lines` are the first moves of the best lines.

    `white` is White's expected share of the point, and `done` the share of the search that is done.
    `areEqual` says that there are several moves, and none differs in result, proof or distance.
    """

    moves: list[MoveValueJson]
    lines: list[str]
    white: float
    isProven: bool
    areEqual: bool
    nodes: int
    done: float
    canDeepen: bool


def moves(game: Game, look: int) -> Generator[ReportJson | None, None, ReportJson]:
    """Value every legal move. `look` is 1 at first, and 1 more for each deeper search."""
    if not 1 <= look <= MOST_LOOKS:
        raise MorrisError(ErrorCode.BAD_REQUEST, field="look")
    if not game.rules.legal_moves(game.position):
        raise MorrisError(ErrorCode.GAME_OVER, turn=len(game.moves) + 1)
    node_limit = NODE_LIMIT * DEEPER ** (look - 1)
    work = MoveValuer(game).run(node_limit)
    while True:
        try:
            report = next(work)
        except StopIteration as end:
            return _report_view(game, end.value, look, done=1)
        yield report and _report_view(game, report, look, done=report.nodes / node_limit)


def _report_view(game: Game, report: Report, look: int, done: float) -> ReportJson:
    values = report.values
    best, firsts = values[0], [each for each in values if each.rating.move == each.twin]
    expectation = best.rating.expectation
    testing = _most_testing(firsts) if best.result is Result.DRAW else []
    kinds = {(each.result, each.is_proven, each.plies) for each in values}
    return {
        "nodes": report.nodes,
        "done": done,
        "canDeepen": look < MOST_LOOKS and not all(each.rating.claim for each in values),
        "white": round(expectation if game.position.turn is Side.WHITE else 1 - expectation, 2),
        "isProven": report.is_proven,
        "areEqual": len(kinds) == 1 < len(values),
        "moves": [_move_view(each, each.twin in testing) for each in values],
        "lines": [str(each.twin) for each in firsts[:BEST_LINES]],
    }


def _most_testing(values: list[MoveValue]) -> list[object]:
    """Return the drawing moves that leave the largest share of losing replies, if any stand out."""
    shares = {
        each.twin: each.losing_replies / each.replies
        for each in values
        if each.result is Result.DRAW and each.replies
    }
    least = min(shares.values(), default=0)
    ranked = sorted(shares, key=shares.__getitem__, reverse=True)[:MOST_TESTING]
    return [move for move in ranked if shares[move] > least]


def _move_view(value: MoveValue, is_testing: bool) -> MoveValueJson:
    rating = value.rating
    plies = value.plies or (rating.value.plies if rating.value else None)
    return {
        "move": str(rating.move),
        "value": RESULT_NAMES[value.result],
        "isProven": value.is_proven,
        "moves": plies and (plies + 1) // 2,
        "isExact": value.plies is not None,
        "line": [str(move) for move in rating.line[:LONGEST_LINE]],
        "twin": str(value.twin),
        "losingReplies": value.losing_replies,
        "replies": value.replies,
        "isTesting": is_testing,
    }


HANDLERS: dict[str, Handler] = {"moves": moves}
