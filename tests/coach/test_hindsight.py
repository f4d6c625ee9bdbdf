from itertools import groupby

import pytest

from morris.coach.hindsight import SHALLOW_NODES, MoveAnalysis
from morris.coach.verdicts import Verdict, annotate, turning_point
from morris.engine.analysis import Rating
from morris.engine.draw_rules import Claim
from morris.engine.evaluation import WIN_THRESHOLD, chances
from morris.engine.values import Result, Value
from morris.rules import Move

LOSS, DRAW, WIN = Result
CLEAR = 3 * WIN_THRESHOLD


def rating(score, proof=None):
    loss, draw, win = chances(score)
    value = None if proof is None else Claim(Value(proof))
    return Rating(Move(None, 0), score, win + draw / 2, (loss, draw, win), value, ())


def analysis(best, played=None, node_limit=2 * SHALLOW_NODES, **more):
    ratings = rating(best), rating(best if played is None else played)
    return MoveAnalysis(*ratings, node_limit=node_limit, **more)


def proof(result):
    return MoveAnalysis(*[rating(result * CLEAR, result)] * 2, Value(result))


def verdicts(analyses):
    return [annotation.verdict for annotation in annotate(analyses)]


def lost_from_here(turns):
    """The analyses after a losing move."""
    return [analysis(CLEAR), analysis(-CLEAR)] * (turns // 2)


def test_a_level_game_has_no_fault():
    analyses = [analysis(0), analysis(20, -30)] * 5
    assert verdicts(analyses) == [Verdict.BEST, Verdict.GOOD] * 5
    assert turning_point(annotate(analyses)) is None


def test_a_shallow_search_calls_no_move_best():
    assert verdicts([analysis(0, node_limit=SHALLOW_NODES)]) == [Verdict.GOOD]


def test_a_static_score_that_disagrees_with_the_search_raises_the_risk():
    (trusted,), (doubted,) = (annotate([analysis(0, static=each)]) for each in (0, -CLEAR))
    assert doubted.posterior.risk > 2 * trusted.posterior.risk


def test_a_result_that_drifts_is_unclear_on_its_way():
    rising = [analysis((-1) ** ply * WIN_THRESHOLD * ply // 20) for ply in range(40)]
    sound = [each for each in annotate(rising) if not each.is_fault]
    told = [None if each.is_unclear else each.results[1] is not DRAW for each in sound]
    assert [result for result, _ in groupby(told)] == [False, None, True]


def test_a_fall_that_lasts_is_a_mistake():
    annotations = annotate([analysis(0), analysis(0), analysis(0, -CLEAR), *lost_from_here(6)])
    assert [turn for turn, annotation in enumerate(annotations) if annotation.is_fault] == [2]
    assert annotations[2].verdict is Verdict.MISTAKE
    assert annotations[2].results == (DRAW, LOSS)
    assert not annotations[2].posterior.proven
    assert turning_point(annotations) == 2


def test_what_follows_a_move_bears_on_it():
    def risk(later):
        return annotate(
            [analysis(0), analysis(0, -WIN_THRESHOLD), analysis(WIN_THRESHOLD), *later]
        )[1].posterior.risk

    assert risk([analysis(-CLEAR), *lost_from_here(4)]) > 2 * risk([analysis(0)] * 5)


def test_a_game_lost_unseen_has_its_fault_among_the_losers_moves():
    annotations = annotate([proof(DRAW), analysis(0), analysis(0), analysis(0), proof(WIN)])
    risks = [annotation.posterior.risk for annotation in annotations]
    assert risks[1] + risks[3] >= 0.99
    assert turning_point(annotations) in (1, 3)


def test_a_forced_move_is_never_a_fault():
    annotations = annotate([analysis(0, -CLEAR, forced=True), *lost_from_here(4)])
    assert annotations[0].posterior.risk == 0


def test_a_proof_outweighs_any_opinion():
    slip = MoveAnalysis(rating(0), rating(0, LOSS), Value(DRAW))
    (annotation,) = annotate([slip])
    assert (annotation.verdict, annotation.posterior.proven) == (Verdict.MISTAKE, True)
    assert annotation.posterior.risk == pytest.approx(1)


def test_a_proven_loss_proves_the_win_that_follows_it():
    first, second = annotate([analysis(0, exact=Value(LOSS)), analysis(0)])
    assert first.posterior.proven
    assert first.results == (LOSS, LOSS)
    assert not second.posterior.proven


def test_a_drawing_move_does_not_prove_that_there_was_no_win():
    (annotation,) = annotate([MoveAnalysis(rating(0, DRAW), rating(0, DRAW))])
    assert not annotation.posterior.proven
