import pytest

from morris.board import STANDARD_BOARD, point_set, points_in
from morris.coach.facts import faults, merits
from morris.notation import parse_move, parse_point
from morris.rules import DEFAULT_RULES, Position, Rules, Side


def board(white, black, hands=0):
    white, black = (point_set(map(parse_point, names.split())) for names in (white, black))
    return Position(white, black, Side.WHITE, hands, hands)


def said(facts):
    return [
        " ".join([fact.code, *(STANDARD_BOARD.names[point] for point in points_in(fact.points))])
        for fact in facts
    ]


def about(tell, position, text, rules=DEFAULT_RULES):
    assert rules.why_illegal(position, parse_move(text)) is None
    return said(tell(rules, position, parse_move(text)))


@pytest.mark.parametrize(
    ("position", "move", "expected"),
    [
        (board("a7 d7", "b2 d2", 7), "g7xb2", ["closes-mill g7", "breaks-threat f2"]),
        (board("a7 e4", "b2 d2", 7), "f2", ["blocks-mill f2"]),
        (board("a7 g1", "b2 d6", 7), "g7", ["two-threats d7 g4"]),
        (board("a7 e4", "b2 d6", 7), "d7", ["threatens-mill g7"]),
        (board("a7 e4", "b2 d6", 7), "c3", []),
        (board("a7 d7 g7 c3", "b2 f2 e5 d1"), "d7-d6", ["opens-mill d7"]),
        (board("a7 d5 e3 f2", "d7 a1 g1 b6"), "a7-a4", ["keeps-free a7"]),
        (board("a7 a4 e3 f2", "d7 c5 g1 f6"), "a4-b4", ["frees-piece a7"]),
        (board("d7 b4 e3 f2", "a7 c5 g1 f6"), "b4-a4", ["hems-in a7"]),
        (board("a7 d7 g4 c3", "b2 f2 e5"), "g4-g7xb2", ["leaves-two"]),
        (board("d7 g4 d1 b4", "a7 g7 g1 a1"), "b4-a4", ["shuts-in"]),
    ],
)
def test_merits(position, move, expected):
    assert about(merits, position, move) == expected


def test_a_side_that_flies_is_not_hemmed_in():
    position = board("d7 b4 e3 f2", "a7 c5 f6")
    assert about(merits, position, "b4-a4") == []
    assert about(merits, position, "b4-a4", Rules(flying=False)) == ["hems-in a7"]


@pytest.mark.parametrize(
    ("position", "move", "expected"),
    [
        (board("a7 e4", "b2 d2", 7), "c5", ["allows-mill f2"]),
        (board("a7 e4", "b2 d2", 7), "f2", []),
        (board("a7 d7", "b2 e4", 7), "c5", ["misses-mill g7"]),
        (board("a7 e4 c5", "b2 d2 f4 g1"), "a7-d7", ["allows-win f2", "allows-mill f2"]),
        (board("d7 g4 d1 b4", "a7 g7 g1 a1"), "b4-c4", ["misses-win a4"]),
    ],
)
def test_faults(position, move, expected):
    assert about(faults, position, move) == expected


def test_a_mill_that_cannot_be_stopped_is_no_fault():
    assert about(faults, board("a7 e4 c5", "b2 d2 b4", 6), "d7") == []
