"""Write the TypeScript types of the page's requests, from their handlers' annotations."""

import json
from collections.abc import Generator, Iterable
from enum import StrEnum
from types import NoneType, UnionType
from typing import (
    Annotated,
    Any,
    Literal,
    NotRequired,
    Union,
    get_args,
    get_origin,
    get_type_hints,
    is_typeddict,
)

from morris.api import MODULES, Fault, GameJson, Handler, handlers, parameters
from morris.game import Game
from morris.tools import ToolError
from morris.tools.builder.checkout import SITE

_PLAIN = {
    str: "string",
    int: "number",
    float: "number",
    bool: "boolean",
    NoneType: "null",
    None: "null",
    object: "unknown",
}


def declarations() -> str:
    """Return a `.d.ts` file with `Requests`, by op, and every named type that they use."""
    requests = {f"{name}.{op}": each for name in MODULES for op, each in handlers(name).items()}
    named: dict[str, Any] = {"Fault": Fault}
    entries = [f'  "{op}": {_request(handler, named)};' for op, handler in requests.items()]
    lines = ["// Generated from morris/api.", "export type Requests = {", *entries, "};"]
    written: list[str] = []
    while name := next((name for name in named if name not in written), None):
        written.append(name)
        lines += [f"/** {named[name].__doc__} */"] if named[name].__doc__ else []
        lines.append(f"export type {name} = {_definition(named[name], named)};")
    return "\n".join(lines) + "\n"


def _request(handler: Handler, named: dict[str, Any]) -> str:
    hints = get_type_hints(handler, include_extras=True)
    fields = _object(((key, hints[name], must) for name, key, must in parameters(handler)), named)
    progress, answer = None, hints["return"]
    if get_origin(answer) is Generator:
        progress, _, answer = get_args(answer)
    heard = f"NonNullable<{_type(progress, named)}>"
    return f"{{ fields: {fields}; progress: {heard}; answer: {_type(answer, named)} }}"


def _definition(kind: Any, named: dict[str, Any]) -> str:
    if not is_typeddict(kind):
        return " | ".join(map(json.dumps, kind))
    hints, required = get_type_hints(kind, include_extras=True), kind.__required_keys__
    return _object(((key, hint, key in required) for key, hint in hints.items()), named)


def _object(fields: Iterable[tuple[str, Any, bool]], named: dict[str, Any]) -> str:
    members = [f"{key}{'' if must else '?'}: {_type(hint, named)}" for key, hint, must in fields]
    return f"{{ {'; '.join(members)} }}"


def _type(kind: Any, named: dict[str, Any]) -> str:
    """Return a Python type in TypeScript, and add the classes that it names to `named`."""
    origin, arguments = get_origin(kind), get_args(kind)
    if kind in _PLAIN:
        return _PLAIN[kind]
    if origin is Literal:
        return " | ".join(map(json.dumps, arguments))
    if origin in (NotRequired, Annotated):
        return _type(arguments[0], named)
    if origin in (Union, UnionType):
        return " | ".join(_type(each, named) for each in arguments)
    if origin is list or (origin is tuple and arguments[1:] == (...,)):
        return f"Array<{_type(arguments[0], named)}>"
    if origin is dict:
        return f"Record<{_type(arguments[0], named)}, {_type(arguments[1], named)}>"
    kind = GameJson if kind is Game else kind
    if not (is_typeddict(kind) or (isinstance(kind, type) and issubclass(kind, StrEnum))):
        raise ToolError(f"a request or an answer can't hold {kind}")
    name: str = kind.__name__.removesuffix("Json")
    if named.setdefault(name, kind) is not kind:
        raise ToolError(f"{kind} and {named[name]} would both be {name} on the page")
    return name


if __name__ == "__main__":
    (SITE / "js" / "lib" / "requests.d.ts").write_text(declarations(), encoding="utf-8")
