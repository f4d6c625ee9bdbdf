import pytest

from morris.coach import hints
from morris.engine.slices import finished
from morris.engine.values import Result
from morris.game import Game
from morris.notation import parse_move, parse_point, parse_start, write_move
from morris.rules import Rules
from tests.coach.examples import DAWDLING, LOSING_MILL, THREAT, THREES, TWO_MILLS, game_of


def hint(game):
    return finished(hints.hint(game))


def test_a_threat_is_what_matters():
    assert list(hint(game_of(THREAT)).matters) == [("threatened", 1 << parse_point("f2"))]


def test_the_own_mill_matters_before_the_threat_that_it_ends():
    found = finished(hints.hint(game_of("a7 b2 d7 d2"), [parse_move("g7xb2")]))
    mill, threat = (1 << parse_point(name) for name in ("g7", "f2"))
    assert found.matters == [("can-mill", mill), ("threatened", threat)]


def test_a_mill_that_loses_is_not_pointed_to():
    found = hint(game_of(start=LOSING_MILL))
    assert write_move(found.advised.move) == "d1-d2"
    assert not [fact for fact in found.matters if fact.points]


def test_an_idea_is_a_clue_that_does_not_give_the_point_away():
    assert hint(game_of("a7 b2")).matters == [("crossing-points", 0)]


def test_a_forced_win_is_named_and_counted():
    game = game_of(start=THREES)
    found = hint(game)
    assert [fact.code for fact in found.matters] == ["wins"]
    assert write_move(found.advised.move) in ("a7-g4", "e4-g7", "e4-a1")
    assert (found.result, found.proven) == (Result.WIN, True)
    assert hints.wins_in(game, found.advised) == 2


@pytest.mark.parametrize(("turns", "moves"), [(3, 2), (2, None)])
def test_a_win_is_counted_only_if_it_fits_the_turns_left(turns, moves):
    advised = hint(game_of(start=THREES)).advised
    game = Game(rules=Rules(turn_limit=turns), start=parse_start(THREES))
    assert hints.wins_in(game, advised) == moves


@pytest.mark.parametrize(("rules", "moves"), [("", 2), ("repetition-2", None)])
def test_a_win_is_not_counted_where_a_repetition_might_come_first(rules, moves):
    advised = finished(hints.hint(game_of(start=THREES), [parse_move("e4-a1")])).advised
    # After e4-a1, d6-d7 brings back the start.
    game = game_of("a1-e4 d7-d6", "WB..W.W./......B./......B. w 0 0", rules)
    assert hints.wins_in(game, advised) == moves


def test_in_lasker_without_flying_a_hint_slides_and_claims_no_table():
    game = game_of(start=THREES, rules="lasker,no-flying")
    found = hint(game)
    assert found.advised.move in game.legal_moves()
    assert not found.proven


def test_a_line_ends_before_a_draw():
    line = tuple(map(parse_move, DAWDLING.split()))
    assert hints.before_draw(game_of(start=TWO_MILLS), line) == line
    assert hints.before_draw(game_of(start=TWO_MILLS, rules="repetition-2"), line) == line[:3]
