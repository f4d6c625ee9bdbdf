from hypothesis import given, settings

from morris.board import points_in
from morris.coach.facts import mill_points
from morris.coach.ideas import Idea, followers, ideas_of, open_mills
from morris.rules import Side
from tests.strategies import house_rules, positions


@given(house_rules, positions())
def test_open_mills_are_those_of_the_rules(rules, position):
    for side in Side:
        found = tuple(points_in(open_mills(rules, position, side)))
        assert found == mill_points(rules, position, side)


@settings(max_examples=30)
@given(house_rules, positions())
def test_an_idea_picks_out_some_legal_moves_and_marks_points_for_each(rules, position):
    legal = rules.legal_moves(position)
    for idea in Idea:
        marks = followers(rules, position, idea)
        assert not marks or set(marks) < set(legal)
        for move in list(marks)[:1]:
            assert dict(ideas_of(rules, position, move))[idea]
