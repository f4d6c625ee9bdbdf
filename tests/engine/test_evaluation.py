import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from morris.board import transformed
from morris.engine import nets
from morris.engine.evaluation import NoFlyingEvaluator, chances
from morris.engine.net import ACTIVATION, PATTERNS, UNIT_ZERO, WEIGHT_ZERO
from morris.engine.nets import (
    DIAGONAL,
    JUDGEMENT,
    LASKER,
    NO_FLYING,
    ConversionEvaluator,
    NetEvaluator,
    NineMensEvaluator,
    read_nets,
)
from morris.engine.packed import counts, key_of
from morris.family import Lasker, TwelveMens
from morris.notation import parse_position
from morris.rules import DEFAULT_RULES, Rules
from tests.strategies import positions

LEARNED = [
    (JUDGEMENT, DEFAULT_RULES),
    (NO_FLYING, Rules(flying=False)),
    (LASKER, Lasker()),
    (DIAGONAL, TwelveMens()),
]


def channels_of(inputs, weights):
    count = len(weights) // inputs.rows
    return [[byte - WEIGHT_ZERO for byte in weights[channel::count]] for channel in range(count)]


def plain_score(inputs, weights, offset, position):
    """The net, one unit at a time."""
    channels, total = channels_of(inputs, weights), offset
    for symmetry in inputs.board.symmetries:
        image = transformed(position.mover, symmetry), transformed(position.other, symmetry)
        rows = [inputs.row_of(line, *image) for line in range(len(inputs.board.lines))]
        rows += [*inputs.counter_rows(key_of(position)), inputs.bias_row]
        for number, channel in enumerate(channels):
            activation = ACTIVATION[UNIT_ZERO + sum(channel[row] for row in rows)]
            total += activation if 2 * number < len(channels) else -activation
    return total


@pytest.mark.parametrize(("file", "rules"), LEARNED)
@settings(max_examples=60)
@given(data=st.data())
def test_the_packed_net_agrees_with_a_plain_one(file, rules, data):
    position = data.draw(positions(rules))
    key = key_of(position)
    net = read_nets(file)[file.stage_of(*counts(key))]
    assert NetEvaluator(file).for_counts(key)(key) == plain_score(file.inputs, *net, position)


@pytest.mark.parametrize("file", [file for file, _ in LEARNED])
def test_no_unit_can_leave_its_byte(file):
    for weights, _ in read_nets(file):
        for channel in channels_of(file.inputs, weights):
            lines = [channel[row : row + PATTERNS] for row in range(0, len(channel), PATTERNS)]
            assert 0 <= UNIT_ZERO + sum(map(min, lines)) <= UNIT_ZERO + sum(map(max, lines)) <= 255


def test_only_a_side_that_is_winning_with_nine_against_eight_gets_the_conversion_nets():
    usual, won = NineMensEvaluator(), "...B.W.W/BBBW.BWB/.WBBWWBW b 0 0"
    key = key_of(parse_position(won))
    assert usual.for_root(key).for_counts(key) != usual.for_counts(key)
    assert not isinstance(NoFlyingEvaluator(usual).for_root(key), ConversionEvaluator)
    for other in (won.replace(" b ", " w "), "W" + won[1:]):
        assert usual.for_root(key_of(parse_position(other))) is usual


def test_trimming_frees_the_nets_and_changes_no_score(monkeypatch):
    key = key_of(parse_position("WBWB.WB./BW.W..BW/WB.WBWBB w 0 0"))
    evaluator = NineMensEvaluator()
    before = evaluator.for_counts(key)(key)
    monkeypatch.setattr(nets, "MOST_BYTES_HELD", 0)
    evaluator.trim()
    assert not evaluator.nets
    assert evaluator.for_counts(key)(key) == before


@given(st.integers(-(10**7), 10**7))
def test_chances_add_up_and_mirror(score):
    assert sum(chances(score)) == pytest.approx(1)
    assert min(chances(score)) >= 0
    assert chances(-score) == pytest.approx(chances(score)[::-1])
