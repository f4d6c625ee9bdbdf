"""Mark the analysis board's value of every move against the solution, in an exam's positions."""

import argparse
from collections import Counter

from tqdm import tqdm

from morris.cli.exam import read_questions
from morris.cli.options import add_number, add_tables
from morris.engine.every_move import NODE_LIMIT
from morris.tools.measure.analysis_accuracy import mark_values, report
from morris.tools.solver.solution import Solution


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_tables(parser)
    parser.add_argument("file", metavar="FILE", help="an exam")
    add_number(parser, "--every", 1, "take only every Nth", most=10**9)
    add_number(parser, "--positions", NODE_LIMIT, "how many to search in each")


def run(arguments: argparse.Namespace) -> None:
    solution, kinds = Solution(arguments.folder), dict[str, Counter[str]]()
    for question in tqdm(read_questions(arguments.file, arguments.every), disable=None):
        marks = mark_values(solution, question.game.position, arguments.node_limit)
        kinds.setdefault(question.kind, Counter()).update(marks)
    for kind in sorted(filter(None, kinds)):
        print(f"{kind}: {report(kinds[kind])}")
    print(f"in all: {report(sum(kinds.values(), Counter()))}")
