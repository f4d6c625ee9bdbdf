"""For each position on standard input, print `win PLIES`, `loss PLIES` or `draw`.

PLIES is left out where the tables keep no distances.
"""

from morris.cli.files import at, numbered_lines
from morris.cli.options import TABLES, Arguments
from morris.notation import parse_position
from morris.tools.solver.solution import Solution

OPTIONS = [TABLES]


def run(arguments: Arguments) -> None:
    solution = Solution(arguments.folder)
    for number, text in numbered_lines("-"):
        with at("-", line=number):
            result, plies = solution.value(parse_position(text, solution.rules))
        print(result.name.lower() + ("" if plies is None else f" {plies}"))
