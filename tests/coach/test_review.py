from pathlib import Path

import pytest
from hypothesis import given, settings

from morris.coach import moments, review
from morris.coach.review import Review
from morris.coach.verdicts import Verdict, turning_point, win_left_unclaimed
from morris.engine.analysis import Analyst
from morris.engine.levels import TOP_NODES
from morris.engine.slices import finished
from morris.engine.values import Result
from morris.game import Game
from morris.notation import parse_position, write_move
from morris.rules import DEFAULT_RULES, FEWEST_PIECES
from tests.coach.examples import DAWDLING, THREES, THROWN_AWAY, TWO_MILLS, game_of
from tests.strategies import RULE_CASES, games

SOLVED = (Path(__file__).parents[1] / "cases/solved-values.tsv").read_text().splitlines()

# By the solution, the last move turns a draw into a loss in 29 plies.
LOST_BY_THE_LAST_MOVE = (
    "b2 f6 f4 d2 b4 b6 d6 e4 a7 d3 d1 d7 a4 a1 c4xa1 a1 d5 c3"
    " c4-c5 e4-e3xc5 b4-c4 b6-b4 f4-e4 d2-f2 d1-d2 f2-f4",
    "b6 f2 d2 b4 d6 f6 f4 d1 e5 a4 c4 e4 d5 c5 d7xc5 c5 g4 a7"
    " d7-g7 d1-a1xg7 d6-d7 f6-d6 d2-d1 b4-b2 c4-b4 b2-d2",
)


def reviewed(game):
    return finished(Review(game).run())


@pytest.fixture
def searches(monkeypatch):
    """The node limits that the analyst is given. It counts them, but hardly searches."""
    asked, rate = [], Analyst.rate

    def hasty(self, position, node_limit, **options):
        asked.append(node_limit)
        spent = self.search.nodes + node_limit
        ratings = yield from rate(self, position, 1, **options)
        self.search.nodes = spent
        return ratings

    monkeypatch.setattr(Analyst, "rate", hasty)
    return asked


def test_a_win_thrown_away_is_a_proven_mistake():
    annotations = reviewed(game_of(THROWN_AWAY, THREES))
    assert [annotation.is_fault for annotation in annotations] == [True, False, False, False]
    assert all(annotation.posterior.proven for annotation in annotations)
    assert annotations[0].verdict is Verdict.MISTAKE
    assert annotations[0].results == (Result.WIN, Result.LOSS)
    assert write_move(annotations[0].better) in ("a7-g4", "e4-g7", "e4-a1")
    assert turning_point(annotations) == 0


def test_in_an_unsolved_game_the_tables_prove_nothing():
    assert reviewed(game_of("a7-d7", THREES))[0].posterior.proven
    assert not reviewed(game_of("a7-d7", THREES, "lasker,no-flying"))[0].posterior.proven
    assert not reviewed(game_of("d6", rules="lasker,no-flying"))[0].posterior.proven


def test_a_win_that_was_repeated_into_a_draw_is_pointed_out():
    game = game_of(DAWDLING, TWO_MILLS, "repetition-2")
    annotations = reviewed(game)
    assert win_left_unclaimed(game, annotations) == 2
    assert annotations[2].analysis.alternative.move.removed is not None
    assert win_left_unclaimed(game_of(DAWDLING, TWO_MILLS), annotations) is None


def test_a_game_without_moves_has_no_annotations():
    assert reviewed(Game()) == []
    assert turning_point([]) is None


def test_no_proof_contradicts_the_solution():
    rows = [line.split("\t") for line in SOLVED[::6]]
    proven = 0
    for text, value in rows:
        position = parse_position(text)
        if position.count(position.turn) >= FEWEST_PIECES and (
            moves := DEFAULT_RULES.legal_moves(position)
        ):
            analysis = finished(
                review.analyse_move(
                    Analyst(DEFAULT_RULES), position, moves[0], review.SHALLOW_NODES
                )
            )
            if analysis.proven_result is not None:
                assert analysis.proven_result.name.lower() == value.split()[0], text
                proven += 1
    assert proven > len(rows) // 20


@pytest.mark.parametrize("moves", LOST_BY_THE_LAST_MOVE)
def test_a_losing_move_that_the_shallow_search_likes_is_a_mistake(moves, monkeypatch):
    # Deeper searches and earlier turns would only make this slow.
    monkeypatch.setattr(review, "NODE_LIMITS", review.NODE_LIMITS[:2])
    game = game_of(moves)
    last = reviewed(Game(game.moves[-6:], start=game.positions[-7]))[-1]
    assert (last.verdict, last.results) == (Verdict.MISTAKE, (Result.DRAW, Result.LOSS))


def test_sixty_turns_of_doubt_ask_for_less_than_25_moves_of_the_highest_level(
    searches, monkeypatch
):
    monkeypatch.setattr(review, "_doubt", lambda _: 0.5)
    case = next(case for case in RULE_CASES if len(case["moves"]) > 60)
    reviewed(game_of(" ".join(case["moves"][:60])))
    assert searches[:60] == [review.SHALLOW_NODES] * 60
    for_moments = 2 * moments.SEARCHES_A_SIDE * moments.SEARCH_NODES
    assert 15 * TOP_NODES < sum(searches) + for_moments < 25 * TOP_NODES


def test_no_move_is_called_best_before_its_second_search(searches):
    work, best = Review(game_of(THROWN_AWAY, THREES)), []
    for _ in work.run():
        best += [each.analysis for each in work.annotations() if each.verdict is Verdict.BEST]
    assert min(each.node_limit for each in best) > review.SHALLOW_NODES


def test_annotations_come_while_the_work_goes_on(searches):
    work = Review(game_of("d6 f4 b4 d2 a7 g1"))
    steps = [(done, len(work.annotations())) for done in work.run() if done is not None]
    assert [count for _, count in steps[:6]] == [1, 2, 3, 4, 5, 6]
    assert steps == sorted(steps)
    assert steps[-1][0] <= 1


@settings(max_examples=15)
@given(games())
def test_every_fault_comes_with_another_legal_move(game):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(review, "NODES_A_PLY", review.SHALLOW_NODES)
        patch.setattr(review, "FEWEST_PLIES", 0)
        game = Game(game.moves[-8:], game.rules, game.positions[-9:][0])
        annotations = reviewed(game)
    assert [annotation.analysis.played.move for annotation in annotations] == game.moves
    for position, move, annotation in zip(game.positions, game.moves, annotations, strict=False):
        others = set(game.rules.legal_moves(position)) - {move}
        assert annotation.better in (others if annotation.is_fault else {None})
