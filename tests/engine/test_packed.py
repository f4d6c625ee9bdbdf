from hypothesis import given
from hypothesis import strategies as st

from morris.engine.packed import has_too_few, is_lost_within, key_of, successors
from morris.rules import FEWEST_PIECES, legal_moves, play
from tests.strategies import games, positions


@given(positions(), st.booleans())
def test_successors_are_those_of_the_plain_rules(position, flying):
    moves = legal_moves(position, flying=flying)
    quiet, removals = successors(key_of(position), flying)
    assert sorted(quiet) == sorted(key_of(play(position, m)) for m in moves if m.removed is None)
    assert sorted(removals) == sorted(
        key_of(play(position, move)) for move in moves if move.removed is not None
    )


@given(games())
def test_endings_are_those_of_the_plain_rules(game):
    position, flying = game.position, game.rules.flying
    assert has_too_few(key_of(position)) == (position.count(position.turn) < FEWEST_PIECES)
    lost = not legal_moves(position, flying=flying)
    assert is_lost_within(key_of(position), 0, flying) == lost
