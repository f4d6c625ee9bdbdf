"""Options that several commands share."""

import argparse
import json
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any, TypeVar

from morris.cli.words import GAMES, HOUSE_RULES, explain
from morris.errors import MorrisError
from morris.notation import parse_rules
from morris.rules import DEFAULT_RULES, Move, Position

T = TypeVar("T")


def parsed_by(parse: Callable[[str], T]) -> Callable[[str], T]:
    """Wrap a parser as an option's `type`, so that argparse prints its errors in words."""

    def convert(text: str) -> T:
        try:
            return parse(text)
        except MorrisError as error:
            raise argparse.ArgumentTypeError(explain(error)) from error

    return convert


def whole_number(least: int = 0, most: int | None = None) -> Callable[[str], int]:
    """Return an option's `type` that accepts a whole number within bounds."""
    bounds = f"of at least {least}" if most is None else f"from {least} to {most}"

    def convert(text: str) -> int:
        refusal = argparse.ArgumentTypeError(f"'{text}' is not a whole number {bounds}")
        try:
            number = int(text)
        except ValueError:
            raise refusal from None
        if number < least or (most is not None and number > most):
            raise refusal
        return number

    return convert


def add_number(
    parser: argparse.ArgumentParser,
    flag: str,
    default: int | None,
    meaning: str,
    least: int = 1,
    most: int | None = None,
) -> None:
    """Add an option that takes a whole number within bounds."""
    meaning += "" if default is None else f" (default: {default})"
    # The flag says "positions" to users, but the code calls them nodes.
    dest = "node_limit" if flag == "--positions" else None
    kind = whole_number(least, most)
    parser.add_argument(flag, type=kind, default=default, dest=dest, metavar="N", help=meaning)


def add_seed(parser: argparse.ArgumentParser) -> None:
    add_number(parser, "--seed", 0, "the same seed gives the same games", least=0)


def add_measures(
    parser: argparse.ArgumentParser, measures: Mapping[str, tuple[Callable[..., object], int]]
) -> dict[str, argparse.ArgumentParser]:
    """Add a subcommand for each measure, given with its default count. Return their parsers."""
    commands, parsers = parser.add_subparsers(metavar="MEASURE", required=True), {}
    for name, (measure, count) in measures.items():
        parsers[name] = commands.add_parser(name, help=measure.__doc__, description=measure.__doc__)
        parsers[name].set_defaults(measure=measure)
        add_number(parsers[name], "--count", count, "how many")
        add_seed(parsers[name])
    return parsers


def add_rules(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--rules",
        type=parsed_by(parse_rules),
        default=DEFAULT_RULES,
        help=f"a game ({GAMES}) and house rules ({HOUSE_RULES}), joined by commas",
    )


def add_json(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print a line of JSON for each")


def add_records(parser: argparse.ArgumentParser) -> None:
    """Add the options for the files and the rules that `files.read_records` takes."""
    parser.add_argument("files", nargs="+", metavar="FILE", help="a record; - is standard input")
    add_rules(parser)


def add_tables(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", type=Path, metavar="DIR", help="the tables of `morris solve`")


def add_optional_tables(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "folder",
        type=Path,
        nargs="?",
        default=Path("tables"),
        metavar="DIR",
        help="the tables of `morris solve` (default: tables); a small game is solved on the spot",
    )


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
