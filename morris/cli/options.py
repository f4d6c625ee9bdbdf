"""The ways to declare a command's options, and the options that several commands share."""

import argparse
import json
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

from morris.cli.words import GAMES, HOUSE_RULES, explain
from morris.errors import MorrisError
from morris.notation import parse_rules
from morris.rules import DEFAULT_RULES, Move, Position, Rules

Arguments = argparse.Namespace
Option = Callable[[Any], object]
"""Adds an option to a parser, or to a group of one."""


def add_options(parser: object, options: Iterable[Option]) -> None:
    for add in options:
        add(parser)


def option(name: str, meaning: str, metavar: str | None = None, **settings: Any) -> Option:
    return lambda parser: parser.add_argument(name, help=meaning, metavar=metavar, **settings)


def switch(flag: str, meaning: str) -> Option:
    return lambda parser: parser.add_argument(flag, help=meaning, action="store_true")


def number(
    name: str,
    meaning: str,
    default: int | None = None,
    least: int = 1,
    most: int | None = None,
    metavar: str = "N",
) -> Option:
    """Declare an option that takes a whole number within bounds."""

    def convert(text: str) -> int:
        with suppress(ValueError):
            if least <= int(text) and (most is None or int(text) <= most):
                return int(text)
        bounds = f"of at least {least}" if most is None else f"from {least} to {most}"
        raise argparse.ArgumentTypeError(f"'{text}' is not a whole number {bounds}")

    meaning += "" if default is None else f" (default: {default})"
    return option(name, meaning, metavar, type=convert, default=default)


def one_of(*options: Option) -> Option:
    return lambda parser: add_options(parser.add_mutually_exclusive_group(), options)


def measures(table: Mapping[str, tuple[Callable[..., object], int, list[Option]]]) -> Option:
    """Declare a subcommand for each measure, given with its default count and its own options."""

    def add(parser: argparse.ArgumentParser) -> None:
        commands = parser.add_subparsers(metavar="MEASURE", required=True)
        for name, (measure, count, options) in table.items():
            command = commands.add_parser(name, help=measure.__doc__, description=measure.__doc__)
            command.set_defaults(measure=measure)
            add_options(command, [number("--count", "how many", count), SEED, *options])

    return add


def _rules(text: str) -> Rules:
    try:
        return parse_rules(text)
    except MorrisError as error:
        raise argparse.ArgumentTypeError(explain(error)) from error


_RULES = f"a game ({GAMES}) and house rules ({HOUSE_RULES}), joined by commas"
_TABLES = "the tables of `morris solve`"
_DEFAULT_TABLES = f"{_TABLES} (default: tables); a small game is solved on the spot"

RULES = option("--rules", _RULES, type=_rules, default=DEFAULT_RULES)
SEED = number("--seed", "the same seed gives the same games", 0, least=0)
JSON = switch("--json", "print a line of JSON for each")
RECORDS = option("files", "a record; - is standard input", "FILE", nargs="+")
TABLES = option("folder", _TABLES, "DIR", type=Path)
OPTIONAL_TABLES = option("folder", _DEFAULT_TABLES, "DIR", type=Path, nargs="?", default="tables")


def as_json(value: object) -> str:
    """Return one line of JSON, with moves and positions as text and named tuples as objects."""
    return json.dumps(_plain(value))


def _plain(value: Any) -> object:
    if isinstance(value, Move | Position):
        return str(value)
    if hasattr(value, "_asdict"):
        value = value._asdict()
    if isinstance(value, dict):
        return {key: _plain(each) for key, each in value.items()}
    return list(map(_plain, value)) if isinstance(value, list | tuple) else value
