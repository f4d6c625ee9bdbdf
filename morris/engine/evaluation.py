"""The learned evaluation: a net for each stage of the game, and what its scores mean."""

import struct
from collections.abc import Callable
from functools import cache
from math import exp

from morris.board import EVERY_POINT, NEIGHBOURS, PointSet, points_in
from morris.engine.datafile import read_data
from morris.engine.net import ROWS, Net
from morris.engine.packed import Key, counts, unpacked
from morris.rules import FEWEST_PIECES, PIECES

FILE, VERSION = "judgement.bin", 1
NET_HEADER = struct.Struct("<Hh")
"""A net's channels and its output's offset. Its weights follow."""

LOGIT = 100
"""The points of score to one unit of log odds."""
WIN_THRESHOLD = 400
"""The score at which a win is as likely as not."""

PIECE_WITHOUT_FLYING = 3 * LOGIT
SLIDE_WITHOUT_FLYING = LOGIT // 3

MOST_BYTES_HELD = 44 << 20

Evaluate = Callable[[Key], int]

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
    """Which net evaluates: two for each late placement, then one for each balance of pieces."""
    if not in_hand:
        return _MOVING_STAGES[mover - 3][other - 3]
    if in_hand <= len(_AFTER_REMOVAL) and in_hand + mover + other < 2 * PIECES:
        return _AFTER_REMOVAL[in_hand - 1]
    return min(in_hand, _EARLIEST) - 1


CONVERSION_NETS = {stage_of(0, 9, 8): STAGES, stage_of(0, 8, 9): STAGES + 1}
"""For nine against eight. They learned the distance to a win, but score draws too high."""
NETS = STAGES + len(CONVERSION_NETS)


def chances(score: int) -> tuple[float, float, float]:
    """How likely a loss, a draw and a win are under best play."""
    score = max(-30 * LOGIT, min(30 * LOGIT, score))
    win, loss = (1 / (1 + exp((WIN_THRESHOLD - signed) / LOGIT)) for signed in (score, -score))
    return loss, 1 - win - loss, win


def parse_nets(contents: bytes) -> list[tuple[bytes, int]]:
    """Each net's weights and its output's offset."""
    nets, start = [], 0
    for _ in range(NETS):
        channels, offset = NET_HEADER.unpack_from(contents, start)
        start += NET_HEADER.size + channels * ROWS
        nets.append((contents[start - channels * ROWS : start], offset))
    return nets


@cache
def read_nets() -> list[tuple[bytes, int]]:
    return parse_nets(read_data(FILE, VERSION))


class Nets(dict[int, Net]):
    """The nets by stage. Each is unpacked, as a `net_type`, when it is first needed."""

    def __init__(self, net_type: type[Net] = Net) -> None:
        self._net_type = net_type

    def __missing__(self, stage: int) -> Net:
        self[stage] = self._net_type(*read_nets()[stage])
        return self[stage]

    def trim(self) -> None:
        """Keep the nets' caches within a phone's memory, at no change to any score."""
        if sum(net.bytes_held() for net in self.values()) > MOST_BYTES_HELD:
            self.clear()


SHARED_NETS = Nets()
"""All searches share these, so that their caches stay warm from move to move."""


class Evaluator:
    """Static scores, for the side to move."""

    def __init__(self, nets: Nets) -> None:
        self.nets = nets

    def for_counts(self, key: Key) -> Evaluate:
        """The function that evaluates every position with this one's counts of pieces."""
        return self.nets[stage_of(*counts(key))].score

    def for_root(self, key: Key) -> "Evaluator":
        """The evaluator to play with from this position."""
        converts = counts(key) == (0, 9, 8) and self.for_counts(key)(key) > WIN_THRESHOLD
        return ConversionEvaluator(self.nets) if converts else self


class ConversionEvaluator(Evaluator):
    """For a side that is winning with nine pieces against eight."""

    def for_counts(self, key: Key) -> Evaluate:
        stage = stage_of(*counts(key))
        return self.nets[CONVERSION_NETS.get(stage, stage)].score


class NoFlyingEvaluator(Evaluator):
    """The nets learned that flying saves a side with few pieces.

    Without it a piece counts for more, and once a side is down to four, the nets are not used.
    """

    def for_counts(self, key: Key) -> Evaluate:
        in_hand, mover, other = counts(key)
        if not in_hand and min(mover, other) <= FEWEST_PIECES + 1:
            return _material_and_mobility
        evaluate = super().for_counts(key)
        lead = PIECE_WITHOUT_FLYING * (mover + in_hand % 2 - other)
        return lambda each: evaluate(each) + lead

    def for_root(self, key: Key) -> Evaluator:
        return self


def _material_and_mobility(key: Key) -> int:
    _, mover, other = unpacked(key)
    empty = EVERY_POINT ^ mover ^ other

    def worth(pieces: PointSet) -> int:
        slides = sum((NEIGHBOURS[point] & empty).bit_count() for point in points_in(pieces))
        return 2 * PIECE_WITHOUT_FLYING * pieces.bit_count() + SLIDE_WITHOUT_FLYING * slides

    return worth(mover) - worth(other)
