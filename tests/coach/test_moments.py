from itertools import islice, pairwise

import pytest

from morris.coach import moments, review
from morris.coach.moments import attempt, drop, find_moments, find_praise, most_telling, pose
from morris.coach.review import Review
from morris.coach.slips import Kind
from morris.coach.tips import tip_for
from morris.coach.verdicts import Verdict
from morris.engine.slices import finished
from morris.engine.values import Result
from morris.notation import parse_move, write_move
from morris.tools.measure.coaching import long_losses
from tests.coach.examples import THREAT, TWO_MILLS, game_of


@pytest.fixture(autouse=True)
def hasty(monkeypatch):
    for module, name in ((review, "SHALLOW_NODES"), (review, "NODES_A_PLY")):
        monkeypatch.setattr(module, name, 200)
    monkeypatch.setattr(moments, "SEARCH_NODES", 400)
    monkeypatch.setattr(moments, "ATTEMPT_NODES", 1000)


def reviewed(game):
    work = Review(game)
    annotations = finished(work.run())
    found = finished(find_moments(work.analyst, game, annotations))
    return annotations, most_telling(game, annotations, found)


def test_a_long_loss_has_two_or_three_moments_also_once_it_is_lost():
    late = 0
    for game, side in islice(long_losses(), 3):
        annotations, found = reviewed(game)
        own = [moment for moment in found if game.positions[moment.ply].turn is side]
        assert len(own) in (2, 3)
        assert len(found) - len(own) <= 3
        for ply, _, _, better, _ in found:
            assert better.move in set(game.after(ply).legal_moves()) - {game.moves[ply]}
        late += sum(annotations[moment.ply].results[0] is Result.LOSS for moment in own)

        plies = [moment.ply for moment in own]
        turns = [ply for ply, at in enumerate(game.positions[:-1]) if at.turn is side]
        mistakes = [ply for ply in turns if annotations[ply].verdict is Verdict.MISTAKE]
        assert max(mistakes, key=lambda ply: drop(game, annotations, ply)) in plies
        lost = [ply for ply in plies if annotations[ply].results[0] is Result.LOSS]
        assert all(later - ply >= moments.APART for ply, later in pairwise(lost))

        praise = finished(find_praise(game, annotations, side))
        assert game.positions[praise.ply].turn is side
        assert not annotations[praise.ply].is_fault
        assert praise.ply not in [moment.ply for moment in found]
    assert late


def test_sound_play_has_no_moments():
    assert reviewed(game_of("d6 f4 b4 d2"))[1] == []


def test_a_move_that_ends_the_game_in_a_draw_allows_nothing():
    start, moves = "WW.W.B../W...B.../.B.W.WW. b 0 0", "d1-a1 b6-b4 a1-d1 b4-b6"
    assert 3 not in [moment.ply for moment in reviewed(game_of(moves, start, "repetition-2"))[1]]
    assert 3 in [moment.ply for moment in reviewed(game_of(moves, start))[1]]


def test_a_moment_is_posed_anew_from_its_position_move_and_kind():
    game = game_of(THREAT)
    posed = finished(pose(game.rules, game.position, parse_move("c5"), Kind.ALLOWS_MILL))
    assert write_move(posed.better.move) == "f2"
    assert not finished(pose(game.rules, game.position, parse_move("c5"), Kind.MISSES_MILL))


@pytest.mark.parametrize(
    ("move", "solves"), [("g4-g7xa1", True), ("e4-e3xd5", True), ("b6-d6", False), ("b6-b4", False)]
)
def test_any_sound_way_around_the_slip_solves_it(move, solves):
    game = game_of(start=TWO_MILLS)
    moves = map(parse_move, ("b6-b4", "g4-g7xa1", move))
    tried = finished(attempt(game.rules, game.position, Kind.MISSES_WIN, *moves))
    assert tried.solves is solves
    assert (tried.slip and tried.slip.kind) == (None if solves else Kind.MISSES_WIN)


def test_a_sound_move_that_the_guide_advised_is_no_moment(monkeypatch):
    monkeypatch.undo()
    game = game_of("d6 f4 d2 b4 a4 g4 e4 d5 g1 d1 d3 c4 e3 c3 c5 e5 a7 d7")
    assert tip_for(game.after(12)).move == game.moves[12]
    annotations, found = reviewed(game)
    assert not annotations[12].is_fault
    assert 12 not in [moment.ply for moment in found]
