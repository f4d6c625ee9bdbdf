"""Count the move sequences of a given length. Each choice of removal is a move of its own."""

import argparse

from morris.cli.options import add_rules, whole_number
from morris.records.sanmill import parse_any_position

DEEPEST = 100


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("depth", type=whole_number(0, DEEPEST), metavar="DEPTH", help="in turns")
    parser.add_argument(
        "--position",
        metavar="TEXT",
        help="where to count from (default: the empty board)",
    )
    add_rules(parser)


def run(arguments: argparse.Namespace) -> None:
    rules, text = arguments.rules, arguments.position
    position = rules.start if text is None else parse_any_position(text, rules)
    print(rules.perft(position, arguments.depth))
