"""A game: its rules, its history and its outcome."""

from collections.abc import Iterable

from morris.errors import ErrorCode, MorrisError
from morris.rules import DEFAULT_RULES, Move, Outcome, Position, Reason, Rules

__all__ = ["DEFAULT_RULES", "Game", "HouseRules", "Outcome", "Reason", "defeat"]

HouseRules = Rules


def defeat(position: Position, *, flying: bool = True) -> Outcome | None:
    """Shorthand for `Rules.defeat` in nine men's morris."""
    return Rules(flying).defeat(position)


class Game:
    """Moves from a start position. `positions[n]` stands after `n` turns."""

    def __init__(
        self,
        moves: Iterable[Move] = (),
        rules: Rules = DEFAULT_RULES,
        start: Position | None = None,
    ) -> None:
        """Replay these moves, also past a draw, since other programs have other draw rules."""
        self.rules = rules
        self.moves: list[Move] = []
        self.positions = [start or rules.start]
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
    def no_mill_turns_left(self) -> int | None:
        """The turns until a draw for want of a placement or a removal, where that rule holds."""
        return self.rules.no_mill_turns_left(self.positions)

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
        return self.rules.outcome(self.positions)

    def legal_moves(self) -> list[Move]:
        return [] if self.outcome() else self.rules.legal_moves(self.position)

    def play(self, move: Move, *, past_draw: bool = False) -> None:
        """Play a move, or raise the code of the rule that it breaks, with its turn's number."""
        rules, position = self.rules, self.position
        over = rules.defeat(position) if past_draw else self.outcome()
        if fault := ErrorCode.GAME_OVER if over else rules.why_illegal(position, move):
            raise MorrisError(fault, turn=len(self.moves) + 1)
        self.moves.append(move)
        self.positions.append(rules.play(position, move))
