"""A puzzle, and judging a player's moves in it."""

from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

from morris.board import STANDARD_BOARD, transformed
from morris.engine.proof import Prover
from morris.engine.slices import Sliced
from morris.errors import ErrorCode, MorrisError
from morris.game import Game
from morris.rules import DEFAULT_RULES, Move, Position, Side

GRADES = range(1, 6)
SPARSE = 10


class Verdict(StrEnum):
    """What a move leads to under best play."""

    SOLVES = "solves"
    SLOWER = "slower"
    """It wins, but not in time."""
    DRAWS = "draws"
    LOSES = "loses"
    ESCAPES = "escapes"
    """It does not win in time. Past the first move, the search can say no more."""
    MISSES = "misses"
    """It does not do the plain thing that a basic puzzle asks for."""


class Attempt(NamedTuple):
    """A move, and what follows it: at least the other side's reply, unless the game is over."""

    move: Move
    verdict: Verdict
    line: tuple[Move, ...]


class Puzzle(NamedTuple):
    position: Position
    goal: str
    """`win` or `draw`, or in a basic puzzle its theme."""
    plies: int | None
    """The length of the quickest win, if the player has to play it out."""
    grade: int
    themes: tuple[str, ...]
    attempts: tuple[Attempt, ...]
    """One for each legal move."""

    @property
    def id(self) -> str:
        return puzzle_id(self.position)

    @property
    def solutions(self) -> list[Attempt]:
        return [attempt for attempt in self.attempts if attempt.verdict is Verdict.SOLVES]

    @property
    def trap(self) -> Attempt | None:
        """Return the tempting wrong move, which is stored with its whole refutation."""
        wrong = (attempt for attempt in self.attempts if attempt.verdict is not Verdict.SOLVES)
        return next((attempt for attempt in wrong if len(attempt.line) > 1), None)


def puzzle_id(position: Position) -> str:
    """Return an id that is the same for positions alike under symmetry or a swap of colours.

    Progress is stored by id, so it still holds when the puzzles are mined again.
    """
    mover, other = min(
        (transformed(position.mover, symmetry), transformed(position.other, symmetry))
        for symmetry in STANDARD_BOARD.symmetries
    )
    hands = position.white_hand + position.black_hand
    points = len(STANDARD_BOARD.points)
    return f"{(hands << points | mover) << points | other:014x}"


def is_starter(position: Position, plies: int | None) -> bool:
    """Tell whether a puzzle may follow the basics: a win with few pieces, played out to the end."""
    return bool(plies) and sum(position.count(side) for side in Side) <= SPARSE


def judge(puzzle: Puzzle, played: Sequence[Move], move: Move) -> Sliced[Attempt]:
    """Judge the player's next move. After a right one, the line starts with the longest defence."""
    position, plies = _task(puzzle, played)
    if not played:
        return next(attempt for attempt in puzzle.attempts if attempt.move == move)
    after, prover = DEFAULT_RULES.play(position, move), Prover(DEFAULT_RULES)
    if DEFAULT_RULES.defeat(after):
        return Attempt(move, Verdict.SOLVES, ())
    if escape := (yield from prover.escape(after, plies - 1)):
        return Attempt(move, Verdict.ESCAPES, (escape,))
    return Attempt(move, Verdict.SOLVES, ((yield from prover.longest_defence(after, plies - 1)),))


def right_move(puzzle: Puzzle, played: Sequence[Move]) -> Sliced[Move]:
    position, plies = _task(puzzle, played)
    if not played:
        return puzzle.solutions[0].move
    if move := (yield from Prover(DEFAULT_RULES).winning_move(position, plies)):
        return move
    raise MorrisError(ErrorCode.BAD_REQUEST, field="moves")


def explanations(puzzle: Puzzle, played: Sequence[Move]) -> list[Attempt]:
    """Return the lines to show once it is solved: the player's, the other solution, the trap."""
    moves = Game(played, start=puzzle.position).moves
    lines = sorted(puzzle.solutions, key=lambda attempt: attempt.move not in moves[:1])
    if len(moves) > 1:
        lines[0] = Attempt(moves[0], Verdict.SOLVES, tuple(moves[1:]))
    return [*lines, puzzle.trap] if puzzle.trap else lines


def _task(puzzle: Puzzle, played: Sequence[Move]) -> tuple[Position, int]:
    """Return the position that the player faces after these moves, and the plies left."""
    plies = (puzzle.plies or 1) - len(played)
    if plies < 1 or len(played) % 2:
        raise MorrisError(ErrorCode.BAD_REQUEST, field="moves")
    return Game(played, start=puzzle.position).position, plies
