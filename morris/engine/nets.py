"""The learned evaluations: a file of nets for each game, with one for each stage of the game."""

import struct
from bisect import bisect_left
from collections.abc import Callable
from functools import cache
from typing import NamedTuple

from morris.board import STANDARD_BOARD
from morris.engine.datafile import read_data
from morris.engine.evaluation import WIN_THRESHOLD, Evaluate, Evaluator
from morris.engine.net import Inputs, Net
from morris.engine.packed import Key, counts, hands
from morris.family import Lasker, TwelveMens
from morris.rules import FEWEST_PIECES, PIECES, Rules

VERSION = 1
NET_HEADER = struct.Struct("<Hh")
"""A net's channels and its output's offset. Its weights follow."""
MOST_BYTES_HELD = 44 << 20
STATIC_WEIGHT = 68
LAST_PLACEMENTS = 4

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
"""The stages once a piece has been removed, with one to eight pieces in hand."""
STAGES = 40


def stage_of(in_hand: int, mover: int, other: int) -> int:
    """Return the number of the nine men's net that evaluates these counts of pieces."""
    if not in_hand:
        return _MOVING_STAGES[mover - 3][other - 3]
    if in_hand <= len(_AFTER_REMOVAL) and in_hand + mover + other < 2 * PIECES:
        return _AFTER_REMOVAL[in_hand - 1]
    return min(in_hand, _EARLIEST) - 1


CONVERSION_NETS = {stage_of(0, 9, 8): STAGES, stage_of(0, 8, 9): STAGES + 1}
"""The nets for nine against eight. They learned the distance to a win, but score draws too high."""


_PLACING_STAGES, _MOST_ON_BOARD = 15, (10, 12, 14, 16, 18, 20)


def counted_stage_of(in_hand: int, mover: int, other: int) -> int:
    """Return the number of a net that is told the hands and the lead, and so serves more counts."""
    if in_hand:
        return min(in_hand, _PLACING_STAGES) - 1
    if min(mover, other) == FEWEST_PIECES:
        return _PLACING_STAGES
    return _PLACING_STAGES + 1 + bisect_left(_MOST_ON_BOARD, mover + other)


class NetFile(NamedTuple):
    name: str
    inputs: Inputs
    stages: int
    stage_of: Callable[[int, int, int], int]
    """Gives the number of the net for a position's `counts`."""


JUDGEMENT = NetFile("judgement.bin", Inputs(STANDARD_BOARD), STAGES, stage_of)
NO_FLYING = JUDGEMENT._replace(name="family/no-flying.bin")


def _counted(rules: Rules) -> NetFile:
    stages = 1 + counted_stage_of(0, rules.pieces, rules.pieces)
    inputs = Inputs(rules.board, has_counters=True)
    return NetFile(f"family/{rules.name}.bin", inputs, stages, counted_stage_of)


DIAGONAL, LASKER = _counted(TwelveMens()), _counted(Lasker())


def is_borrowed(file: NetFile, in_hand: int, mover: int, other: int) -> bool:
    """Tell whether a game has become nine men's morris, whose nets then serve."""
    return file is LASKER and not in_hand and max(mover, other) <= PIECES


def parse_nets(contents: bytes, inputs: Inputs) -> list[tuple[bytes, int]]:
    """Split a file's contents into each net's weights and its output's offset."""
    nets, start = [], 0
    while start < len(contents):
        channels, offset = NET_HEADER.unpack_from(contents, start)
        start += NET_HEADER.size + channels * inputs.rows
        nets.append((contents[start - channels * inputs.rows : start], offset))
    return nets


@cache
def read_nets(file: NetFile) -> list[tuple[bytes, int]]:
    return parse_nets(read_data(file.name, VERSION), file.inputs)


class Nets(dict[int, Net]):
    """A file's nets by stage. Each is unpacked, as a `net_type`, when it is first needed."""

    def __init__(self, file: NetFile, net_type: type[Net]) -> None:
        self.file, self._net_type = file, net_type

    def __missing__(self, stage: int) -> Net:
        self[stage] = self._net_type(self.file.inputs, *read_nets(self.file)[stage])
        return self[stage]


_SHARED: dict[tuple[NetFile, type[Net]], Nets] = {}
"""All searches share these, so that their caches stay warm from move to move."""


class NetEvaluator(Evaluator):
    def __init__(self, file: NetFile, net_type: type[Net] = Net) -> None:
        super().__init__(file.inputs.board)
        self.net_type, self._stage_of = net_type, file.stage_of
        self.nets = _SHARED.setdefault((file, net_type), Nets(file, net_type))

    def for_counts(self, key: Key) -> Evaluate:
        return self.net_for(*counts(key)).for_counts(key)

    def net_for(self, in_hand: int, mover: int, other: int) -> Net:
        return self.nets[self._stage_of(in_hand, mover, other)]

    def static_weight(self, root: Key) -> int:
        """Blend only before the last placements, which are searched into the moving phase."""
        return STATIC_WEIGHT if sum(hands(root)) > LAST_PLACEMENTS else 0

    def trim(self) -> None:
        held = sum(net.bytes_held() for nets in _SHARED.values() for net in nets.values())
        if held > MOST_BYTES_HELD:
            for nets in _SHARED.values():
                nets.clear()


class NineMensEvaluator(NetEvaluator):
    def __init__(self, net_type: type[Net] = Net) -> None:
        super().__init__(JUDGEMENT, net_type)

    def for_root(self, key: Key) -> Evaluator:
        converts = counts(key) == (0, 9, 8) and self.for_counts(key)(key) > WIN_THRESHOLD
        return ConversionEvaluator(self.net_type) if converts else self


class ConversionEvaluator(NineMensEvaluator):
    """The evaluator for a side that is winning with nine pieces against eight."""

    def net_for(self, in_hand: int, mover: int, other: int) -> Net:
        stage = stage_of(in_hand, mover, other)
        return self.nets[CONVERSION_NETS.get(stage, stage)]


class LaskerEvaluator(NetEvaluator):
    """The evaluator for Lasker morris, which uses the nine men's nets once they apply."""

    def __init__(self, net_type: type[Net] = Net) -> None:
        super().__init__(LASKER, net_type)
        self._nine_mens = NineMensEvaluator(net_type)

    def static_weight(self, root: Key) -> int:
        """Blend all through the placing, since the last pieces may stay in hand for long."""
        return STATIC_WEIGHT if any(hands(root)) else 0

    def net_for(self, in_hand: int, mover: int, other: int) -> Net:
        if is_borrowed(LASKER, in_hand, mover, other):
            return self._nine_mens.net_for(in_hand, mover, other)
        return super().net_for(in_hand, mover, other)

    def for_root(self, key: Key) -> Evaluator:
        return self._nine_mens.for_root(key) if is_borrowed(LASKER, *counts(key)) else self
