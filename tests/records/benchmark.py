"""How the reader's time and memory grow with a file: `python3 -m tests.records.benchmark`.

Each shape of file is read at a tenth of its limit and at the limit. Growth in line with the size
is a ratio of about 10. A file past the limit is timed against one at it.
"""

import gc
import tracemalloc
from contextlib import suppress
from random import Random
from time import process_time

from morris.errors import MorrisError
from morris.game import Game
from morris.records import Record, read_records, write_pgn
from morris.records.limits import DEEPEST_VARIATION, LARGEST_FILE, LONGEST_GAME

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
    for name, shape in SHAPES.items():
        small, large = (shape(tenths).encode() for tenths in (1, 10))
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
        print(f"Refusing {name} past the limit: {seconds(past.encode()) / times[name]:.2g} of that")


if __name__ == "__main__":
    main()
