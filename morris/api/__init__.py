"""Answer the page's requests: JSON text in, JSON messages out.

The request `{"op": "game.view", …}` goes to `HANDLERS["view"]` of `morris.api.game`. A handler's
annotations are the only declaration of its request, and the page's types are generated from them:

- Its parameters are the request's fields, in camel case on the page. A default makes one
  optional.
- Its return type is the answer. Long work is a generator, which yields its progress, or None,
  between short slices.
- A `TypedDict` or a `StrEnum` keeps its name on the page, less the suffix `Json`.

Modules are imported on first use, so that Python's start pays only for what the first move needs.
"""

import json
from collections.abc import Callable, Iterator
from contextlib import suppress
from enum import StrEnum
from types import GeneratorType, UnionType
from typing import (
    Annotated,
    Any,
    Literal,
    NotRequired,
    TypedDict,
    TypeVar,
    Union,
    get_args,
    get_origin,
    is_typeddict,
)

from morris.errors import ErrorCode, MorrisError
from morris.game import Game
from morris.notation import parse_rules, parse_start, write_rules

MODULES = (
    "game",
    "match",
    "records",
    "learn",
    "exercise",
    "coach",
    "analysis",
    "work_on",
    "worksheet",
)

Handler = Callable[..., object]

_Value = TypeVar("_Value")
Lenient = Annotated[_Value | None, "lenient"]
"""A stored value that may be damaged. If it is, it arrives as None and the request goes on."""


class GameJson(TypedDict):
    """A game as text. A parameter of the type `Game` is sent in this form, and arrives replayed."""

    rules: str
    start: str | None
    moves: list[str]


class Fault(TypedDict):
    """An error, as a code for the page's words and the values that go in them."""

    code: str
    details: dict[str, str | int]


def decode(kind: Any, value: object, name: str) -> Any:
    """Return a JSON value as the type `kind`, or raise `bad-request` with its field's name."""
    if type(value) is kind or kind is object:
        return value
    if kind is Game:
        return read_game(value)
    origin, arguments = get_origin(kind), get_args(kind)
    if origin is Literal and value in arguments:
        return value
    if origin is NotRequired:
        return decode(arguments[0], value, name)
    if origin is Annotated:
        with suppress(MorrisError):
            return decode(arguments[0], value, name)
        return None
    if origin in (Union, UnionType):
        *others, last = sorted(arguments, key=lambda option: option is not type(None))
        for option in others:
            with suppress(MorrisError):
                return decode(option, value, name)
        return decode(last, value, name)
    if origin is list and isinstance(value, list):
        return [decode(arguments[0], item, name) for item in value]
    if origin is dict and isinstance(value, dict):
        keys, items = arguments
        return {decode(keys, key, name): decode(items, value[key], name) for key in value}
    if is_typeddict(kind) and isinstance(value, dict):
        return {
            key: decode(item, value.get(key), key)
            for key, item in kind.__annotations__.items()
            if key in value or key in kind.__required_keys__
        }
    if isinstance(kind, type) and issubclass(kind, StrEnum) and value in list(kind):
        return kind(str(value))
    raise MorrisError(ErrorCode.BAD_REQUEST, field=name)


def read_game(game: object) -> Game:
    """Replay a `GameJson`, whose rules and start may be left out."""
    given = decode(dict[str, object], game, "game")
    rules = parse_rules(decode(str, given.get("rules") or "", "rules"))
    start = decode(str, given.get("start") or "", "start")
    replayed = Game(rules=rules, start=parse_start(start, rules) if start else rules.start)
    play_moves(replayed, decode(list, given.get("moves"), "moves"))
    return replayed


def play_moves(game: Game, moves: list[str]) -> None:
    """Play moves, past a draw too. The error of one that is refused has its turn's number."""
    for move in moves:
        try:
            game.play(str(move), past_draw=True)
        except MorrisError as error:
            error.details["turn"] = len(game.moves) + 1
            raise


def write_game(game: Game) -> GameJson:
    """Return a game in the form that `read_game` reads."""
    rules = game.rules
    return {
        "rules": write_rules(rules),
        "start": None if game.start == rules.start else str(game.start),
        "moves": [str(move) for move in game.moves],
    }


def error_of(error: MorrisError) -> Fault:
    return {"code": error.code, "details": error.details}


def handlers(module: str) -> dict[str, Handler]:
    found: dict[str, Handler] = __import__(f"{__name__}.{module}", fromlist=["HANDLERS"]).HANDLERS
    return found


def parameters(handler: Handler) -> Iterator[tuple[str, str, bool]]:
    """Yield each parameter's name, its name on the page, and whether it is required."""
    names = [name for name in handler.__annotations__ if name != "return"]
    for index, name in enumerate(names):
        first, *others = name.split("_")
        is_required = index < len(names) - len(handler.__defaults__ or ())
        yield name, first + "".join(map(str.title, others)), is_required


def respond(text: str) -> Iterator[str]:
    """Yield `{"progress": …}` after each slice, and last `{"answer": …}` or `{"error": …}`."""
    try:
        work = _begin(text)
        while isinstance(work, GeneratorType):
            try:
                yield json.dumps({"progress": next(work)})
            except StopIteration as end:
                work = end.value
        yield json.dumps({"answer": work})
    except MorrisError as error:
        yield json.dumps({"error": error_of(error)})


def ask(op: str, **fields: object) -> Any:
    """Run a request to its end, through JSON as the page does, and return its answer."""
    *_, last = respond(json.dumps({"op": op, **fields}))
    message = json.loads(last)
    if error := message.get("error"):
        raise MorrisError(error["code"], **error["details"])
    return message["answer"]


def _begin(text: str) -> object:
    """Call a request's handler with its decoded fields."""
    try:
        request = json.loads(text)
        module, _, op = request["op"].partition(".")
    except (ValueError, RecursionError, LookupError, TypeError, AttributeError):
        raise MorrisError(ErrorCode.BAD_REQUEST, field="op") from None
    if module not in MODULES or op not in handlers(module):
        raise MorrisError(ErrorCode.BAD_REQUEST, field="op")
    handler = handlers(module)[op]
    arguments = {
        name: decode(handler.__annotations__[name], request.get(key), key)
        for name, key, is_required in parameters(handler)
        if is_required or key in request
    }
    return handler(**arguments)
