"""Mark the analysis board's value of every move against the solution, in an exam's positions."""

from collections import Counter

from tqdm import tqdm

from morris.cli.exam import read_questions
from morris.cli.options import TABLES, Arguments, number, option
from morris.engine.every_move import NODE_LIMIT
from morris.tools.measure.analysis_accuracy import mark_values, report
from morris.tools.solver.solution import Solution

OPTIONS = [
    TABLES,
    option("file", "an exam", "FILE"),
    number("--every", "take only every Nth", 1, most=10**9),
    number("--positions", "how many to search in each", NODE_LIMIT),
]


def run(arguments: Arguments) -> None:
    solution, kinds = Solution(arguments.folder), dict[str, Counter[str]]()
    for question in tqdm(read_questions(arguments.file, arguments.every), disable=None):
        marks = mark_values(solution, question.game.position, arguments.positions)
        kinds.setdefault(question.kind, Counter()).update(marks)
    for kind in sorted(filter(None, kinds)):
        print(f"{kind}: {report(kinds[kind])}")
    print(f"in all: {report(sum(kinds.values(), Counter()))}")
