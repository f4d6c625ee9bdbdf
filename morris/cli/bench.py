"""Search the same few positions to a fixed depth, and print the count and the speed.

The count of positions changes only when the search or its data does.
"""

from morris.cli.options import Arguments, option
from morris.cli.players import PLAYER_OPTIONS, TOP_LEVEL, TOP_LEVEL_HELP, limit_of, seated
from morris.game import Game
from morris.tools.measure.players import DEFAULT_LIMIT

DEPTH = 10
GAME = """
b4 e4 c5 f2 d2 a7 b6 b2 d5 e5 e3 a4 a1 f6 f4 g1 g4 d1 c5-c4 a7-d7 c4-c3 f6-d6 d2-d3xf2 a4-a7
g4-g7 a7-a4 d3-d2 g1-g4 d2-d3xg4 d1-d2 f4-g4 e4-f4 b4-c4 f4-f2xc4 e3-e4 d6-f6 e4-e3xf6 a4-a7
c3-c4 e5-e4 c4-c3xe4 d7-d6 a1-d1 a7-a4 d1-g1xa4 d2-d1 d3-d2 d6-d7 d2-d3xf2 b2-e4 d3-d2 e4-d3
b6-d6 d1-c5 g4-f4 c5-g4 f4-f2 g4-a1 d2-d1 d3-e5 c3-d3 e5-d2 g1-g4 a1-g1 d6-b6
"""
"""A game of level 2 against itself, through placing, moving and flying."""
PLIES = range(10, len(GAME.split()) + 1, 5)

OPTIONS = [
    option("player", TOP_LEVEL_HELP, "PLAYER", nargs="?", default=TOP_LEVEL),
    *PLAYER_OPTIONS,
]


def run(arguments: Arguments) -> None:
    if limit_of(arguments) == DEFAULT_LIMIT:
        arguments.depth = DEPTH
    moves = GAME.split()
    with seated([arguments.player], arguments) as (seat,):
        # The first search also loads the data, and is not counted.
        seat.player.choose(Game(moves[:2]), arguments.seed)
        for game in (Game(moves[:ply]) for ply in PLIES):
            info = seat.choose(game, arguments.seed)
            print(f"{game.position}  {info.move!s:8} depth {info.depth:2} {info.nodes:9} positions")
    print(f"{seat.seconds:.2f} seconds, {seat.nodes / seat.seconds:.0f} positions a second")
    print(f"{seat.nodes} positions")
