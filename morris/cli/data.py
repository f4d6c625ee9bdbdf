"""Rebuild files of morris/data/ from the solved tables. The same seed gives the same bytes."""

import argparse
from collections.abc import Callable
from pathlib import Path

from morris.cli.options import add_number, add_optional_tables
from morris.engine.datafile import DATA_FOLDER
from morris.engine.nets import DIAGONAL, LASKER
from morris.family import Lasker, SixMens, ThreeMens, TwelveMens
from morris.tools.mining import course, drills, puzzles, traps
from morris.tools.solver.small import SmallSolution
from morris.tools.solver.solution import Solution
from morris.tools.training import rounds, selfplay
from morris.tools.training.extracts import build_book, build_endgames, build_small_game
from morris.tools.training.patch import build_patch

BUILDERS: dict[str, Callable[[Solution, int], bytes]] = {
    "book": lambda solution, _: build_book(solution),
    "course": course.build,
    "drills": drills.build,
    "endgames": lambda solution, _: build_endgames(solution),
    "judgement": rounds.build_nets,
    "patch": build_patch,
    "puzzles": puzzles.build,
    "traps": traps.build,
    "family/lasker": lambda tables, seed: selfplay.build_nets(
        Lasker(), LASKER, tables.folder, seed
    ),
    "family/six": lambda *_: build_small_game(SmallSolution(SixMens())),
    "family/three": lambda *_: build_small_game(SmallSolution(ThreeMens())),
    "family/twelve": lambda tables, seed: selfplay.build_nets(
        TwelveMens(), DIAGONAL, tables.folder, seed
    ),
}
"""Each file's builder. The patch and Lasker's nets need `judgement`, and so come after it."""


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_optional_tables(parser)
    parser.add_argument("--only", choices=BUILDERS, help="default: every file")
    add_number(parser, "--seed", 1, "the same seed gives the same bytes", 0, 100)
    parser.add_argument(
        "--out", type=Path, default=Path(DATA_FOLDER), metavar="DIR", help="default: morris/data/"
    )


def run(arguments: argparse.Namespace) -> None:
    solution = Solution(arguments.folder)
    for name in [arguments.only] if arguments.only else BUILDERS:
        path = arguments.out / f"{name}.bin"
        path.parent.mkdir(parents=True, exist_ok=True)
        size = path.write_bytes(BUILDERS[name](solution, arguments.seed))
        print(f"{path}: {size:,} bytes", flush=True)
