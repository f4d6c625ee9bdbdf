from hypothesis import assume, given
from hypothesis import strategies as st

from morris.engine.levels import choose_move
from morris.game import Game
from morris.notation import parse_position, write_move
from morris.rules import play
from tests.strategies import games

seeds = st.integers(0, 10**6)


def leaves_a_mill(game, move):
    after = play(game.position, move)
    return bool(game.rules.threats(after, after.turn))


@given(games(), seeds)
def test_level_2_closes_a_mill_or_else_leaves_none_if_it_can(game, seed):
    assume(moves := game.legal_moves())
    move = choose_move(game, 2, seed)
    if any(each.removed is not None for each in moves):
        assert move.removed is not None
    elif not all(leaves_a_mill(game, each) for each in moves):
        assert not leaves_a_mill(game, move)


def test_level_2_removes_the_piece_that_threatens():
    game = Game(start=parse_position("WW....../..B.BB../B....... w 4 4"))
    assert {write_move(choose_move(game, 2, seed)) for seed in range(30)} <= {"g7xf2", "g7xd2"}


def test_level_1_sees_some_mills_and_overlooks_others():
    game = Game(start=parse_position("WW....../..B...../B....... w 7 7"))
    closed = sum(choose_move(game, 1, seed).removed is not None for seed in range(200))
    assert 100 < closed < 170
