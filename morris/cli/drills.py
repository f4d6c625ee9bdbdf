"""List the endgame drills that the page offers, easiest first."""

import argparse
from pathlib import Path

from morris.cli.options import add_json, add_number, as_json
from morris.learn import drill_file
from morris.learn.drills import Drill


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_json(parser)
    parser.add_argument(
        "--measure",
        type=Path,
        metavar="DIR",
        help="instead, mark the verdicts and the defence against the tables of `morris solve`",
    )
    add_number(parser, "--seed", 0, "for --measure", least=0)


def run(arguments: argparse.Namespace) -> None:
    if arguments.measure:
        _measure(arguments.measure, arguments.seed)
        return
    for drill in drill_file.load():
        fields = {"id": drill.id, "position": drill.position, "goal": drill.goal.name.lower()}
        print(as_json(fields) if arguments.json else _as_text(drill))


def _as_text(drill: Drill) -> str:
    goal = f"win in {drill.moves}" if drill.moves else "draw"
    return f"{drill.id}  {drill.position}  {drill.balance}  {goal}"


def _measure(folder: Path, seed: int) -> None:
    # Imported here, so that the list needs none of the solver's packages.
    from tqdm import tqdm

    from morris.tools.measure.drill_accuracy import Marks, mark_drill, report
    from morris.tools.solver.solution import Solution

    solution, marks = Solution(folder), Marks()
    for drill in tqdm(drill_file.load(), unit="drill", disable=None):
        marks.update(mark_drill(solution, drill, drill_file.book_of(drill), seed))
    print(*report(marks), sep="\n")
