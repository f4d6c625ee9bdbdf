"""For each position on standard input, print `win PLIES`, `loss PLIES` or `draw`.

PLIES is left out where the tables keep no distances.
"""

import argparse

from morris.cli.files import at, numbered_lines
from morris.cli.options import add_tables
from morris.notation import parse_position
from morris.tools.solver.solution import Solution


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_tables(parser)


def run(arguments: argparse.Namespace) -> None:
    solution = Solution(arguments.folder)
    for number, text in numbered_lines("-"):
        with at("-", line=number):
            result, plies = solution.value(parse_position(text, solution.rules))
        print(result.name.lower() + ("" if plies is None else f" {plies}"), flush=True)
