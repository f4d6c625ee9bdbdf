"""Solve a game into a folder of tables. A run that was stopped goes on where it left off."""

import sys
from pathlib import Path

from morris.cli.options import Arguments, number, option
from morris.family import TwelveMens
from morris.rules import FEWEST_PIECES
from morris.tools.solver.solve import solve
from morris.tools.solver.tables import GAMES, Folder, game_in

OPTIONS = [
    option("folder", "where the tables go", "DIR", type=Path),
    option("--game", "default: the one begun in DIR, or nine", choices=GAMES),
    number(
        "--pieces",
        "solve only the moving phase, with at most N pieces a side",
        least=FEWEST_PIECES,
        most=TwelveMens.pieces,
    ),
]


def run(arguments: Arguments) -> None:
    rules = GAMES.get(arguments.game) or game_in(arguments.folder) or GAMES["nine"]
    tallies = solve(Folder(arguments.folder, rules), arguments.pieces)
    print("mover", "other", "wins", "draws", "losses", "longest", sep="\t", file=sys.stderr)
    for table, tally in tallies.items():
        print(table.mover, table.other, *tally, sep="\t")
