"""The learned evaluation: a net for each stage of the game, and what its scores mean."""

import struct
from collections.abc import Callable
from functools import cache
from math import exp

from morris.board import EVERY_POINT, NEIGHBOURS, PointSet, points_in
from morris.engine.datafile import read_data
from morris.engine.net import ROWS, Net
from morris.engine.packed import Key, has_too_few, unpacked
from morris.rules import FEWEST_PIECES, PIECES

FILE, VERSION = "judgement.bin", 1
NET_HEADER = struct.Struct("<Hh")
"""A net's channels and its output's offset. Its weights follow."""

LOGIT = 100
EDGE = 400
"""The score at which a win is as likely as not."""

HOPELESS = -50 * LOGIT
PIECE_WITHOUT_FLYING = 3 * LOGIT
SLIDE_WITHOUT_FLYING = LOGIT // 3

MOST_BYTES_HELD = 44 << 20

_EARLIEST = 11
_MOVING_STAGES = (
    # The other side has 3, 4, 5, 6, 7, 8 and 9 pieces.
    (11, 11, 11, 12, 12, 12, 12),  # The mover has 3.
    (11, 11, 11, 13, 13, 13, 13),
    (11, 11, 11, 14, 14, 14, 14),
    (15, 16, 17, 18, 19, 20, 20),
    (15, 16, 17, 21, 22, 23, 24),
    (15, 16, 17, 25, 26, 27, 28),
    (15, 16, 17, 25, 29, 30, 31),  # The mover has 9.
)
_AFTER_REMOVAL = (32, 33, 34, 35, 36, 37, 38, 39)
"""With one to eight pieces in hand."""
STAGES = 40


def stage_of(in_hand: int, mover: int, other: int) -> int:
    """Which net judges: two for each late placement, then one for each balance of pieces."""
    if not in_hand:
        return _MOVING_STAGES[mover - 3][other - 3]
    if in_hand <= len(_AFTER_REMOVAL) and in_hand + mover + other < 2 * PIECES:
        return _AFTER_REMOVAL[in_hand - 1]
    return min(in_hand, _EARLIEST) - 1


SIEGE_NETS = {stage_of(0, 9, 8): STAGES, stage_of(0, 8, 9): STAGES + 1}
"""For a side that is winning with nine against eight. They know the way on, but overrate draws."""
NETS = STAGES + len(SIEGE_NETS)


def chances(score: int) -> tuple[float, float, float]:
    """How likely a loss, a draw and a win are under best play."""
    score = max(-30 * LOGIT, min(30 * LOGIT, score))
    win, loss = (1 / (1 + exp((EDGE - signed) / LOGIT)) for signed in (score, -score))
    return loss, 1 - win - loss, win


def _pieces_and_room(key: Key) -> int:
    _, mover, other = unpacked(key)
    empty = EVERY_POINT ^ mover ^ other

    def worth(pieces: PointSet) -> int:
        room = sum((NEIGHBOURS[point] & empty).bit_count() for point in points_in(pieces))
        return 2 * PIECE_WITHOUT_FLYING * pieces.bit_count() + SLIDE_WITHOUT_FLYING * room

    return worth(mover) - worth(other)


class Judgement(dict[int, Net]):
    """The nets by stage. Each is unpacked when first needed."""

    def __init__(self, contents: bytes) -> None:
        self.stored: list[tuple[bytes, int]] = []
        start = 0
        for _ in range(NETS):
            channels, offset = NET_HEADER.unpack_from(contents, start)
            start += NET_HEADER.size + channels * ROWS
            self.stored.append((contents[start - channels * ROWS : start], offset))

    def __missing__(self, stage: int) -> Net:
        self[stage] = Net(*self.stored[stage])
        return self[stage]

    def is_siege(self, key: Key) -> bool:
        in_hand, mover, other = unpacked(key)
        counts = in_hand, mover.bit_count(), other.bit_count()
        return counts == (0, 9, 8) and self[stage_of(*counts)].score(key) > EDGE

    def judge_for(self, key: Key, *, flying: bool, siege: bool = False) -> Callable[[Key], int]:
        """What scores the positions with these counts of pieces, for the side to move.

        The nets learned that a side with few pieces is saved by flying. Without it, a piece
        counts for more, and where a side is down to four a rule of thumb takes over.
        """
        if has_too_few(key):
            return lambda _: HOPELESS
        in_hand, mover, other = unpacked(key)
        counts = mover.bit_count(), other.bit_count()
        if flying:
            stage = stage_of(in_hand, *counts)
            return self[SIEGE_NETS.get(stage, stage) if siege else stage].score
        if not in_hand and min(counts) <= FEWEST_PIECES + 1:
            return _pieces_and_room
        score = self[stage_of(in_hand, *counts)].score
        lead = PIECE_WITHOUT_FLYING * (counts[0] + in_hand % 2 - counts[1])
        return lambda each: score(each) + lead

    def trim(self) -> None:
        """Keep the nets' caches within a phone's memory, at no change to any score."""
        if sum(net.bytes_held() for net in self.values()) > MOST_BYTES_HELD:
            self.clear()


@cache
def shared_judgement() -> Judgement:
    return Judgement(read_data(FILE, VERSION))
