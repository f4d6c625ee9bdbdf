import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from morris.board import STANDARD_BOARD, points_in, transformed
from morris.notation import parse_move, parse_position, write_move
from morris.rules import (
    DEFAULT_RULES,
    Move,
    Phase,
    Rules,
    Side,
)
from tests.strategies import positions

# White: a7 d7 g4 d2. Black: the mill c5 d5 e5, and a1.
PLACING = "WW.W..B./.....W../BBB..... w 5 5"
MOVING = "WW.W..B./.....W../BBB..... w 0 0"
FLYING = "WW....B./.....W../BBB..... w 0 0"
ALL_IN_MILLS = "WW.W..../.....W../BBB..... w 0 0"


@pytest.mark.parametrize(("depth", "count"), list(enumerate([1, 24, 552, 12144, 255024, 5140800])))
def test_move_counts(depth, count):
    assert DEFAULT_RULES.perft(DEFAULT_RULES.start, depth) == count


@pytest.mark.parametrize(
    ("position", "move", "fault"),
    [
        (PLACING, "g7xa1", None),
        (PLACING, "a7", "point-taken"),
        (PLACING, "a1", "point-taken"),
        (PLACING, "d2-d1", "must-place"),
        (PLACING, "g7", "must-remove"),
        (PLACING, "d1xa1", "no-mill"),
        (PLACING, "g7xd1", "nothing-to-remove"),
        (PLACING, "g7xd2", "nothing-to-remove"),
        (PLACING, "g7xd5", "protected"),
        (MOVING, "g4-g7xa1", None),
        (MOVING, "d1", "hand-empty"),
        (MOVING, "a1-d1", "not-your-piece"),
        (MOVING, "g1-d1", "not-your-piece"),
        (MOVING, "a7-d7", "point-taken"),
        (MOVING, "a7-a7", "point-taken"),
        (MOVING, "a7-b6", "not-adjacent"),
        (MOVING, "d7-g7xa1", "no-mill"),
        (FLYING, "d2-g7xa1", None),
        (FLYING, "a7-g7xa1", "no-mill"),
        (ALL_IN_MILLS, "g4-g7xd5", None),
        (ALL_IN_MILLS, "g4-g7", "must-remove"),
        ("WW....../......../........ w 3 3", "g7", None),
    ],
)
def test_an_illegal_move_is_given_the_rule_that_it_breaks(position, move, fault):
    assert DEFAULT_RULES.why_illegal(parse_position(position), parse_move(move)) == fault


def test_three_pieces_fly_unless_the_house_forbids_it():
    position = parse_position(FLYING)
    assert [Rules().phase(position, side) for side in Side] == [Phase.FLYING, Phase.MOVING]
    assert len(DEFAULT_RULES.legal_moves(position)) == 3 * 17
    slides = {write_move(move) for move in Rules(flying=False).legal_moves(position)}
    assert slides == {"a7-a4", "d7-g7", "d7-d6", "d2-b2", "d2-f2", "d2-d1", "d2-d3"}
    assert Rules(flying=False).why_illegal(position, parse_move("d2-g7xa1")) == "not-adjacent"


def test_a_threat_is_a_mill_that_either_side_could_close():
    position = parse_position(MOVING)._replace(turn=Side.BLACK)
    assert DEFAULT_RULES.threats(position, Side.WHITE) == [parse_move("g4-g7")]
    assert DEFAULT_RULES.threats(position, Side.BLACK) == []


@given(positions(), st.booleans())
def test_pieces_are_conserved(position, flying):
    mover, other = position.turn, position.turn.opponent
    for move in Rules(flying=flying).legal_moves(position):
        after = DEFAULT_RULES.play(position, move)
        assert after.turn is other
        assert after.white & after.black == 0
        assert after.count(mover) == position.count(mover)
        assert after.count(other) == position.count(other) - (move.removed is not None)
        assert after.hand(mover) == max(0, position.hand(mover) - 1)


@given(positions(), st.booleans())
def test_symmetries_keep_the_legal_moves(position, flying):
    moves = Rules(flying=flying).legal_moves(position)
    for symmetry in STANDARD_BOARD.symmetries:
        mirrored = position._replace(
            white=transformed(position.white, symmetry), black=transformed(position.black, symmetry)
        )
        assert set(Rules(flying=flying).legal_moves(mirrored)) == {
            Move(*(None if point is None else symmetry[point] for point in move[:3]))
            for move in moves
        }


@settings(max_examples=30)
@given(positions(), st.booleans())
def test_the_legal_moves_are_those_that_break_no_rule(position, flying):
    tried = (
        Move(source, target, removed)
        for source in (None, *STANDARD_BOARD.points)
        for target in STANDARD_BOARD.points
        for removed in (None, *points_in(position.other), points_in(Rules().empty(position))[0])
    )
    faultless = {move for move in tried if not Rules(flying=flying).why_illegal(position, move)}
    moves = Rules(flying=flying).legal_moves(position)
    assert set(moves) == faultless
    assert len(moves) == len(faultless)
