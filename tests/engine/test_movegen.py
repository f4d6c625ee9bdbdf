import pytest
from hypothesis import given
from hypothesis import strategies as st

from morris.engine.levels import choose_move
from morris.engine.movegen import MoveGenerator
from morris.engine.packed import key_of
from morris.family import SixMens, TwelveMens
from morris.game import Game
from morris.rules import Rules
from tests.strategies import games, positions


def check_successors(rules, position):
    after = {move: key_of(rules.play(position, move)) for move in rules.legal_moves(position)}
    quiet, removals = MoveGenerator(rules).successors(key_of(position))
    assert sorted(quiet) == sorted(after[move] for move in after if move.removed is None)
    assert sorted(removals) == sorted(after[move] for move in after if move.removed is not None)


@given(positions(), st.booleans())
def test_successors_are_those_of_the_plain_rules(position, flying):
    check_successors(Rules(flying), position)


@pytest.mark.parametrize("rules", [SixMens(), TwelveMens()], ids=["six", "twelve"])
def test_successors_follow_the_board(rules):
    game = Game(rules=rules)
    while not game.outcome():
        check_successors(rules, game.position)
        game.play(choose_move(game, 2, seed=1))
    assert any(move.removed is not None for move in game.moves)


@given(games())
def test_a_loss_is_that_of_the_plain_rules(game):
    lost = MoveGenerator(game.rules).has_lost(key_of(game.position))
    assert lost == bool(game.rules.why_lost(game.position))
