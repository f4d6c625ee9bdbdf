"""The books of twelve men's morris and Lasker, against the solutions of Gévay and Danner."""

from collections import Counter
from itertools import combinations

import pytest

from morris.board import point_set
from morris.engine.every_move import MoveValuer
from morris.engine.levels import LEVELS, choose_move
from morris.engine.packed import key_of
from morris.engine.parts import tablebase_for
from morris.engine.patch import least_key
from morris.engine.slices import finished
from morris.engine.values import Result
from morris.game import Game
from morris.notation import parse_rules
from morris.rules import Position, Side

ONLY_MOVES = [
    ("twelve", "b4", Result.DRAW, "g7 g1 b6 f6 f2 b2 e5 e3"),
    ("twelve", "b4 a7", Result.WIN, "f6 f2"),
    ("lasker", "b4", Result.DRAW, "d6 f4 d2"),
    ("lasker", "b6 g1", Result.WIN, "f4 d2"),
]


def report_on(rules, moves):
    return finished(MoveValuer(Game(moves.split(), rules)).run(1))


@pytest.mark.parametrize(
    ("rules", "other", "wins_draws_losses"),
    [
        ("twelve", 1, (41, 5, 0)),
        ("twelve", 2, (97, 128, 203)),
        ("lasker", 1, (19, 27, 0)),
        ("lasker", 2, (4, 401, 23)),
    ],
)
def test_the_first_positions_have_the_published_results(rules, other, wins_draws_losses):
    rules, classes = parse_rules(rules), {}
    for others in combinations(range(24), other):
        for mover in set(range(24)) - set(others):
            hands = rules.pieces - other, rules.pieces - 1
            position = Position(point_set(others), 1 << mover, Side.BLACK, *hands)
            classes[least_key(key_of(position))] = position
    results = Counter(tablebase_for(rules).value(each).result for each in classes.values())
    assert tuple(results[result] for result in reversed(Result)) == wins_draws_losses


@pytest.mark.parametrize(("rules", "moves", "result", "keeping"), ONLY_MOVES)
def test_only_the_published_moves_keep_the_result(rules, moves, result, keeping):
    values = report_on(rules, moves).values
    assert values[0].result is result
    assert {str(each.rating.move) for each in values if each.result is result} == {*keeping.split()}


@pytest.mark.parametrize("rules", ["twelve", "no-flying"])
@pytest.mark.parametrize("moves", ["", "b4", "b4 a7", "b4 a7 f6"])
def test_every_move_of_the_first_four_turns_is_proven(rules, moves):
    assert all(each.is_proven for each in report_on(rules, moves).values)


@pytest.mark.parametrize("moves", ["", "b4", "b6 g1"])
def test_every_move_of_laskers_first_three_turns_is_proven(moves):
    assert all(each.is_proven for each in report_on("lasker", moves).values)


def test_at_laskers_fourth_turn_a_draw_is_proven_but_a_loss_may_outlast_the_turn_limit():
    values = report_on("lasker", "b4 d6 f4").values
    assert {(each.result, each.is_proven) for each in values} == {
        (Result.DRAW, True),
        (Result.LOSS, False),
    }


def test_morabaraba_follows_the_book_of_twelve_but_takes_it_for_no_proof():
    game = Game(["b4", "a7"], "morabaraba")
    assert {str(choose_move(game, LEVELS[-1], seed, 200)) for seed in range(8)} <= {"f6", "f2"}
    assert not any(each.is_proven for each in report_on("morabaraba", "b4 a7").values)
