"""Rebuild files of morris/data/ from the solved tables. The same seed gives the same bytes."""

import argparse
from collections.abc import Callable
from functools import partial
from pathlib import Path

from morris.cli.options import whole_number
from morris.engine.datafile import DATA_FOLDER
from morris.engine.nets import DIAGONAL, LASKER, NetFile
from morris.family import Lasker, SixMens, ThreeMens, TwelveMens
from morris.rules import Rules
from morris.solver import course, drills, puzzles, traps
from morris.solver.extracts import build_book, build_endgames, build_small_game
from morris.solver.small import SmallSolution
from morris.solver.solution import Solution
from morris.solver.training import rounds, selfplay
from morris.solver.training.fit import Fit, fit


def builders(fit: Fit) -> dict[str, Callable[[Solution, int], bytes]]:
    """In an order in which each finds the files that it starts from."""

    def self_taught(rules: Rules, file: NetFile) -> Callable[[Solution, int], bytes]:
        return lambda solution, seed: selfplay.build_nets(rules, file, solution.folder, seed, fit)

    return {
        "book": lambda solution, _: build_book(solution),
        "endgames": lambda solution, _: build_endgames(solution),
        "judgement": partial(rounds.build_nets, fit=fit),
        "course": course.build,
        "drills": drills.build,
        "puzzles": puzzles.build,
        "traps": traps.build,
        "family/three": lambda *_: build_small_game(SmallSolution(ThreeMens())),
        "family/six": lambda *_: build_small_game(SmallSolution(SixMens())),
        "family/lasker": self_taught(Lasker(), LASKER),
        "family/twelve": self_taught(TwelveMens(), DIAGONAL),
    }


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "folder",
        type=Path,
        nargs="?",
        default=Path("tables"),
        metavar="DIR",
        help="the tables of `morris solve` (default: tables); a small game is solved on the spot",
    )
    parser.add_argument("--only", choices=builders(fit), help="default: every file")
    parser.add_argument(
        "--gpu", action="store_true", help="fit the nets on a graphics card, with PyTorch"
    )
    parser.add_argument("--seed", type=whole_number(0, 100), default=1, help="default: 1")
    parser.add_argument(
        "--out", type=Path, default=Path(DATA_FOLDER), metavar="DIR", help="default: morris/data/"
    )


def run(arguments: argparse.Namespace) -> None:
    solution = Solution(arguments.folder)
    chosen = builders(_gpu_fit() if arguments.gpu else fit)
    for name in [arguments.only] if arguments.only else chosen:
        path = arguments.out / f"{name}.bin"
        path.parent.mkdir(parents=True, exist_ok=True)
        size = path.write_bytes(chosen[name](solution, arguments.seed))
        print(f"{path}: {size:,} bytes", flush=True)


def _gpu_fit() -> Fit:
    # Imported here, since nothing else needs PyTorch.
    from morris.solver.training.fit_gpu import fit

    return fit
