"""A position's value. `draw_rules.py` says what a game's own draws make of it.

Tables keep a value as one signed byte, its score, where higher is better for the side to move:
0 is a draw, 127 - k a win in 2k + 1 plies, and k - 127 a loss in 2k plies. But 1 and -1
are a win and a loss of unknown length.
"""

from enum import IntEnum
from typing import NamedTuple

LOST = -127
WON = 127


class Result(IntEnum):
    LOSS = -1
    DRAW = 0
    WIN = 1


class Value(NamedTuple):
    """A result for one side, with the plies to the end where they are known."""

    result: Result
    plies: int | None = None

    def before_move(self) -> "Value":
        """Return the value of the move that led here, for the side that made it."""
        return Value(Result(-self.result), None if self.plies is None else self.plies + 1)

    def after_move(self) -> "Value":
        """Return the value of the position that a move with this one leads to."""
        return Value(Result(-self.result), self.plies and self.plies - 1)


def score_of(plies: int) -> int:
    """Return the score for a game that ends in this many plies: a win if odd, a loss if even."""
    return WON - plies // 2 if plies % 2 else LOST + plies // 2


def plies_of(score: int) -> int:
    return 2 * (WON - score) + 1 if score > 0 else 2 * (score - LOST)


def value_of(score: int) -> Value:
    if abs(score) <= 1:
        return Value(Result(score))
    return Value(Result.WIN if score > 0 else Result.LOSS, plies_of(score))


def backed_up(score: int) -> int:
    """Return a move's score, given the score of the position that it leads to."""
    return (score > 1) - score
