from hypothesis import given
from hypothesis import strategies as st

from morris.engine.nets import STATIC_WEIGHT
from morris.engine.search import WIN, blended, unblended
from morris.game import Game
from morris.notation import parse_move, parse_position, parse_rules
from morris.tools.measure.players import Level, Limit

scores = st.integers(-5_000, 5_000)


@given(scores, scores, st.integers(0, STATIC_WEIGHT))
def test_a_window_is_unblended_without_a_gap(bound, static, weight):
    least = unblended(bound, static, weight)
    assert blended(least - 1, static, weight) < bound <= blended(least, static, weight)
    assert blended(WIN, static, weight) == unblended(WIN, static, weight) == WIN


def search(rules, start, moves=()):
    rules = parse_rules(rules)
    game = Game(map(parse_move, moves), rules, parse_position(start, rules))
    return Level(7, Limit(500)).choose(game, seed=0)


def test_a_lead_counts_for_nothing_when_the_no_mill_draw_comes_first():
    # White has seven against four, and no mill within two turns.
    start, circling = "W.W.W.W./W...W.W./B..B.B.B w 0 0", ["a7-d7", "c5-d5", "d7-a7", "d5-c5"]
    rules = parse_rules("no-mill-40")._replace(repetitions=99)
    game = Game(map(parse_move, circling * 9 + circling[:2]), rules, parse_position(start))
    level = Level(7, Limit(1_000))
    assert game.no_mill_turns_left == 2
    assert level.choose(game, seed=0).scores[0][1] == 0
    assert level.choose(game.after(2), seed=0).scores[0][1] > 200


def test_the_search_scores_a_full_board_as_a_draw():
    info = search("twelve", "WBWBWBWB/BWBWBWBW/WBWBWB.. w 1 1")
    assert info.scores[0][1] == 0
