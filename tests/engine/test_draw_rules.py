"""Every proof heeds repetition, the turn limit and the no-mill count."""

import json
from collections import Counter
from random import Random

import pytest

from morris.api import ask, write_game
from morris.board import point_set
from morris.cli import main
from morris.coach import hints, review
from morris.engine.draw_rules import soundest
from morris.engine.every_move import MoveValuer
from morris.engine.slices import finished
from morris.engine.values import Result
from morris.family import Lasker, Morabaraba, SixMens, ThreeMens
from morris.game import Game
from morris.notation import parse_move, write_move
from morris.rules import Position, Rules, Side
from tests.coach.examples import THREES, THROWN_AWAY, game_of, written
from tests.engine.known import CASES

FIVE_THREE = "WWW..WW./.B.B..../.....B.. w 0 0"
SHUFFLE = "d1-g1 d6-g4 g1-d1 g4-d6 d1-g1 d6-g4 g1-d1"


@pytest.fixture(autouse=True)
def hasty(monkeypatch):
    monkeypatch.setattr(review, "NODES_A_PLY", 0)
    monkeypatch.setattr(review, "SHALLOW_NODES", 200)
    monkeypatch.setattr(review, "MEDIUM_NODES", 200)
    monkeypatch.setattr(hints, "MEDIUM_NODES", 200)
    monkeypatch.setattr(hints, "HINT_NODES", 200)


def values_of(game):
    values = finished(MoveValuer(game).run(1_000)).values
    return {write_move(each.rating.move, game.rules.board): each for each in values}


def test_a_win_that_is_longer_than_the_turns_left_is_a_proven_draw(capsys):
    assert main(["analyse", str(CASES / "four-turns-left.pgn"), "--json"]) == 0
    moves = {each["move"]: each for each in json.loads(capsys.readouterr().out)["moves"]}
    mill = moves["d2-a7xe4"]
    assert (mill["value"], mill["proven"], mill["plies"]) == ("draw", True, None)
    assert max(len(each["line"]) for each in moves.values()) <= 4


def test_a_move_that_draws_at_once_is_a_proven_draw_and_the_hint():
    game = written(SHUFFLE, FIVE_THREE)
    moves = {each["move"]: each for each in ask("analysis.moves", game=game, look=1)["moves"]}
    back = moves["g4-d6"]
    assert (back["value"], back["isProven"], back["moves"]) == ("draw", True, None)
    assert back["line"] == ["g4-d6"]
    assert ask("coach.hint", game=game)["leader"] is None


def test_a_win_is_proven_unless_a_repetition_lies_on_its_way():
    game = game_of("a1-e4 d7-d6", "WB..W.W./......B./......B. w 0 0", "repetition-2")
    values = values_of(game)
    assert (values["e4-a1"].result, values["e4-a1"].is_proven) == (Result.DRAW, True)
    assert (values["e4-g7"].result, values["e4-g7"].plies) == (Result.WIN, 3)
    assert soundest(game, [parse_move("e4-a1"), parse_move("e4-g7")]) == [parse_move("e4-g7")]


def test_the_book_has_no_distances_so_its_wins_need_room_for_the_longest():
    for rules, is_proven in (("turns-100", False), ("", True)):
        report = finished(MoveValuer(game_of("d6 f4", rules=rules)).run(1))
        told = {(each.result, each.is_proven) for each in report.values}
        assert told == {(Result.DRAW, True), (Result.LOSS, is_proven)}
        assert report.is_proven


def test_a_lead_that_there_is_no_time_to_use_is_not_called_a_win():
    start = game_of(start="WWWWW.W./.B.B.W.B/WB.B.B.W w 0 0").start
    for turns, result in ((200, Result.WIN), (8, Result.DRAW)):
        best, *_ = values_of(Game(rules=Rules(turn_limit=turns), start=start)).values()
        assert best.result is result


def test_a_record_that_plays_on_past_a_draw_is_reviewed_without_the_draw_rules():
    whole = game_of(THROWN_AWAY, THREES)
    game = Game(whole.moves, Rules(turn_limit=2), whole.start)
    first, *_ = finished(review.Review(game).run())
    assert (first.results, first.posterior.proven) == ((Result.WIN, Result.LOSS), True)


def forces_win(rules, positions, side, plies):
    """Minimax on the plain rules, with the whole history and no table."""
    if outcome := rules.outcome(positions):
        return outcome.winner is side
    if not plies:
        return False
    now = positions[-1]
    afters = (rules.play(now, move) for move in rules.legal_moves(now))
    wins = (forces_win(rules, [*positions, after], side, plies - 1) for after in afters)
    return (any if now.turn is side else all)(wins)


def result_within(rules, positions, side, plies):
    wins, loses = (forces_win(rules, positions, each, plies) for each in (side, side.opponent))
    return Result(wins - loses)


def shuffled_game(rules, counts, rng):
    """Quiet moves from a random position, which often go back, until a draw rule is near."""
    while True:
        points = rng.sample(list(rules.board.points), sum(counts))
        white, black = point_set(points[: counts[0]]), point_set(points[counts[0] :])
        if rules.board.in_mills(white) or rules.board.in_mills(black):
            continue
        game = Game(rules=rules, start=Position(white, black, Side.WHITE, 0, 0, rules.board.grid))
        while quiet := [move for move in game.legal_moves() if move.removed is None]:
            back = [move for move in quiet if rules.play(game.position, move) in game.positions]
            game.play(rng.choice(back if back and rng.random() < 0.6 else quiet))
        if (outcome := game.outcome()) and not outcome.winner and len(game.moves) > 3:
            return game


NEAR_A_DRAW = {
    "three": (ThreeMens(), (3, 3), 7, 30),
    "three, twice": (ThreeMens(repetitions=2), (3, 3), 7, 30),
    "three, few turns": (ThreeMens(turn_limit=6), (3, 3), 7, 30),
    "six, twice": (SixMens(repetitions=2), (5, 3), 5, 12),
    "six, no mill": (SixMens(no_mill=6), (5, 3), 5, 12),
    "six, few turns": (SixMens(turn_limit=6), (5, 4), 5, 12),
    "nine, few turns": (Rules(turn_limit=5), (4, 3), 2, 6),
    "nine, no mill": (Rules(no_mill=5), (3, 3), 2, 3),
    "no flying, twice": (Rules(flying=False, repetitions=2), (6, 3), 4, 4),
    "lasker": (Lasker(turn_limit=5), (5, 3), 2, 3),
    "morabaraba": (Morabaraba(repetitions=9), (4, 3), 2, 3),
}
"""The rules, the two sides' pieces, the plies that the minimax sees past a move, and the games."""


@pytest.mark.parametrize("name", NEAR_A_DRAW)
def test_no_proof_goes_against_a_plain_minimax(name):
    rules, counts, horizon, games = NEAR_A_DRAW[name]
    rng, checked = Random(name), Counter()

    def check(positions, side, result, plies=None):
        """A win beyond the horizon can be checked only where the turns end before it."""
        truth = result_within(rules, positions, side, horizon)
        is_in_sight = min(plies or horizon + 1, rules.turn_limit + 1 - len(positions)) <= horizon
        if truth or is_in_sight or not result:
            assert result is truth, (write_game(game), len(positions))
            checked[bool(result)] += 1

    for _ in range(games):
        whole = shuffled_game(rules, counts, rng)
        game = whole.after(len(whole.moves) - rng.randint(1, 3))
        side = game.position.turn
        for value in values_of(game).values():
            if proof := value.rating.value:
                after = rules.play(game.position, value.rating.move)
                check([*game.positions, after], side, value.result, proof.plies)
        hint = finished(hints.hint(game))
        if hint.proven:
            check(game.positions, side, hint.result)
        if moves := hints.wins_in(game, hint.advised):
            after = rules.play(game.position, hint.advised.move)
            check([*game.positions, after], side, Result.WIN, 2 * moves - 1)
        annotations = finished(review.Review(whole).run())
        for ply, annotation in list(enumerate(annotations))[-3:]:
            if annotation.posterior.proven:
                for later, result in enumerate(annotation.results, 1):
                    check(whole.positions[: ply + later], whole.positions[ply].turn, result)
    assert checked[False]
