import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from morris.board import LINES, SYMMETRIES, transformed
from morris.engine import evaluation
from morris.engine.evaluation import (
    NETS,
    SHARED_NETS,
    ConversionEvaluator,
    Evaluator,
    NoFlyingEvaluator,
    chances,
    read_nets,
    stage_of,
)
from morris.engine.net import (
    ACTIVATION,
    BIAS_ROW,
    PATTERNS,
    ROWS,
    UNIT_ZERO,
    WEIGHT_ZERO,
    row_of,
)
from morris.engine.packed import key_of
from morris.notation import parse_position
from tests.strategies import positions


def channels_of(weights):
    count = len(weights) // ROWS
    return [[byte - WEIGHT_ZERO for byte in weights[channel::count]] for channel in range(count)]


def plain_score(weights, offset, mover, other):
    """The net, one unit at a time."""
    channels, total = channels_of(weights), offset
    for symmetry in SYMMETRIES:
        image = transformed(mover, symmetry), transformed(other, symmetry)
        rows = [BIAS_ROW, *(row_of(line, *image) for line in range(len(LINES)))]
        for number, channel in enumerate(channels):
            activation = ACTIVATION[UNIT_ZERO + sum(channel[row] for row in rows)]
            total += activation if 2 * number < len(channels) else -activation
    return total


@settings(max_examples=60)
@given(positions())
def test_the_packed_net_agrees_with_a_plain_one(position):
    counts = position.mover.bit_count(), position.other.bit_count()
    stage = stage_of(position.white_hand + position.black_hand, *counts)
    expected = plain_score(*read_nets()[stage], position.mover, position.other)
    assert SHARED_NETS[stage].score(key_of(position)) == expected


@pytest.mark.parametrize("stage", range(NETS))
def test_no_unit_can_leave_its_byte(stage):
    for channel in channels_of(read_nets()[stage][0]):
        lines = [channel[row : row + PATTERNS] for row in range(0, ROWS, PATTERNS)]
        assert 0 <= UNIT_ZERO + sum(map(min, lines)) <= UNIT_ZERO + sum(map(max, lines)) <= 255


def test_only_a_side_that_is_winning_with_nine_against_eight_gets_the_conversion_nets():
    usual, won = Evaluator(SHARED_NETS), "...B.W.W/BBBW.BWB/.WBBWWBW b 0 0"
    key = key_of(parse_position(won))
    assert usual.for_root(key).for_counts(key) != usual.for_counts(key)
    assert not isinstance(NoFlyingEvaluator(SHARED_NETS).for_root(key), ConversionEvaluator)
    for other in (won.replace(" b ", " w "), "W" + won[1:]):
        assert usual.for_root(key_of(parse_position(other))) is usual


def test_trimming_frees_the_nets_and_changes_no_score(monkeypatch):
    key = key_of(parse_position("WBWB.WB./BW.W..BW/WB.WBWBB w 0 0"))
    evaluator = Evaluator(SHARED_NETS)
    before = evaluator.for_counts(key)(key)
    monkeypatch.setattr(evaluation, "MOST_BYTES_HELD", 0)
    SHARED_NETS.trim()
    assert not SHARED_NETS
    assert evaluator.for_counts(key)(key) == before


@given(st.integers(-(10**7), 10**7))
def test_chances_add_up_and_mirror(score):
    assert sum(chances(score)) == pytest.approx(1)
    assert min(chances(score)) >= 0
    assert chances(-score) == pytest.approx(chances(score)[::-1])
