"""How the reader's time and memory grow with a file: `python3 -m tests.records.benchmark`.

Each shape of file is read at a tenth of its limit and at the limit. Growth in line with the size
is a ratio of about 10. A file past the limit is timed against one at it. Names of shapes, as
arguments, choose only those.
"""

import gc
import sys
import tracemalloc
from contextlib import suppress
from random import Random
from time import process_time

from morris.errors import MorrisError
from morris.game import Game
from morris.records import Record, read_records, write_pgn
from morris.records.limits import DEEPEST_VARIATION, LARGEST_FILE, LARGEST_TREE, LONGEST_GAME
from morris.tree import GameTree

OPEN_BOARD = '[FEN "W.W.W.W./......../B.B.B.B. w 0 0"]\n'
LEAST_SECONDS = 0.3


def random_games(count):
    random, texts = Random(1), []
    for _ in range(count):
        game = Game()
        while moves := game.legal_moves():
            game.play(random.choice(moves))
        texts.append(write_pgn(Record(game, {"White": "Ana", "Black": "Ben"})))
    return "\n".join(texts)


def random_tree(moves):
    random, tree = Random(1), GameTree(Game())
    while len(tree.nodes) <= moves:
        at = random.choice([len(tree.nodes) - 1] * 5 + [random.randrange(len(tree.nodes))])
        node = tree.nodes[at]
        tried = [tree.nodes[child].move for child in node.variations]
        legal = Game(start=node.position).legal_moves()
        if untried := [move for move in legal if move not in tried]:
            tree.add_variation(at, random.choice(untried))
    return write_pgn(Record(tree.game(), variations=tree))


def filled(unit, head="", tail=""):
    def shape(tenths):
        room = LARGEST_FILE * tenths // 10 - len(head + tail)
        return head + unit * (room // len(unit)) + tail

    return shape


SHAPES = {
    "many games": filled(random_games(10) + "\n"),
    "one long game": lambda tenths: (
        OPEN_BOARD + "a7-d7 c5-d5 d7-a7 d5-c5\n" * (LONGEST_GAME * tenths // 40)
    ),
    "comments": filled("{a quiet move} ", "d6 "),
    "deep variations": filled("(f4 " * DEEPEST_VARIATION + ")" * DEEPEST_VARIATION, "d6 "),
    "one large tree": lambda tenths: random_tree(LARGEST_TREE * tenths // 10),
    "prose above a game": filled("Here is our game from last night.\n", tail="1. d6 f4"),
    "one endless line": filled("a ! "),
}


def read(data):
    with suppress(MorrisError):
        for _ in read_records(data):
            pass


def seconds(data):
    gc.collect()
    started, runs = process_time(), 0
    while not runs or process_time() - started < LEAST_SECONDS:
        read(data)
        runs += 1
    return (process_time() - started) / runs


def peak_bytes(data):
    tracemalloc.start()
    read(data)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak


def main():
    print("| File | Time at 10x | Against 1x | Peak memory at 10x | Against 1x |")
    times = {}
    for name in sys.argv[1:] or SHAPES:
        small, large = (SHAPES[name](tenths).encode() for tenths in (1, 10))
        times[name], memory = seconds(large), peak_bytes(large)
        print(
            f"| {name} | {times[name]:.2f} s | {times[name] / seconds(small):.1f}",
            f"| {memory / 2**20:.1f} MB | {memory / peak_bytes(small):.1f} |",
            flush=True,
        )
    for name, past in {
        "many games": SHAPES["many games"](11),
        "one long game": SHAPES["one long game"](1000),
    }.items():
        if name in times:
            share = seconds(past.encode()) / times[name]
            print(f"Refusing {name} past the limit: {share:.2g} of that")


if __name__ == "__main__":
    main()
