"""Count the move sequences of a given length. Each choice of removal is a move of its own."""

import argparse

from morris.cli.options import add_rules, parsed_by, whole_number
from morris.records.sanmill import parse_any_position
from morris.rules import START

DEEPEST = 100


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("depth", type=whole_number(0, DEEPEST), metavar="DEPTH", help="in turns")
    parser.add_argument(
        "--position",
        type=parsed_by(parse_any_position),
        default=START,
        metavar="TEXT",
        help="where to count from (default: the empty board)",
    )
    add_rules(parser)


def run(arguments: argparse.Namespace) -> None:
    print(arguments.rules.perft(arguments.position, arguments.depth))
