"""Mark the review's verdicts against the exact solution, on games that no training has seen."""

import argparse
import json
from collections import Counter
from pathlib import Path

from tqdm import tqdm

from morris.cli.files import at, numbered_lines
from morris.cli.options import add_number, add_tables
from morris.engine.net import Net
from morris.errors import MorrisError, ToolErrorCode
from morris.tools.measure.compiled import CompiledNet
from morris.tools.measure.review_accuracy import KINDS, Marks, mark_review, report, report_speed
from morris.tools.solver.solution import Solution


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_tables(parser)
    add_number(parser, "--games", 200, "how many")
    add_number(parser, "--first", 0, "the first game's number", least=0)
    parser.add_argument(
        "--marks", type=Path, metavar="FILE", help="keep each game's marks here, and resume from it"
    )
    parser.add_argument(
        "--plain",
        action="store_true",
        help="use the nets as browsers do: the same verdicts, more slowly, with truer times",
    )


def run(arguments: argparse.Namespace) -> None:
    solution, kept = Solution(arguments.folder), arguments.marks
    numbers = range(arguments.first, arguments.first + arguments.games)
    games = _read(kept) if kept and kept.exists() else {}
    for number in tqdm([each for each in numbers if each not in games], unit="game", disable=None):
        games[number] = mark_review(solution, number, Net if arguments.plain else CompiledNet)
        if kept:
            with kept.open("a", encoding="utf-8") as file:
                print(json.dumps([number, games[number]]), file=file)
    for index, kind in enumerate(KINDS):
        _print(kind, [games[number] for number in numbers if number % len(KINDS) == index])
    _print("strong games of both kinds", [games[each] for each in numbers if each % len(KINDS) > 1])
    _print("in all", [games[number] for number in numbers])
    print(*report_speed([games[number] for number in numbers]), sep="\n")


def _read(path: Path) -> dict[int, Marks]:
    games = {}
    for line, text in numbered_lines(str(path)):
        with at(str(path), line=line):
            try:
                number, marks = json.loads(text)
                games[int(number)] = Counter({name: int(marks[name]) for name in marks})
            except (ValueError, TypeError, LookupError):
                raise MorrisError(ToolErrorCode.NOT_MARKS) from None
    return games


def _print(title: str, games: list[Marks]) -> None:
    marks = sum(games, Counter[str]())
    print(f"{title}: {marks['games']} games, {marks['moves']} moves")
    for line in report(marks):
        print(f"  {line}")
