import pytest
from hypothesis import given

from morris.errors import MorrisError
from morris.game import Game
from morris.notation import (
    parse_move,
    parse_position,
    parse_rules,
    write_move,
    write_position,
    write_result,
)
from morris.rules import Outcome, Reason, Side
from tests.strategies import RULE_CASES, games

OPEN_BOARD = parse_position("W.W.W.W./......../B.B.B.B. w 0 0")
THERE_AND_BACK = ["a7-d7", "c5-d5", "d7-a7", "d5-c5"]


def played(moves, rules="", **start):
    return Game(map(parse_move, moves), parse_rules(rules), **start)


def case_about(about):
    return next(case for case in RULE_CASES if case["about"] == about)


@pytest.mark.parametrize("case", RULE_CASES, ids=lambda case: case["about"])
def test_known_games(case):
    game = Game()
    for move in case["moves"]:
        game.play(parse_move(move))
    outcome = game.outcome()
    assert write_position(game.position) == case["position"]
    assert sorted(map(write_move, game.legal_moves())) == sorted(case["legal"])
    assert write_result(outcome) == case["result"]
    assert (outcome and outcome.reason) == case["reason"]


@pytest.mark.parametrize(("rules", "turns"), [("", 8), ("repetition-2", 4)])
def test_repetition_counts_the_start_position(rules, turns):
    moves = THERE_AND_BACK * 2
    assert played(moves[: turns - 1], rules, start=OPEN_BOARD).outcome() is None
    drawn = played(moves[:turns], rules, start=OPEN_BOARD)
    assert drawn.outcome() == Outcome(None, Reason.REPETITION)


def test_the_house_sets_the_turn_limit():
    moves = case_about("ends: 1/2-1/2 turn-limit")["moves"]
    assert played(moves[:99], "turns-100").outcome() is None
    assert played(moves[:100], "turns-100").outcome() == Outcome(None, Reason.TURN_LIMIT)
    assert played(moves, "turns-400").outcome() is None
    assert played(moves, "turns-400").turns_left == 200


def test_without_flying_three_pieces_can_be_shut_in():
    start = parse_position("WWB...BW/.B.....B/........ w 0 0")
    assert played([], start=start).outcome() is None
    assert played([], "no-flying", start=start).outcome() == Outcome(Side.BLACK, Reason.BLOCKED)


def test_a_draw_stops_play_but_not_a_replay():
    drawn = played(THERE_AND_BACK * 2, start=OPEN_BOARD)
    with pytest.raises(MorrisError, match="game-over turn=9"):
        drawn.play(parse_move("g7-g4"))
    assert played([*THERE_AND_BACK * 2, "g7-g4"], start=OPEN_BOARD).outcome() is None


@pytest.mark.parametrize("about", ["ends: 1-0 two-pieces", "ends: 0-1 blocked"])
def test_a_win_stops_a_replay_too(about):
    moves = case_about(about)["moves"]
    with pytest.raises(MorrisError, match=f"game-over turn={len(moves) + 1}"):
        played([*moves, "a1-a4"])


def test_a_refused_move_changes_nothing():
    game = played(["d6"])
    with pytest.raises(MorrisError, match="point-taken turn=2"):
        game.play(parse_move("d6"))
    assert (len(game.moves), len(game.positions)) == (1, 2)


@given(games())
def test_a_game_has_either_an_outcome_or_a_move(game):
    assert bool(game.outcome()) != bool(game.legal_moves())
    assert Game(game.moves, game.rules, game.start).positions == game.positions
