"""Solve a game into a folder of tables. A run that was stopped goes on where it left off."""

import argparse
import sys
from pathlib import Path

from morris.cli.options import whole_number
from morris.family import TwelveMens
from morris.rules import FEWEST_PIECES
from morris.tools.solver.solve import solve
from morris.tools.solver.tables import GAMES, Folder, game_in


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", type=Path, metavar="DIR", help="where the tables go")
    parser.add_argument("--game", choices=GAMES, help="default: the one begun in DIR, or nine")
    parser.add_argument(
        "--pieces",
        type=whole_number(FEWEST_PIECES, TwelveMens.pieces),
        metavar="N",
        help="solve only the moving phase, with at most N pieces a side",
    )


def run(arguments: argparse.Namespace) -> None:
    rules = GAMES.get(arguments.game) or game_in(arguments.folder) or GAMES["nine"]
    tallies = solve(Folder(arguments.folder, rules), arguments.pieces)
    print("mover", "other", "wins", "draws", "losses", "longest", sep="\t", file=sys.stderr)
    for table, tally in tallies.items():
        print(table.mover, table.other, *tally, sep="\t")
