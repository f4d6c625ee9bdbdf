"""A game: its house rules, its history and its outcome."""

from collections.abc import Iterable
from enum import StrEnum
from typing import NamedTuple

from morris.errors import ErrorCode, MorrisError
from morris.rules import (
    FEWEST_PIECES,
    START,
    Move,
    Position,
    Side,
    legal_moves,
    play,
    steps,
    why_illegal,
)


class HouseRules(NamedTuple):
    flying: bool = True
    repetitions: int = 3
    turn_limit: int = 200


DEFAULT_RULES = HouseRules()


class Reason(StrEnum):
    TWO_PIECES = "two-pieces"
    BLOCKED = "blocked"
    REPETITION = "repetition"
    TURN_LIMIT = "turn-limit"
    RESIGNATION = "resignation"
    AGREEMENT = "agreement"


class Outcome(NamedTuple):
    """How a game ended. A draw has no winner."""

    winner: Side | None
    reason: Reason


def defeat(position: Position, *, flying: bool = True) -> Outcome | None:
    """The ending that the board alone shows: the side to move has lost."""
    if position.count(position.turn) < FEWEST_PIECES:
        return Outcome(position.turn.opponent, Reason.TWO_PIECES)
    if not any(steps(position, flying=flying)):
        return Outcome(position.turn.opponent, Reason.BLOCKED)
    return None


class Game:
    """Moves from a start position. `positions[n]` stands after `n` turns."""

    def __init__(
        self, moves: Iterable[Move] = (), rules: HouseRules = DEFAULT_RULES, start: Position = START
    ) -> None:
        """Replay these moves, also past a draw, since other programs have other draw rules."""
        self.rules = rules
        self.moves: list[Move] = []
        self.positions = [start]
        for move in moves:
            self.play(move, past_draw=True)

    @property
    def start(self) -> Position:
        return self.positions[0]

    @property
    def position(self) -> Position:
        return self.positions[-1]

    @property
    def turns_left(self) -> int:
        return max(0, self.rules.turn_limit - len(self.moves))

    @property
    def times_seen(self) -> int:
        """How often the present position has stood, this time included."""
        return self.positions.count(self.position)

    def after(self, turns: int) -> "Game":
        """A copy of the game as it stood after this many turns."""
        earlier = Game(rules=self.rules)
        earlier.moves, earlier.positions = self.moves[:turns], self.positions[: turns + 1]
        return earlier

    def outcome(self) -> Outcome | None:
        """How the game has ended, judged by its last position."""
        if lost := defeat(self.position, flying=self.rules.flying):
            return lost
        if self.times_seen >= self.rules.repetitions:
            return Outcome(None, Reason.REPETITION)
        return None if self.turns_left else Outcome(None, Reason.TURN_LIMIT)

    def legal_moves(self) -> list[Move]:
        return [] if self.outcome() else legal_moves(self.position, flying=self.rules.flying)

    def play(self, move: Move, *, past_draw: bool = False) -> None:
        """Play a move, or raise the code of the rule that it breaks, with its turn's number."""
        flying = self.rules.flying
        over = defeat(self.position, flying=flying) if past_draw else self.outcome()
        if (
            fault := ErrorCode.GAME_OVER
            if over
            else why_illegal(self.position, move, flying=flying)
        ):
            raise MorrisError(fault, turn=len(self.moves) + 1)
        self.moves.append(move)
        self.positions.append(play(self.position, move))
