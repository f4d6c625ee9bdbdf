import pytest
from hypothesis import given, settings

from morris.board import STANDARD_BOARD, points_in
from morris.coach.choices import open_mills
from morris.coach.ideas import Idea, followers, ideas_of
from morris.notation import parse_position, write_move
from morris.rules import DEFAULT_RULES, Side
from tests.strategies import house_rules, positions

# An idea, a position, the moves that follow it, and the points that show the first.
EXAMPLES = [
    ("crossing-points", "....WB../...B..../....W... w 7 7", "d6 d2 b4", "d6"),
    ("patience", ".....BW./.BW...../........ w 7 7", "d7 g4 d2 b4 d5 e4 d3 c4", "d7"),
    ("room", ".W.BBBW./W..W.WB./........ w 0 0", "b6-b4", "a4 b6 c4"),
    ("double-threat", "WBB...../B.W...../...W.... w 4 4", "f4", "g4 f2"),
    ("right-piece", "....WB../B.WB..../...WWB.. w 3 3", "e5xd1 e5xd3", "d1"),
    ("last-placements", "..BWW.W./.B.....W/.WBBWBB. b 0 1", "a7", "d7"),
    ("safe-opening", ".BWB.W../WWWW.B../.W.B..B. w 0 0", "b6-b4", "b6"),
    ("running-mill", "..BWW.B./B.WWW.../..B..WBB w 0 0", "g1-d1", "f2 d2"),
    ("guarding", ".BWB..../...B..W./...WBBBW w 0 0", "b2-d2", "d3"),
    ("zugzwang", "BB.W...W/WBW....B/BW...W.W w 0 0", "g4-g7", "b4"),
    ("no-flight", "BW....WB/.BB...W./WW.W..W. w 0 0", "b2-b4", "e5 c4"),
    ("three-each", "..BB.W../...W..../..WB.... w 0 0", "e5-g1", "a1"),
]


@pytest.mark.parametrize(("idea", "position", "moves", "points"), EXAMPLES)
def test_each_idea_finds_its_moves_and_points(idea, position, moves, points):
    marks = followers(DEFAULT_RULES, parse_position(position), Idea(idea))
    assert list(map(write_move, marks)) == moves.split()
    assert [
        STANDARD_BOARD.names[at] for at in points_in(next(iter(marks.values())))
    ] == points.split()


@given(house_rules, positions())
def test_open_mills_are_those_of_the_rules(rules, position):
    for side in Side:
        targets = {step.target for step in rules.threats(position, side)}
        assert set(points_in(open_mills(rules, position, side))) == targets


@settings(max_examples=30)
@given(house_rules, positions())
def test_an_idea_picks_out_some_legal_moves_and_marks_points_for_each(rules, position):
    legal = rules.legal_moves(position)
    for idea in Idea:
        marks = followers(rules, position, idea)
        assert not marks or set(marks) < set(legal)
        for move in list(marks)[:1]:
            assert dict(ideas_of(rules, position, move))[idea]
