"""The benchmark's work. The same text runs in CPython and in the page's Pyodide."""

import json
from itertools import pairwise
from random import Random
from time import perf_counter

from morris.api import ask
from morris.engine.levels import choose_move, search_move
from morris.game import Game
from morris.notation import write_move

REPEATS = 3
LONG_GAME = 200


def timed(work, *arguments, **options):
    """The quickest of a few runs, since the others were slowed by something else."""
    seconds = []
    for _ in range(REPEATS):
        started = perf_counter()
        work(*arguments, **options)
        seconds.append(perf_counter() - started)
    return min(seconds)


def level_2_games(count):
    for seed in range(count):
        game = Game()
        while not game.outcome():
            yield game
            game.play(choose_move(game, 2, seed))


def easy_requests():
    """Seconds for the two requests of each turn, replay and JSON included."""
    moves, views = [], []
    for game in level_2_games(4):
        sent = {"moves": [write_move(move) for move in game.moves]}
        moves.append(timed(ask, "game.move", game=sent, level=2, seed=1))
        views.append(timed(ask, "game.view", game=sent))
    return {"moves": moves, "views": views}


def search(moves):
    """Level 7's move: its nodes, its seconds, and its longest slice."""
    game = Game(moves)
    clock, infos = [perf_counter()], []
    for info in search_move(game, 7, seed=1):
        infos.append(info)
        clock.append(perf_counter())
    slices = [end - start for start, end in pairwise(clock)]
    return {"positions": infos[-1].nodes, "seconds": sum(slices), "slices": slices}


def hard_request(number):
    """One of eight searches, from placing, moving and flying. The first call loads the data."""
    turns = [list(game.moves) for game in level_2_games(2)]
    return search(turns[(2 * number + 1) * len(turns) // 16])


def long_game():
    """Level 7 against itself, steered away from an early end. Returns the turns played."""
    rng, game = Random(1), Game()
    while not game.outcome():
        move = choose_move(game, 7, seed=1)
        if len(game.moves) + 1 < LONG_GAME and Game([*game.moves, move]).outcome():
            others = [
                each for each in game.legal_moves() if not Game([*game.moves, each]).outcome()
            ]
            move = rng.choice(others or [move])
        game.play(move)
    return len(game.moves)


def call(name, *arguments):
    return json.dumps(globals()[name](*arguments))
