"""Exam questions: positions in which only some moves keep the result."""

import json
from typing import NamedTuple

from morris.errors import ErrorCode, MorrisError
from morris.game import Game
from morris.notation import parse_move, parse_rules, parse_start
from morris.rules import Move
from morris.tools import ToolError


class Question(NamedTuple):
    game: Game
    keep: frozenset[Move]
    kind: str
    """The phase and the result at stake, such as `placing draw`."""


def parse_question(text: str) -> Question:
    """Read a line of JSON: `keep`, and `position` or the `moves` that lead to it, or both.

    `rules` are optional.
    """
    try:
        fields = json.loads(text)
        rules = parse_rules(fields.get("rules", ""))
        keep = frozenset(parse_move(move, rules.board) for move in fields["keep"])
        position = parse_start(fields["position"], rules) if "position" in fields else None
        if position and "moves" not in fields:
            game = Game(rules=rules, start=position)
        else:
            game = Game(fields["moves"].split(), rules)
        kind = " ".join(fields[key] for key in ("phase", "value") if key in fields)
    except (json.JSONDecodeError, RecursionError, KeyError, TypeError, AttributeError):
        raise ToolError(
            "this is not a line of JSON with `keep`, and `position` or `moves`"
        ) from None
    if position and position != game.position:
        raise ToolError("the moves do not lead to the position")
    if game.outcome():
        raise MorrisError(ErrorCode.GAME_OVER)
    if not keep or not keep <= set(game.legal_moves()):
        raise ToolError("`keep` must list legal moves, and at least one")
    return Question(game, keep, kind)
