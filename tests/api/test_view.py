"""A view tells the page all that it draws, and answers every tap in advance."""

from hypothesis import given

from morris.api import ask
from morris.api.view import view_of
from morris.board import NAMES
from morris.game import Game
from tests.strategies import RULE_CASES, games, house_rules

SLIDING = "WB.....B/BW....W./....W.B. w 0 0"
SHUFFLE = ["d6-d5", "c3-c4", "d5-d6", "c4-c3"]


def view(moves, **game):
    return ask("game.view", game={"moves": moves, **game})


def notices(moves, **game):
    return view(moves, **game)["notices"]


def test_views_agree_with_the_known_cases():
    for case in RULE_CASES:
        found = view(case["moves"])
        outcome = found["outcome"] or {"result": "*", "reason": None}
        assert (found["position"], sorted(found["legal"])) == (case["position"], case["legal"])
        assert (outcome["result"], outcome["reason"]) == (case["result"], case["reason"])


@given(games())
def test_every_tap_is_either_part_of_a_legal_move_or_refused(game):
    found = view_of(game)
    if found["outcome"]:
        return
    assert set(found["refusals"]["first"]) == set(NAMES) - {move[:2] for move in found["legal"]}
    assert set(found["refusals"]["target"]) == set(NAMES)
    assert set(found["closes"]) == {move[:-3] for move in found["legal"] if "x" in move}
    for step, lines in found["closes"].items():
        victims = {move[-2:] for move in found["legal"] if move.startswith(f"{step}x")}
        assert set(found["refusals"]["removal"]) == set(NAMES) - victims
        assert lines
        assert all(step[-2:] in line for line in lines)


@given(house_rules)
def test_the_empty_board_has_one_view_under_all_house_rules(rules):
    """The page counts on it, to take a first move before Python has started."""
    assert view_of(Game(rules=rules)) == view([])


def test_a_move_that_closes_two_lines_shows_both():
    moves = ["d7", "b6", "g7", "d5", "a4", "f4", "a1", "c3", "a7xc3"]
    found = view(moves)
    assert sorted(map(sorted, found["mills"])) == [["a1", "a4", "a7"], ["a7", "d7", "g7"]]
    assert (found["last"], found["hands"]) == ("a7xc3", {"white": 4, "black": 5})
    assert "c3" not in found["pieces"]
    assert view([*moves, "c3"])["mills"] == []


def test_flying_is_news_for_two_turns():
    start, moves = "WW..W.../B.....B./....WB.B b 0 0", ["c4-b4xg1", "a7-f2", "d3-c3"]
    flying = [{"code": "flying", "side": "white"}]
    assert [notices(moves[:turn], start=start) for turn in range(4)] == [[], flying, flying, []]
    assert notices(moves[:1], start=start, rules="no-flying") == []


def test_a_second_standing_is_a_warning_only_where_a_third_draws():
    assert notices(SHUFFLE[:3], start=SLIDING) == []
    assert notices(SHUFFLE, start=SLIDING) == [{"code": "repeated"}]
    assert notices([*SHUFFLE, "b2-d2"], start=SLIDING, rules="repetition-2") == []


def test_the_last_ten_turns_are_counted_down():
    moves = next(case["moves"] for case in RULE_CASES if case["reason"] == "turn-limit")

    def left(turns, rules=""):
        return [news["count"] for news in notices(moves[:turns], rules=rules) if "count" in news]

    assert [left(189), left(190), left(199), left(200)] == [[], [10], [1], []]
    assert left(95, rules="turns-100") == [5]
