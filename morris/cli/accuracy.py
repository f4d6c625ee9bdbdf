"""Mark the review's verdicts against the exact solution, on games that no training has seen."""

from collections import Counter
from pathlib import Path

from tqdm import tqdm

from morris.cli.marks import kept_marks
from morris.cli.options import TABLES, Arguments, number, option, switch
from morris.engine.parts import parts_for
from morris.rules import DEFAULT_RULES
from morris.tools.measure.compiled import compiled_parts
from morris.tools.measure.review_accuracy import KINDS, Marks, mark_review, report, report_speed
from morris.tools.solver.solution import Solution

OPTIONS = [
    TABLES,
    number("--games", "how many", 200),
    number("--first", "the first game's number", 0, least=0),
    option("--marks", "keep each game's marks here, and resume from it", "FILE", type=Path),
    switch("--plain", "use the nets as browsers do: the same verdicts, slower, with truer times"),
]


def run(arguments: Arguments) -> None:
    solution = Solution(arguments.folder)
    parts = (parts_for if arguments.plain else compiled_parts)(DEFAULT_RULES)
    numbers = range(arguments.first, arguments.first + arguments.games)
    marks = kept_marks(
        arguments.marks,
        tqdm(numbers, unit="game", disable=None),
        lambda number: mark_review(solution, number, parts),
        lambda counts: Counter({name: int(counts[name]) for name in counts}),
    )
    games = dict(zip(numbers, marks, strict=True))
    for index, kind in enumerate(KINDS):
        _print(kind, [games[number] for number in numbers if number % len(KINDS) == index])
    _print("strong games of both kinds", [games[each] for each in numbers if each % len(KINDS) > 1])
    _print("in all", [*games.values()])
    print(*report_speed([*games.values()]), sep="\n")


def _print(title: str, games: list[Marks]) -> None:
    marks = sum(games, Counter[str]())
    print(f"{title}: {marks['games']} games, {marks['moves']} moves")
    for line in report(marks):
        print(f"  {line}")
