"""The levels of play, and the one way to ask any of them for a move."""

from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from morris.engine.casual import beginner_move, casual_move
from morris.errors import MorrisError
from morris.game import Game
from morris.rules import Move

LEVELS = range(1, 3)
DEFAULT_LEVEL = 2


class Thought(NamedTuple):
    """The move that the computer would play if it were stopped now."""

    move: Move
    positions: int = 0
    depth: int = 1


def think(game: Game, level: int, seed: int, effort: int | None = None) -> Iterator[Thought]:
    """Think in short slices, with a thought after each. The last one is the level's choice.

    `effort` is a count of positions that replaces the level's own.
    """
    if level not in LEVELS:
        raise MorrisError("no-such-level", level=level)
    if game.outcome():
        raise MorrisError("game-over", turn=len(game.moves) + 1)
    # Seeding by turn lets a resumed game go on as it would have.
    chance = Random(seed * 4096 + len(game.moves))
    yield Thought((beginner_move if level == 1 else casual_move)(game, chance))


def choose_move(game: Game, level: int, seed: int, effort: int | None = None) -> Move:
    *_, last = think(game, level, seed, effort)
    return last.move
