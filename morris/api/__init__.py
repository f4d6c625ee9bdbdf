"""The page's one door: a JSON request in, JSON messages out.

The request `{"op": "game.view", …}` goes to `HANDLERS["view"]` of `morris.api.game`. Modules are
imported on first use, so that Python's start pays only for what the first move needs.
"""

import json
from collections.abc import Callable, Generator, Iterator
from typing import Any, TypeVar

from morris.errors import ErrorCode, MorrisError
from morris.game import Game
from morris.notation import (
    parse_move,
    parse_rules,
    parse_start,
    write_move,
    write_position,
    write_rules,
)

MODULES = (
    "game",
    "match",
    "records",
    "lessons",
    "puzzles",
    "drills",
    "learn",
    "openings",
    "coach",
    "analysis",
)

Request = dict[str, Any]
Answer = dict[str, Any]
Slices = Generator[Answer | None, None, Answer]
"""Long work: it yields its progress, or None, between short slices, and returns its answer."""
Handler = Callable[[Request], Answer | Slices]

_Value = TypeVar("_Value")


def field(request: object, name: str, kind: type[_Value]) -> _Value:
    value = request.get(name) if isinstance(request, dict) else None
    if type(value) is not kind:
        raise MorrisError(ErrorCode.BAD_REQUEST, field=name)
    return value


def items(request: object, name: str, kind: type[_Value]) -> list[_Value]:
    """A field that is a list of one kind of value."""
    return [field({name: item}, name, kind) for item in field(request, name, list)]


def read_game(game: object) -> Game:
    """Replay `{"rules": "no-flying", "start": position text or null, "moves": ["d6", …]}`."""
    if not isinstance(game, dict):
        raise MorrisError(ErrorCode.BAD_REQUEST, field="game")
    rules = parse_rules(field(game, "rules", str) if game.get("rules") else "")
    start = parse_start(field(game, "start", str), rules) if game.get("start") else rules.start
    replayed = Game(rules=rules, start=start)
    for ply, text in enumerate(field(game, "moves", list), start=1):
        try:
            move = parse_move(str(text), rules.board)
        except MorrisError as error:
            raise MorrisError(error.code, **error.details, turn=ply) from None
        replayed.play(move, past_draw=True)
    return replayed


def write_game(game: Game) -> Answer:
    """The form that `read_game` reads."""
    rules = game.rules
    return {
        "rules": write_rules(rules),
        "start": None if game.start == rules.start else write_position(game.start, rules.board),
        "moves": [write_move(move, rules.board) for move in game.moves],
    }


def error_of(error: MorrisError) -> Answer:
    return {"code": error.code, "details": error.details}


def handlers(module: str) -> dict[str, Handler]:
    found: dict[str, Handler] = __import__(f"{__name__}.{module}", fromlist=["HANDLERS"]).HANDLERS
    return found


def respond(text: str) -> Iterator[str]:
    """A message after each slice: `{"progress": …}`, and last `{"answer": …}` or `{"error": …}`."""
    try:
        work = _begin(text)
        while not isinstance(work, dict):
            try:
                yield json.dumps({"progress": next(work)})
            except StopIteration as end:
                work = end.value
        yield json.dumps({"answer": work})
    except MorrisError as error:
        yield json.dumps({"error": error_of(error)})


def ask(op: str, **fields: object) -> Answer:
    """Run a request to its end, through JSON as the page does."""
    *_, last = respond(json.dumps({"op": op, **fields}))
    message: dict[str, Answer] = json.loads(last)
    if error := message.get("error"):
        raise MorrisError(error["code"], **error["details"])
    return message["answer"]


def _begin(text: str) -> Answer | Slices:
    try:
        request = json.loads(text)
    except (ValueError, RecursionError):
        raise MorrisError(ErrorCode.BAD_REQUEST, field="op") from None
    module, _, name = field(request, "op", str).partition(".")
    if module not in MODULES or name not in handlers(module):
        raise MorrisError(ErrorCode.BAD_REQUEST, field="op")
    return handlers(module)[name](request)
