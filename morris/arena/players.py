"""Players: anything that chooses a move in a game."""

from collections.abc import Iterator
from random import Random
from time import monotonic
from typing import NamedTuple, Protocol

from morris.engine.casual import pick
from morris.engine.levels import LAST_PLAIN_LEVEL, Thought, think
from morris.game import Game
from morris.rules import Move

ENDLESS = 10**12


class Player(Protocol):
    def choose(self, game: Game, seed: int) -> Thought:
        """A legal move in a game that is not over. The seed is the same all through a game."""


class Limit(NamedTuple):
    """When a search ends. With no limit, a player makes its own effort."""

    positions: int | None = None
    seconds: float | None = None
    depth: int | None = None


OWN_EFFORT = Limit()


class _Narrowed(Game):
    """A game in which only some of the legal moves are open."""

    def __init__(self, game: Game, among: list[Move]) -> None:
        super().__init__(game.moves, game.rules, game.start)
        self._among = among

    def legal_moves(self) -> list[Move]:
        return self._among


class Level(NamedTuple):
    """One of the computer's levels."""

    level: int
    limit: Limit = OWN_EFFORT

    def thoughts(self, game: Game, seed: int, among: list[Move] | None = None) -> Iterator[Thought]:
        if among and self.level <= LAST_PLAIN_LEVEL:
            # These levels choose among the game's legal moves, whatever `among` is.
            game = _Narrowed(game, among)
        positions, seconds, depth = self.limit
        effort = None if self.limit == OWN_EFFORT else positions or ENDLESS
        started = monotonic()
        for thought in think(game, self.level, seed, effort, among):
            yield thought
            if depth is not None and thought.depth >= depth:
                return
            if seconds is not None and monotonic() - started >= seconds:
                return

    def choose(self, game: Game, seed: int) -> Thought:
        *_, last = self.thoughts(game, seed)
        return last


class Beginner(NamedTuple):
    """A model of a new player, who sometimes sees a mill and otherwise plays anywhere."""

    sees_own_mill: float = 0.75
    sees_threat: float = 0.5

    def choose(self, game: Game, seed: int) -> Thought:
        chance = Random(f"beginner {seed} {len(game.moves)}")
        position, moves = game.position, game.legal_moves()
        mills = [move for move in moves if move.removed is not None]
        if mills and chance.random() < self.sees_own_mill:
            return Thought(pick(mills, chance))
        danger = {step.target for step in game.rules.threats(position, position.turn.opponent)}
        blocks = [move for move in moves if move.target in danger]
        if blocks and chance.random() < self.sees_threat:
            return Thought(pick(blocks, chance))
        return Thought(pick(moves, chance))
