"""The levels of play, and the one way to ask any of them for a move."""

from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from morris.engine.casual import beginner_move, casual_move
from morris.errors import ErrorCode, MorrisError
from morris.game import Game
from morris.rules import Move

LEVELS = range(1, 8)
DEFAULT_LEVEL = 2
LAST_PLAIN_LEVEL = 2
"""Up to this level there is no search, and no need for the files of `morris/data/`."""
TOP_EFFORT = 80_000


class Style(NamedTuple):
    effort: int
    """Positions searched for a move."""
    whim: int
    """By about how much it misjudges each move, in points of the nets' score."""
    sees_short_wins: bool = True
    sets_traps: bool = True
    has_book: bool = True


STYLES = {
    3: Style(1, 410, sees_short_wins=False, sets_traps=False, has_book=False),
    4: Style(200, 325, sets_traps=False, has_book=False),
    5: Style(1_000, 220, has_book=False),
    6: Style(4_000, 115),
    7: Style(TOP_EFFORT, 4),
}


class Thought(NamedTuple):
    """The move that the computer would play if it were stopped now."""

    move: Move
    positions: int = 0
    depth: int = 1


def think(
    game: Game,
    level: int,
    seed: int,
    effort: int | None = None,
    among: list[Move] | None = None,
) -> Iterator[Thought]:
    """Think in short slices, with a thought after each. The last one is the level's choice.

    From level 3 up, `effort` is a count of positions that replaces the level's own, and `among`
    narrows the legal moves.
    """
    if level not in LEVELS:
        raise MorrisError(ErrorCode.NO_SUCH_LEVEL, level=level)
    if game.outcome():
        raise MorrisError(ErrorCode.GAME_OVER, turn=len(game.moves) + 1)
    # Seeding by turn lets a resumed game go on as it would have.
    chance = Random(seed * 4096 + len(game.moves))
    if level <= LAST_PLAIN_LEVEL:
        yield Thought((beginner_move if level == 1 else casual_move)(game, chance))
        return
    # Imported here, so that the default level starts without it.
    from morris.engine.player import ponder

    style = STYLES[level] if effort is None else STYLES[level]._replace(effort=effort)
    yield from ponder(game, among or game.legal_moves(), style, chance)


def choose_move(game: Game, level: int, seed: int, effort: int | None = None) -> Move:
    *_, last = think(game, level, seed, effort)
    return last.move
