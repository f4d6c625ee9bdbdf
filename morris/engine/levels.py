"""The levels of play, and the one way to ask any of them for a move."""

from collections.abc import Iterator
from functools import partial
from random import Random
from typing import TYPE_CHECKING

from morris.engine.casual import beginner_move, casual_move
from morris.engine.level_config import LevelConfig
from morris.engine.slices import SearchInfo
from morris.errors import ErrorCode, MorrisError, check_type
from morris.family import Morabaraba, SixMens, ThreeMens, TwelveMens
from morris.game import Game
from morris.rules import Move, Rules

if TYPE_CHECKING:
    from morris.engine.parts import Parts

LEVELS = range(1, 8)
DEFAULT_LEVEL = 2
LAST_PLAIN_LEVEL = 2
"""Up to this level there is no search, and no need for the files of `morris/data/`."""
TOP_NODES = 80_000


LEVEL_CONFIGS = {
    3: LevelConfig(1, 410, sees_short_wins=False, sets_traps=False, has_book=False),
    4: LevelConfig(200, 325, sets_traps=False, has_book=False),
    5: LevelConfig(1_000, 220, has_book=False),
    6: LevelConfig(4_000, 115),
    7: LevelConfig(TOP_NODES, 4),
}

_PERFECT = LevelConfig(2_000, 4)
_without_tables = partial(LevelConfig, has_book=False, has_endgames=False)


def _with_noise(*eval_noises: int) -> dict[int, LevelConfig]:
    """Return the usual ladder with other noise, for a game in which less makes as many slips."""
    levels = zip(LEVEL_CONFIGS.items(), eval_noises, strict=True)
    return {level: config._replace(eval_noise=noise) for (level, config), noise in levels}


_OWN_LADDERS: dict[type[Rules], dict[int, LevelConfig]] = {
    **dict.fromkeys((TwelveMens, Morabaraba), _with_noise(235, 160, 100, 50, 4)),
    ThreeMens: {
        3: _without_tables(20, 1_000, sets_traps=False),
        4: _without_tables(100, 200, sets_traps=False),
        5: _PERFECT,
    },
    SixMens: {
        3: _without_tables(60, 270, sees_short_wins=False, sets_traps=False),
        4: _without_tables(300, 150, sets_traps=False),
        5: _without_tables(1_000, 70),
        6: _PERFECT,
    },
}
"""A small game has room for fewer levels between a beginner and perfect play."""


def levels_for(rules: Rules) -> range:
    """Return the levels that a game offers. A higher one of `LEVELS` plays as the last of these."""
    return range(1, max(_ladder(rules)) + 1)


def _ladder(rules: Rules) -> dict[int, LevelConfig]:
    return _OWN_LADDERS.get(type(rules), LEVEL_CONFIGS)


def search_move(
    game: Game,
    level: int,
    seed: int,
    node_limit: int | None = None,
    among: list[Move] | None = None,
    parts: "Parts | None" = None,
) -> Iterator[SearchInfo]:
    """Search in short slices, and report after each. The last report has the level's choice.

    `among` narrows the legal moves. From level 3 up, `node_limit` replaces the level's own, and
    `parts` the usual ones for the game's rules.
    """
    if level not in LEVELS:
        raise MorrisError(ErrorCode.NO_SUCH_LEVEL, level=level)
    if game.outcome():
        raise MorrisError(ErrorCode.GAME_OVER, turn=len(game.moves) + 1)
    # Seeding by ply lets a resumed game go on as it would have.
    rng, moves = Random(seed * 4096 + len(game.moves)), among or game.legal_moves()
    if level <= LAST_PLAIN_LEVEL:
        yield SearchInfo((beginner_move if level == 1 else casual_move)(game, moves, rng))
        return
    # Imported here, so that the default level starts without it.
    from morris.engine.player import search_game

    config = _ladder(game.rules)[min(level, levels_for(game.rules)[-1])]
    if node_limit is not None:
        config = config._replace(node_limit=node_limit)
    yield from search_game(game, moves, config, rng, parts)


def choose_move(
    game: Game, level: int = DEFAULT_LEVEL, seed: int = 0, effort: int | None = None
) -> Move:
    """Return the level's move, the same for the same seed. `effort` replaces its node limit."""
    check_type(game, Game, "a Game")
    for name, number in {"level": level, "seed": seed, "effort": effort or 0}.items():
        check_type(number, int, f"a whole number as the {name}")
    *_, last = search_move(game, level, seed, effort)
    return last.move
