"""What a player sees who only counts pieces, so many moves ahead. It grades the puzzles."""

import numba
import numpy as np
from numpy.typing import NDArray

from morris.rules import FEWEST_PIECES, PIECES, Move, Position, play
from morris.solver.geometry import EVERY_POINT, NEIGHBOURS, in_mills, removable, slides
from morris.solver.machine import count_bits, lowest_bit

VICTORY = PIECES - FEWEST_PIECES + 1
"""A lead that only the end of the game gives."""
_SLOTS = 4_194_301


class Lookahead:
    def __init__(self) -> None:
        self._known = np.zeros(_SLOTS, np.int64)

    def secures(self, position: Position, move: Move, plies: int, lead: int) -> bool:
        """Whether a move leaves its side this many pieces ahead after `plies`, itself included."""
        if lead <= -VICTORY:
            return True
        after = play(position, move)
        hands = after.white_hand + after.black_hand
        return not _reaches(after.mover, after.other, hands, plies - 1, 1 - lead, self._known)

    def lead(self, position: Position, move: Move, plies: int) -> int:
        """The largest lead that a move secures."""
        lead = position.count(position.turn) - position.count(position.turn.opponent)
        while not self.secures(position, move, plies, lead):
            lead -= 1
        while lead < VICTORY and self.secures(position, move, plies, lead + 1):
            lead += 1
        return lead


# Not a `kernel`, since Numba cannot cache a function that calls itself.
@numba.njit  # type: ignore[untyped-decorator]
def _reaches(
    mover: int, other: int, hands: int, plies: int, lead: int, known: NDArray[np.int64]
) -> bool:
    """Whether the side to move can be sure of this lead after so many plies."""
    own = count_bits(mover) + (hands + 1) // 2
    empty = EVERY_POINT ^ mover ^ other
    anywhere = hands > 0 or own == FEWEST_PIECES
    if own < FEWEST_PIECES or not (anywhere or slides(mover, empty)):
        return False
    if plies == 0:
        return own - count_bits(other) - hands // 2 >= lead

    key = mover << 38 | other << 14 | hands << 9 | plies << 5 | (lead + VICTORY) << 1
    slot = key % _SLOTS
    if known[slot] | 1 == key | 1:
        return bool(known[slot] & 1)

    # A placement is a move from one point beyond the board.
    sources, left = (EVERY_POINT + 1, hands - 1) if hands else (mover, 0)
    while sources:
        source = sources & -sources
        sources ^= source
        targets = empty if anywhere else empty & NEIGHBOURS[lowest_bit(source)]
        while targets:
            target = targets & -targets
            targets ^= target
            moved = mover & ~source | target
            victims = removable(other) if in_mills(moved) & target else 0
            while True:
                victim = victims & -victims
                victims ^= victim
                if not _reaches(other ^ victim, moved, left, plies - 1, 1 - lead, known):
                    known[slot] = key | 1
                    return True
                if not victims:
                    break
    known[slot] = key
    return False
