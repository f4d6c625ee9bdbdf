"""A game: its rules, its history and its outcome."""

from collections.abc import Iterable

from morris.diagram import diagram
from morris.errors import ErrorCode, MorrisError, check_type
from morris.notation import as_rules, parse_move, parse_position, write_result
from morris.rules import DEFAULT_RULES, Move, Outcome, Position, Rules

HouseRules = Rules


class Game:
    """Moves from a start position. `positions[n]` stands after `n` turns.

    A move, the rules and the start may each be given as text.
    """

    def __init__(
        self,
        moves: Iterable[Move | str] = (),
        rules: Rules | str = DEFAULT_RULES,
        start: Position | str | None = None,
    ) -> None:
        """Replay these moves, also past a draw, since other programs have other draw rules."""
        self.rules = as_rules(rules)
        if start is None:
            start = self.rules.start
        elif not isinstance(start, Position):
            start = parse_position(start, self.rules)
        elif start.grid != self.rules.board.grid:
            raise MorrisError(ErrorCode.OTHER_BOARD, text=str(start))
        self.moves: list[Move] = []
        self.positions = [start]
        if isinstance(moves, (Rules, Move)) or not isinstance(moves, Iterable):
            raise TypeError(f"expected a list of moves before the rules, but got {moves!r:.60}")
        for move in moves.split() if isinstance(moves, str) else moves:
            self.play(move, past_draw=True)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Game) and vars(self) == vars(other)

    def __repr__(self) -> str:
        start = "" if self.start == self.rules.start else f", {str(self.start)!r}"
        return f"Game({list(map(str, self.moves))}, {self.rules}{start})"

    def __str__(self) -> str:
        position, outcome = self.position, self.outcome()
        hands = f"In hand: White {position.white_hand}, Black {position.black_hand}."
        standing = f"{position.turn.title()} to move. {hands}"
        if outcome:
            standing = f"{write_result(outcome)} ({outcome.reason})"
        return f"{diagram(position, self.rules.board)}\n{standing}"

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
        return self.rules.times_seen(self.positions)

    def after(self, turns: int) -> "Game":
        """Return a copy of the game as it stood after this many turns."""
        check_type(turns, int, "a number of turns")
        if turns < 0:
            raise ValueError(f"a game has no position after {turns} turns")
        earlier = Game.__new__(Game)  # The engine copies often, and needs nothing checked again.
        earlier.rules = self.rules
        earlier.moves, earlier.positions = self.moves[:turns], self.positions[: turns + 1]
        return earlier

    def copy(self) -> "Game":
        return self.after(len(self.moves))

    __copy__ = copy

    def outcome(self) -> Outcome | None:
        """Return how the game has ended, or None if it goes on. Its last position decides."""
        return self.rules.outcome(self.positions)

    def legal_moves(self) -> list[Move]:
        return [] if self.outcome() else self.rules.legal_moves(self.position)

    def play(self, move: Move | str, *, past_draw: bool = False) -> None:
        """Play a move, or raise the code of the rule that it breaks, with its turn's number."""
        check_type(move, (Move, str), "a move or its text, such as 'd6'")
        rules, position = self.rules, self.position
        if isinstance(move, str) or move.grid != position.grid:
            move = parse_move(str(move), rules.board)
        for point in move[:3]:
            if point is not None and point not in rules.board.points:
                check_type(point, int, "a point's number in a Move")
                raise MorrisError(ErrorCode.NO_SUCH_POINT, text=str(point))
        over = rules.defeat(position) if past_draw else self.outcome()
        if fault := ErrorCode.GAME_OVER if over else rules.why_illegal(position, move):
            raise MorrisError(fault, turn=len(self.moves) + 1)
        self.moves.append(move)
        self.positions.append(rules.play(position, move))

    def undo(self) -> Move:
        """Take the last move back, and return it."""
        if not self.moves:
            raise IndexError("there is no move to undo")
        self.positions.pop()
        return self.moves.pop()
