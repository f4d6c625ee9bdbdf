"""Python's answers for the first moves of a game, which the page plays from while Python loads."""

import json
from pathlib import Path

from morris.api.view import view_of
from morris.engine.levels import DEFAULT_LEVEL, choose_move
from morris.game import Game
from morris.rules import Move, Side
from morris.tools.builder.checkout import Files, digest
from morris.tools.builder.downloads import packed
from morris.tools.builder.node import cached
from morris.tools.builder.python import browser_sources

FOLDER = "replies/"
SEEDS = range(8)
"""A game fetches the file of one seed, about 16 KB. Each takes most of a second to build."""
REPLIES = 2
"""One more would make each file twenty times as large."""


def reply_files() -> Files:
    """Return the file of each seed, from the cache unless the Python has changed."""
    key = digest(repr(browser_sources()).encode() + Path(__file__).read_bytes())
    return cached("replies", key, lambda: {f"{FOLDER}{seed}.bin": _file_of(seed) for seed in SEEDS})


def _file_of(seed: int) -> bytes:
    """Pack the views and the default level's replies, as either side, by the moves before them."""
    answers: dict[str, dict[str, object]] = {}

    def add(moves: list[Move], computer: Side, replies: int) -> None:
        game = Game(moves)
        answer = answers.setdefault(" ".join(map(str, moves)), {"view": view_of(game)})
        if game.position.turn is computer:
            reply = choose_move(game, DEFAULT_LEVEL, seed)
            answer |= {"move": str(reply), "seed": seed}
            add([*moves, reply], computer, replies - 1)
        elif replies:
            for move in game.legal_moves():
                add([*moves, move], computer, replies)

    for side in Side:
        add([], side, REPLIES)
    return packed(json.dumps(answers, separators=(",", ":"), sort_keys=True).encode())
