"""What a player sees who only counts pieces, so many moves ahead. It grades the puzzles."""

import numba
import numpy as np
from numpy.typing import NDArray

from morris.rules import DEFAULT_RULES, FEWEST_PIECES, PIECES, Move, Position
from morris.tools.solver.geometry import (
    CORNERS,
    EVERY_POINT,
    NEIGHBOURS,
    anticlockwise,
    clockwise,
    in_mills,
    removable,
    slides,
)
from morris.tools.solver.machine import count_bits, inline, lowest_bit

VICTORY = PIECES - FEWEST_PIECES + 1
"""A lead that only the end of the game gives."""
_SLOTS = 1_048_573
_MOST_NEIGHBOURS = 4


class TooWideError(Exception):
    """There are more positions to count through than were allowed."""


class Lookahead:
    def __init__(self) -> None:
        self._known = np.zeros(_SLOTS, np.int64)
        self._allowed = np.zeros(1, np.int64)

    def allow(self, nodes: int) -> None:
        """Set how many nodes all further searches may take together."""
        self._allowed[0] = nodes

    def secures(self, position: Position, move: Move, plies: int, lead: int) -> bool:
        """Tell whether a move keeps its side `lead` pieces ahead after `plies`, itself included."""
        if lead <= -VICTORY:
            return True
        after = DEFAULT_RULES.play(position, move)
        hands = after.white_hand + after.black_hand
        return not _reaches(
            after.mover, after.other, hands, plies - 1, 1 - lead, self._known, self._allowed
        )

    def lead(self, position: Position, move: Move, plies: int) -> int:
        """Return the largest lead in pieces that a move secures."""
        lead = position.count(position.turn) - position.count(position.turn.opponent)
        while not self.secures(position, move, plies, lead):
            lead -= 1
        while lead < VICTORY and self.secures(position, move, plies, lead + 1):
            lead += 1
        return lead


@inline
def _third_points(pieces: int) -> int:
    """Return the points that would complete a mill with two of these pieces."""
    ahead, behind = clockwise(pieces), anticlockwise(pieces)
    corners = (ahead & clockwise(ahead) | behind & anticlockwise(behind)) & CORNERS
    inward = (pieces << 8 | pieces >> 16) & (pieces << 16 | pieces >> 8)
    return corners | (ahead & behind | inward) & ~CORNERS & EVERY_POINT


# Not a `kernel`, since Numba cannot cache a function that calls itself.
@numba.njit  # type: ignore[untyped-decorator]
def _reaches(
    mover: int,
    other: int,
    hands: int,
    plies: int,
    lead: int,
    known: NDArray[np.int64],
    allowed: NDArray[np.int64],
) -> bool:
    """Tell whether the side to move can be sure of this lead after so many plies."""
    own = count_bits(mover) + (hands + 1) // 2
    empty = EVERY_POINT ^ mover ^ other
    anywhere = hands > 0 or own == FEWEST_PIECES
    if own < FEWEST_PIECES or not (anywhere or slides(mover, empty)):
        return False
    ahead = own - count_bits(other) - hands // 2 >= lead
    if plies == 0 or (plies == 1 and ahead):
        return ahead

    allowed[0] -= 1
    if allowed[0] < 0:
        raise TooWideError
    key = mover << 38 | other << 14 | hands << 9 | plies << 5 | (lead + VICTORY) << 1
    slot = key % _SLOTS
    if plies > 1 and known[slot] | 1 == key | 1:
        return bool(known[slot] & 1)

    mills = empty & _third_points(mover)
    blocks = empty & _third_points(other) & ~mills
    rest = empty ^ mills ^ blocks
    if plies == 1 and (hands > 1 or count_bits(slides(other, empty)) > _MOST_NEIGHBOURS):
        # A last move gains only by a mill, or by filling the one point left to the other side.
        blocks = rest = 0

    for wanted in (mills, blocks, rest):
        # A placement is a move from one point beyond the board.
        sources, left = (EVERY_POINT + 1, hands - 1) if hands else (mover, 0)
        while sources and wanted:
            source = sources & -sources
            sources ^= source
            targets = wanted if anywhere else wanted & NEIGHBOURS[lowest_bit(source)]
            while targets:
                target = targets & -targets
                targets ^= target
                moved = mover & ~source | target
                victims = removable(other) if in_mills(moved) & target else 0
                while True:
                    victim = victims & -victims
                    victims ^= victim
                    stays = other ^ victim
                    if not _reaches(stays, moved, left, plies - 1, 1 - lead, known, allowed):
                        if plies > 1:
                            known[slot] = key | 1
                        return True
                    if not victims:
                        break
    if plies > 1:
        known[slot] = key
    return False
