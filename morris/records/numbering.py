"""Move numbers, which give away a lost or doubled move that the rules would let pass."""

from copy import copy
from itertools import product

from morris.errors import ErrorCode, MorrisError
from morris.game import Game
from morris.records.tokens import Token
from morris.rules import Side


def number_of(token: Token) -> int:
    return int("".join(filter(str.isdigit, token.text)))


def has_ellipsis(token: Token) -> bool:
    return token.text.count(".") > 1 or "…" in token.text


class Numbering:
    """Accepts move numbers for as long as one way to count explains them all."""

    def __init__(self, game: Game) -> None:
        first = 1 if game.start == game.rules.start else None
        head_starts = (0, 1) if game.start.turn is Side.BLACK else (0,)
        # A way to count is in pairs or singly, with removals as moves of their own or not, and
        # with a head start or none. Each has the number that it gives the first move, once known.
        self._ways = dict.fromkeys(product((2, 1), (False, True), head_starts), first)
        self.last: int | None = None

    def branch(self) -> "Numbering":
        """Return a copy for a variation, which counts as its game does, from an earlier move."""
        branch = copy(self)
        branch.last = None
        return branch

    def check(self, token: Token, plies: int, removals: int, *, exact: bool = True) -> None:
        """Refuse a number that is out of place or, if it must be `exact`, out of count."""
        number = number_of(token)
        resumes = number == self.last or has_ellipsis(token)
        fitting: dict[tuple[int, bool, int], int | None] = {}
        for way, first in self._ways.items():
            group, counts_removals, head_start = way
            groups, within = divmod(head_start + plies + removals * counts_removals, group)
            counts_right = not exact or first in (None, number - groups)
            if counts_right and (resumes or not within or not plies):
                fitting[way] = number - groups
        if not fitting or (self.last is not None and number > self.last + 1):
            raise MorrisError(ErrorCode.WRONG_NUMBER, number=number)
        self._ways, self.last = fitting, number
