from statistics import mean

import pytest

from morris.board import points_in
from morris.engine.levels import choose_move
from morris.engine.slices import finished
from morris.engine.tablebase import BOOK_PLIES
from morris.engine.values import Result
from morris.game import Game
from morris.learn import openings
from morris.learn.openings import best_moves, book_result, book_results, danger, likelihoods
from morris.notation import parse_move, write_move
from morris.rules import DEFAULT_RULES


def game_of(moves):
    return Game(map(parse_move, moves.split()))


def reply(game, seed):
    return finished(openings.reply(game, seed))


def test_replies_are_sound_until_the_book_ends():
    for seed in range(3):
        game = Game()
        while book_results(game.position):
            game.play(reply(game, seed))
            assert book_result(game.position) is Result.DRAW
        assert len(game.moves) == BOOK_PLIES


def test_replies_are_testing_and_vary_with_the_seed():
    game = game_of("a7 d6 f4")
    dangers = {
        move: danger(DEFAULT_RULES.play(game.position, move))
        for move in best_moves(book_results(game.position))
    }
    chosen = [reply(game, seed) for seed in range(8)]
    assert mean(dangers[move] for move in chosen) > 1.5 * mean(dangers.values())
    assert len(set(chosen)) > 1
    assert chosen[0] == reply(game, 0)


def test_a_bare_threat_is_little_danger_though_most_answers_lose():
    position = game_of("d6 f4 d2 b4 d7").position
    results = list(book_results(position).values())
    assert results.count(Result.LOSS) > len(results) / 2
    assert danger(position) < 0.2


@pytest.mark.parametrize("moves", ["d6 f4", "d6 f4 d7", "a7 d6 g7 f4"])
def test_the_beginner_expects_what_level_2_plays(moves):
    game = game_of(moves)
    chances = likelihoods(game.position, openings.BEGINNER)
    assert sum(chances.values()) == pytest.approx(1)
    assert {chances[choose_move(game, 2, seed)] for seed in range(10)} == {max(chances.values())}


def test_a_refutation_stops_at_the_mill_and_claims_only_what_the_tables_prove():
    steps = finished(openings.refutation(game_of("d6 f2 b4 d7").position))
    assert steps[0].proven
    assert not any(step.proven for step in steps[1::2])
    assert steps[-1].move.removed is not None

    first, *later = finished(openings.refutation(game_of("d6 f4 d7").position))
    assert (write_move(first.move), first.proven) == ("d5", True)
    assert [step.proven for step in later] == [False, True, False, False]


@pytest.mark.parametrize(
    ("moves", "code", "points"),
    [
        ("a7", "quiet", []),
        ("d6", "crossing", []),
        ("d6 f4 d7", "threatens", ["d5"]),
        ("d6 f4 d7 d5", "blocks", []),
        ("b6 d7 f6 d6", "blocks-and-threatens", ["d5"]),
        ("d6 f2 b4 d7 b6", "two-threats", ["f6", "b2"]),
        ("d6 f2 b4 d7 b6 b2 f6xb2", "takes", []),
    ],
)
def test_what_a_move_does(moves, code, points):
    game = game_of(moves)
    effect = openings.effect_of(game.positions[-2], game.moves[-1])
    names = [game.rules.board.names[point] for point in points_in(effect.points)]
    assert (effect.code, names) == (code, points)
