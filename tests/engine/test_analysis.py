import pytest
from hypothesis import assume, given, settings

from morris.engine.analysis import Analyst
from morris.engine.draws import QUIET_PLIES, accepts_draw
from morris.engine.search import mate_score
from morris.engine.slices import finished
from morris.engine.values import Result
from morris.game import Game
from morris.notation import parse_move, parse_position
from morris.rules import DEFAULT_RULES, Side
from tests.coach.examples import THREES
from tests.engine.known import KNOWN_VALUES
from tests.strategies import games


def test_no_proof_is_wrong_or_shorter_than_best_play():
    analyst, proofs = Analyst(DEFAULT_RULES), 0
    for position, value in KNOWN_VALUES[::8]:
        if not DEFAULT_RULES.legal_moves(position):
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
    analyst = Analyst(game.rules)
    best, last = finished(analyst.rate(game.position, 500, including=moves[-1]))
    assert last.move == moves[-1]
    assert 0 <= last.expectation <= best.expectation <= 1
    for rating in (best, last):
        assert Game(rating.line, game.rules, game.position).moves[0] == rating.move


@pytest.mark.parametrize("multipv", [2, 3, 100])
def test_several_lines_come_in_order_and_with_their_true_values(multipv):
    position = parse_position(THREES)
    analyst, moves = Analyst(DEFAULT_RULES), DEFAULT_RULES.legal_moves(position)
    ratings = finished(analyst.rate(position, 500, multipv))
    exact = analyst.tablebase.move_values(position, moves)
    best_scores = sorted(map(mate_score, exact.values()), reverse=True)[:multipv]
    assert len({rating.move for rating in ratings}) == min(multipv, len(moves))
    assert [rating.value for rating in ratings] == [exact[rating.move] for rating in ratings]
    assert [mate_score(rating.value) for rating in ratings] == best_scores


def test_the_lines_of_a_search_are_its_best_moves():
    position = parse_position("WB.B..../.W.W.B.W/WBWB.WB. b 2 3")
    every_move = finished(Analyst(DEFAULT_RULES).rate(position, 1, multipv=100))
    scores = [rating.score for rating in every_move]
    assert scores == sorted(scores, reverse=True)
    assert sorted(rating.move for rating in every_move) == sorted(
        DEFAULT_RULES.legal_moves(position)
    )
    best_three = finished(Analyst(DEFAULT_RULES).rate(position, 1, multipv=3))
    # A reduced move may miss its place among the three, but each one's score is exact.
    assert len(best_three) == 3
    assert best_three[0].score == scores[0]
    assert {rating[:2] for rating in best_three} <= {rating[:2] for rating in every_move}


def after_quiet_turns(text, turns=QUIET_PLIES):
    """Both sides walk a piece along a ring, so that nothing repeats and no mill closes."""
    white = ["a7", "a4", "a1", "d1", "g1", "g4"]
    black = ["c5", "c4", "c3", "d3", "e3", "e4"]
    moves = [f"{path[n]}-{path[n + 1]}" for n in range(5) for path in (white, black)]
    return Game(map(parse_move, moves[:turns]), start=parse_position(text))


@pytest.mark.parametrize("level", [2, 7])
def test_a_draw_is_agreed_only_after_a_quiet_spell_and_when_not_ahead(level):
    even = "WW....../B.B.W.W./BB...... w 0 0"
    assert accepts_draw(after_quiet_turns(even), Side.BLACK, level)
    assert not accepts_draw(after_quiet_turns(even, QUIET_PLIES - 1), Side.BLACK, level)
    assert not accepts_draw(Game([parse_move("d6")]), Side.BLACK, level)
    ahead = after_quiet_turns("WW....../WWWB.WW./BBB..... w 0 0")
    assert not accepts_draw(ahead, Side.WHITE, level)
    assert accepts_draw(ahead, Side.BLACK, level)
