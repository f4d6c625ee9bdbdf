import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from morris.engine.levels import choose_move
from morris.family import Lasker, ThreeMens
from morris.game import Game
from morris.notation import parse_position, write_move
from morris.tools.measure.players import Beginner, Level
from tests.strategies import family_rules, games

seeds = st.integers(0, 10**6)


def leaves_a_mill(game, move):
    after = game.rules.play(game.position, move)
    return bool(game.rules.threats(after, after.turn))


@given(games(rules=family_rules()), seeds)
def test_level_2_closes_a_mill_or_else_leaves_none_if_it_can(game, seed):
    assume(moves := game.legal_moves())
    move = choose_move(game, 2, seed)
    if any(each.removed is not None for each in moves):
        assert move.removed is not None
    elif game.rules.mill_wins and game.rules.threats(game.position, game.position.turn):
        assert game.rules.defeat(game.rules.play(game.position, move))
    elif not all(leaves_a_mill(game, each) for each in moves):
        assert not leaves_a_mill(game, move)


def test_level_2_removes_the_piece_that_threatens():
    game = Game(start=parse_position("WW....../..B.BB../B....... w 4 4"))
    assert {write_move(choose_move(game, 2, seed)) for seed in range(30)} <= {"g7xf2", "g7xd2"}


@pytest.mark.parametrize(("hands", "least", "most"), [("7 7", 200, 200), ("6 6", 60, 110)])
def test_level_1_overlooks_mills_once_pieces_have_been_removed(hands, least, most):
    game = Game(start=parse_position(f"WW....../..B...../B....... w {hands}"))
    closed = sum(choose_move(game, 1, seed).removed is not None for seed in range(200))
    assert least <= closed <= most


@pytest.mark.parametrize(("player", "least"), [(Level(1), 45), (Level(2), 100), (Beginner(), 75)])
def test_a_mill_that_wins_and_removes_nothing_is_wanted(player, least):
    rules = ThreeMens()
    game = Game(rules=rules, start=parse_position("WW..B.B./. w 1 1", rules))
    assert sum(player.choose(game, seed).move.target == 2 for seed in range(100)) >= least


@pytest.mark.parametrize("player", [Level(1), Level(2), Beginner()])
def test_with_a_choice_and_no_mill_in_sight_a_piece_is_placed(player):
    rules = Lasker()
    game = Game(rules=rules, start=parse_position(".W....../.....B../........ w 9 9", rules))
    assert {player.choose(game, seed).move.source for seed in range(40)} == {None}
