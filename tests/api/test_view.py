"""A view tells the page all that it draws, and answers every tap in advance."""

from hypothesis import given

from morris.api import ask
from morris.api.view import view_of
from morris.game import Game
from tests.strategies import FAMILY_CASES, RULE_CASES, family_rules, games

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


@given(games(rules=family_rules()))
def test_every_tap_is_either_part_of_a_legal_move_or_refused(game):
    found, names = view_of(game), set(game.rules.board.names)
    if found["outcome"]:
        return
    assert set(found["refusals"]["first"]) == names - {move[:2] for move in found["legal"]}
    assert set(found["refusals"]["target"]) >= names
    assert set(found["closes"]) == {move[:-3] for move in found["legal"] if "x" in move}
    for step, lines in found["closes"].items():
        victims = {move[-2:] for move in found["legal"] if move.startswith(f"{step}x")}
        assert set(found["refusals"]["removal"]) == names - victims
        assert lines
        assert all(step[-2:] in line for line in lines)


@given(family_rules())
def test_the_empty_board_has_one_view_under_all_house_rules(rules):
    """The page counts on it, to take a first move before Python has started."""
    assert view_of(Game(rules=rules)) == view([], rules=rules.name)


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


def test_a_draw_for_want_of_a_mill_is_counted_down():
    for rules in ("no-mill-40", "morabaraba"):
        ended = (
            case for case in FAMILY_CASES if (case["rules"], case["reason"]) == (rules, "no-mill")
        )
        moves = next(ended)["moves"]
        counts = [
            [
                news["count"]
                for news in notices(moves[:-left], rules=rules)
                if news["code"] == "no-mill"
            ]
            for left in (11, 3, 1)
        ]
        assert counts == [[], [3], [1]]


def test_a_piece_whose_only_step_is_barred_is_not_called_shut_in():
    start = "W.WB..../WWW.B..B/.B...... w 0 0"
    moves = ["d6-d7xf2", "d5-d6"]
    assert (
        view(moves, start=start, rules="morabaraba")["refusals"]["first"]["d7"] == "piece-blocked"
    )
    refusals = view([moves[0], "g4-g1"], start=start, rules="morabaraba")["refusals"]
    assert refusals["first"]["d7"] == refusals["target"]["d7-d6"] == "barred-return"
