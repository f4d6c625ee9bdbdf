"""List the endgame drills that the page offers, easiest first."""

from pathlib import Path

from morris.cli.options import JSON, Arguments, as_json, number, option
from morris.learn import drill_file

OPTIONS = [
    JSON,
    option(
        "--measure", "instead, mark verdicts and defence against the solution", "DIR", type=Path
    ),
    number("--seed", "for --measure", 0, least=0),
]


def run(arguments: Arguments) -> None:
    if arguments.measure:
        _measure(arguments.measure, arguments.seed)
        return
    for drill in drill_file.load():
        fields = {"id": drill.id, "position": drill.position, "goal": drill.goal.name.lower()}
        goal = f"win in {drill.moves}" if drill.moves else "draw"
        text = f"{drill.id}  {drill.position}  {drill.balance}  {goal}"
        print(as_json(fields) if arguments.json else text)


def _measure(folder: Path, seed: int) -> None:
    # Imported here, so that the list needs none of the solver's packages.
    from tqdm import tqdm

    from morris.tools.measure.drill_accuracy import Marks, mark_drill, report
    from morris.tools.solver.solution import Solution

    solution, marks = Solution(folder), Marks()
    for drill in tqdm(drill_file.load(), unit="drill", disable=None):
        marks.update(mark_drill(solution, drill, drill_file.book_of(drill), seed))
    print(*report(marks), sep="\n")
