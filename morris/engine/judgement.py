"""The learned evaluation: a net for each stage of the game, and what its scores mean."""

import struct
from functools import cache
from math import exp

from morris.engine.datafile import read_data
from morris.engine.net import ROWS, Net

FILE, VERSION = "judgement.bin", 1
NET_HEADER = struct.Struct("<Hh")
"""A net's channels and its output's offset. Its weights follow."""

LOGIT = 100
EDGE = 400
"""The score at which a win is as likely as not."""

MOST_BYTES_HELD = 36 << 20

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
STAGES = 32


def stage_of(in_hand: int, mover: int, other: int) -> int:
    """Which net judges: one for each late placement, then one for each balance of pieces."""
    if in_hand:
        return min(in_hand, _EARLIEST) - 1
    return _MOVING_STAGES[mover - 3][other - 3]


def chances(score: int) -> tuple[float, float, float]:
    """How likely a loss, a draw and a win are under best play."""
    score = max(-30 * LOGIT, min(30 * LOGIT, score))
    win, loss = (1 / (1 + exp((EDGE - signed) / LOGIT)) for signed in (score, -score))
    return loss, 1 - win - loss, win


class Judgement(dict[int, Net]):
    """The nets by stage. Each is unpacked when first needed."""

    def __init__(self, contents: bytes) -> None:
        self.stored: list[tuple[bytes, int]] = []
        start = 0
        for _ in range(STAGES):
            channels, offset = NET_HEADER.unpack_from(contents, start)
            start += NET_HEADER.size + channels * ROWS
            self.stored.append((contents[start - channels * ROWS : start], offset))

    def __missing__(self, stage: int) -> Net:
        self[stage] = Net(*self.stored[stage])
        return self[stage]

    def trim(self) -> None:
        """Keep the nets' caches within a phone's memory, at no change to any score."""
        if sum(net.bytes_held() for net in self.values()) > MOST_BYTES_HELD:
            self.clear()


@cache
def shared_judgement() -> Judgement:
    return Judgement(read_data(FILE, VERSION))
