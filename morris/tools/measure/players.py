"""Players: anything that chooses a move in a game."""

from collections.abc import Callable, Iterator
from random import Random
from time import monotonic
from typing import NamedTuple, Protocol

from morris.engine.casual import mill_moves, pick, pick_idly
from morris.engine.levels import search_move
from morris.engine.parts import Parts, parts_for
from morris.engine.slices import SearchInfo
from morris.game import Game
from morris.rules import Move, Rules

ENDLESS = 10**12


class Player(Protocol):
    def choose(self, game: Game, seed: int) -> SearchInfo:
        """Choose a legal move in a game that is not over. The seed is the same all game."""


class Limit(NamedTuple):
    """When a search ends. With no limit, a player keeps to its own node limit."""

    nodes: int | None = None
    seconds: float | None = None
    depth: int | None = None


DEFAULT_LIMIT = Limit()


class Level(NamedTuple):
    """One of the computer's levels."""

    level: int
    limit: Limit = DEFAULT_LIMIT
    parts_for: Callable[[Rules], Parts] = parts_for

    def search(
        self, game: Game, seed: int, among: list[Move] | None = None
    ) -> Iterator[SearchInfo]:
        nodes, seconds, depth = self.limit
        node_limit = None if self.limit == DEFAULT_LIMIT else nodes or ENDLESS
        started, parts = monotonic(), self.parts_for(game.rules)
        for info in search_move(game, self.level, seed, node_limit, among, parts):
            yield info
            if depth is not None and info.depth >= depth:
                return
            if seconds is not None and monotonic() - started >= seconds:
                return

    def choose(self, game: Game, seed: int) -> SearchInfo:
        *_, last = self.search(game, seed)
        return last


class Beginner(NamedTuple):
    """A model of a new player, who sometimes sees a mill and otherwise plays anywhere."""

    sees_own_mill: float = 0.75
    sees_threat: float = 0.5

    def choose(self, game: Game, seed: int) -> SearchInfo:
        rng = Random(f"beginner {seed} {len(game.moves)}")
        position, moves = game.position, game.legal_moves()
        mills = mill_moves(game, moves)
        if mills and rng.random() < self.sees_own_mill:
            return SearchInfo(pick(mills, rng))
        danger = {step.target for step in game.rules.threats(position, position.turn.opponent)}
        blocks = [move for move in moves if move.target in danger]
        if blocks and rng.random() < self.sees_threat:
            return SearchInfo(pick_idly(blocks, rng))
        return SearchInfo(pick_idly(moves, rng))
