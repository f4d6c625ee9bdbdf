import pytest

from morris.coach.hindsight import Look
from morris.coach.verdicts import Verdict, remarks_on, turning_point
from morris.engine.analysis import Rating
from morris.engine.evaluation import WIN_THRESHOLD, chances
from morris.engine.values import Result, Value
from morris.rules import Move

LOSS, DRAW, WIN = Result
CLEAR = 3 * WIN_THRESHOLD


def rating(score, proof=None):
    loss, draw, win = chances(score)
    value = None if proof is None else Value(proof)
    return Rating(Move(None, 0), score, win + draw / 2, (loss, draw, win), value, ())


def look(best, played=None, **more):
    return Look(rating(best), rating(best if played is None else played), **more)


def proof(result):
    return Look(*[rating(result * CLEAR, result)] * 2, Value(result))


def verdicts(looks):
    return [remark.verdict for remark in remarks_on(looks)]


def lost_from_here(turns):
    """The looks after a losing move."""
    return [look(CLEAR), look(-CLEAR)] * (turns // 2)


def test_a_level_game_has_no_fault():
    looks = [look(0), look(20, -30)] * 5
    assert verdicts(looks) == [Verdict.BEST, Verdict.GOOD] * 5
    assert turning_point(remarks_on(looks)) is None


def test_a_fall_that_lasts_is_a_mistake():
    remarks = remarks_on([look(0), look(0), look(0, -CLEAR), *lost_from_here(6)])
    assert [turn for turn, remark in enumerate(remarks) if remark.is_fault] == [2]
    assert remarks[2].verdict is Verdict.MISTAKE
    assert remarks[2].results == (DRAW, LOSS)
    assert not remarks[2].finding.proven
    assert turning_point(remarks) == 2


def test_what_follows_a_move_bears_on_it():
    def risk(later):
        return remarks_on([look(0), look(0, -WIN_THRESHOLD), look(WIN_THRESHOLD), *later])[
            1
        ].finding.risk

    assert risk([look(-CLEAR), *lost_from_here(4)]) > 2 * risk([look(0)] * 5)


def test_a_game_lost_unseen_has_its_fault_among_the_losers_moves():
    remarks = remarks_on([proof(DRAW), look(0), look(0), look(0), proof(WIN)])
    risks = [remark.finding.risk for remark in remarks]
    assert risks[1] + risks[3] >= 0.99
    assert turning_point(remarks) in (1, 3)


def test_a_forced_move_is_never_a_fault():
    remarks = remarks_on([look(0, -CLEAR, forced=True), *lost_from_here(4)])
    assert remarks[0].finding.risk == 0


def test_a_proof_outweighs_any_opinion():
    slip = Look(rating(0), rating(0, LOSS), Value(DRAW))
    (remark,) = remarks_on([slip])
    assert (remark.verdict, remark.finding.proven) == (Verdict.MISTAKE, True)
    assert remark.finding.risk == pytest.approx(1)


def test_a_proven_loss_proves_the_win_that_follows_it():
    first, second = remarks_on([look(0, exact=Value(LOSS)), look(0)])
    assert first.finding.proven
    assert first.results == (LOSS, LOSS)
    assert not second.finding.proven


def test_a_drawing_move_does_not_prove_that_there_was_no_win():
    (remark,) = remarks_on([Look(rating(0, DRAW), rating(0, DRAW))])
    assert not remark.finding.proven
