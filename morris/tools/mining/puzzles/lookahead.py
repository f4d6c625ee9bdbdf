"""What a player sees who only counts pieces, so many moves ahead. It grades the puzzles."""

import numba
import numpy as np

from morris.engine.packed import key_of
from morris.rules import DEFAULT_RULES, FEWEST_PIECES, PIECES, Move, Position
from morris.tools.solver.geometry import CORNERS, EVERY_POINT, anticlockwise, clockwise, slides
from morris.tools.solver.keys import MOST_MOVES, Keys, kernel_rules, successors
from morris.tools.solver.machine import count_bits, inline

VICTORY = PIECES - FEWEST_PIECES + 1
"""A lead that only the end of the game gives."""
_SLOTS = 1_048_573
_MOST_PLIES = 15
_MOST_NEIGHBOURS = 4
_RULES = kernel_rules(DEFAULT_RULES)


class TooWideError(Exception):
    """There are more positions to count through than were allowed."""


class Lookahead:
    def __init__(self) -> None:
        self._known = np.zeros(_SLOTS, np.int64)
        self._allowed = np.zeros(1, np.int64)
        self._children = np.empty((_MOST_PLIES, MOST_MOVES), np.int64)

    def allow(self, nodes: int) -> None:
        """Set how many nodes all further searches may take together."""
        self._allowed[0] = nodes

    def secures(self, position: Position, move: Move, plies: int, lead: int) -> bool:
        """Tell whether a move keeps its side `lead` pieces ahead after `plies`, itself included."""
        if lead <= -VICTORY:
            return True
        after = key_of(DEFAULT_RULES.play(position, move))
        return not _reaches(after, plies - 1, 1 - lead, self._known, self._allowed, self._children)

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
def _reaches(key: int, plies: int, lead: int, known: Keys, allowed: Keys, children: Keys) -> bool:
    """Tell whether the side to move can be sure of this lead after so many plies."""
    mover, other, hands = key & EVERY_POINT, key >> 24 & EVERY_POINT, (key >> 48 & 15) + (key >> 52)
    own = count_bits(mover) + (hands + 1) // 2
    empty = EVERY_POINT ^ mover ^ other
    if own < FEWEST_PIECES or not (hands or own == FEWEST_PIECES or slides(mover, empty)):
        return False
    ahead = own - count_bits(other) - hands // 2 >= lead
    if plies == 0 or (plies == 1 and ahead):
        return ahead

    allowed[0] -= 1
    if allowed[0] < 0:
        raise TooWideError
    entry = mover << 38 | other << 14 | hands << 9 | plies << 5 | (lead + VICTORY) << 1
    slot = entry % _SLOTS
    if plies > 1 and known[slot] | 1 == entry | 1:
        return bool(known[slot] & 1)

    mills = empty & _third_points(mover)
    blocks = empty & _third_points(other) & ~mills
    rest = empty ^ mills ^ blocks
    if plies == 1 and (hands > 1 or count_bits(slides(other, empty)) > _MOST_NEIGHBOURS):
        # A last move gains only by a mill, or by filling the one point left to the other side.
        blocks = rest = 0

    count = successors(_RULES, key, children[plies]) if mills | blocks | rest else 0
    reached = False
    for targets in (mills, blocks, rest):
        for child in children[plies, :count]:
            if child >> 24 & targets and not reached:
                reached = not _reaches(child, plies - 1, 1 - lead, known, allowed, children)
    if plies > 1:
        known[slot] = entry | reached
    return reached
