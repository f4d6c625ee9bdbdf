import pytest
from hypothesis import assume, given, settings

from morris.engine.analysis import Analyst, finished
from morris.engine.draws import QUIET_TURNS, accepts_draw
from morris.engine.values import Result
from morris.game import Game
from morris.notation import parse_move, parse_position
from morris.rules import Side, legal_moves
from tests.engine.known import KNOWN_VALUES
from tests.strategies import games


def test_no_proof_is_wrong_or_shorter_than_best_play():
    analyst, proofs = Analyst(), 0
    for position, value in KNOWN_VALUES[::8]:
        if not legal_moves(position):
            continue
        (best,) = finished(analyst.rate(position, 600))
        if best.value and best.value.result is not Result.DRAW:
            proofs += 1
            assert best.value.result is value.result
            assert best.value.plies is None or best.value.plies >= value.plies
    assert proofs > 30


@settings(max_examples=40)
@given(games())
def test_ratings_are_in_order_and_their_lines_are_legal(game):
    assume(moves := game.legal_moves())
    analyst = Analyst(flying=game.rules.flying)
    best, last = finished(analyst.rate(game.position, 500, including=moves[-1]))
    assert last.move == moves[-1]
    assert 0 <= last.expectation <= best.expectation <= 1
    for rating in (best, last):
        assert Game(rating.line, game.rules, game.position).moves[0] == rating.move


def after_quiet_turns(text, turns=QUIET_TURNS):
    """Both sides walk a piece along a ring, so that nothing repeats and no mill closes."""
    white = ["a7", "a4", "a1", "d1", "g1", "g4"]
    black = ["c5", "c4", "c3", "d3", "e3", "e4"]
    moves = [f"{path[n]}-{path[n + 1]}" for n in range(5) for path in (white, black)]
    return Game(map(parse_move, moves[:turns]), start=parse_position(text))


@pytest.mark.parametrize("level", [2, 7])
def test_a_draw_is_agreed_only_after_a_quiet_spell_and_when_not_ahead(level):
    even = "WW....../B.B.W.W./BB...... w 0 0"
    assert accepts_draw(after_quiet_turns(even), Side.BLACK, level)
    assert not accepts_draw(after_quiet_turns(even, QUIET_TURNS - 1), Side.BLACK, level)
    assert not accepts_draw(Game([parse_move("d6")]), Side.BLACK, level)
    ahead = after_quiet_turns("WW....../WWWB.WW./BBB..... w 0 0")
    assert not accepts_draw(ahead, Side.WHITE, level)
    assert accepts_draw(ahead, Side.BLACK, level)
