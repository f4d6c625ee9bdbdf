"""Rebuild a game's files of morris/data/ from its tables. The same seed gives the same bytes."""

from collections.abc import Callable
from pathlib import Path

from morris.cli.options import OPTIONAL_TABLES, Arguments, number, option
from morris.engine.datafile import DATA_FOLDER
from morris.engine.parts import data_files, files_of
from morris.rules import DEFAULT_RULES
from morris.tools.mining import course, drills, puzzles, traps
from morris.tools.solver.solution import Solution
from morris.tools.solver.solve import solution_of
from morris.tools.solver.tables import GAMES
from morris.tools.training.extracts import build_book, build_endgames, build_small_game
from morris.tools.training.patch import build_patch
from morris.tools.training.rounds import build_nets

Builder = Callable[[Solution, int], bytes]

ENGINE: dict[str, Builder] = {
    "whole": lambda solution, _: build_small_game(solution),
    "book": lambda solution, _: build_book(solution),
    "endgames": lambda solution, _: build_endgames(solution),
    "judgement": build_nets,
    "patch": build_patch,
}
"""By the fields of `Files`. The patch mends the nets, and so comes after them."""
TEACHING: dict[str, Builder] = {
    "course": course.build,
    "drills": drills.build,
    "puzzles": puzzles.build,
    "traps": traps.build,
}
FAMILY = {f"family/{name}": rules for name, rules in GAMES.items() if rules != DEFAULT_RULES}

OPTIONS = [
    OPTIONAL_TABLES,
    option(
        "--only",
        "one file of the tables' game, or all those of a related game (default: every file)",
        choices=[*list(ENGINE)[1:], *TEACHING, *FAMILY],
    ),
    number("--seed", "the same seed gives the same bytes", 1, least=0, most=100),
    option("--out", "default: morris/data/", "DIR", type=Path, default=DATA_FOLDER),
]


def run(arguments: Arguments) -> None:
    rules = DEFAULT_RULES if arguments.only in TEACHING else FAMILY.get(arguments.only)
    with solution_of(arguments.folder, rules) as solution:
        names = files_of(solution.rules)._asdict()
        if solution.rules == DEFAULT_RULES:
            names |= {kind: f"{kind}.bin" for kind in TEACHING}
        else:
            used = data_files(solution.rules)
            names = {kind: name for kind, name in names.items() if name in used}
        for kind, build in (ENGINE | TEACHING).items():
            if names.get(kind) and arguments.only in (None, kind, *FAMILY):
                path = arguments.out / names[kind]
                path.parent.mkdir(parents=True, exist_ok=True)
                size = path.write_bytes(build(solution, arguments.seed))
                print(f"{path}: {size:,} bytes")
