from itertools import islice

import pytest

from morris.board import STANDARD_BOARD, points_in
from morris.coach import hints
from morris.coach.facts import faults
from morris.coach.warning import warning_for
from morris.engine.slices import finished
from morris.errors import MorrisError
from morris.game import Game
from morris.learn import puzzle_file
from morris.notation import parse_move, parse_start, write_move
from morris.rules import DEFAULT_RULES, Rules
from tests.coach.examples import THREAT, THREES, game_of


def warning(game, move):
    fact = finished(warning_for(game, parse_move(move)))
    return fact and " ".join(
        [fact.code, *(STANDARD_BOARD.names[point] for point in points_in(fact.points))]
    )


def test_a_warning_names_the_mill_that_a_move_allows():
    assert warning(game_of(THREAT), "c5") == "allows-mill f2"
    assert warning(Game(), "d6") is None


def test_a_warning_tells_a_proven_loss():
    game = game_of(start=THREES)
    assert warning(game, "a7-d7") == "loses"
    assert warning(game, "a7-g4") is None


def test_a_loss_beyond_the_turn_limit_is_no_loss():
    game = Game(rules=Rules(turn_limit=3), start=parse_start(THREES))
    assert warning(game, "a7-d7") is None


def test_a_winner_is_warned_before_repeating():
    start = "WW.W.B../W...B.../.B.W.WW. b 0 0"
    game = game_of("d1-a1 b6-b4 a1-d1", start, "repetition-2")
    assert warning(game, "b4-b6") == "repeats"


def test_a_move_is_not_held_up_by_missing_data(monkeypatch):
    def missing(_):
        raise MorrisError("data-missing", file="judgement.bin")

    monkeypatch.setattr(hints, "Analyst", missing)
    monkeypatch.setattr("morris.coach.warning.Analyst", missing)
    assert warning(game_of(start=THREES), "a7-d7") is None
    assert warning(game_of(THREAT), "c5") == "allows-mill f2"


def test_a_forced_win_may_allow_a_mill():
    assert warning(game_of(start="B.BWB.../.BWB.W.B/B....WBB b 0 0"), "d6-d7xg4") is None


@pytest.mark.parametrize("goal", ["win", "draw"])
def test_a_puzzle_that_needs_a_sacrifice_gets_no_warning(goal):
    def allows_mill(position, move):
        return any(fact.code == "allows-mill" for fact in faults(DEFAULT_RULES, position, move))

    puzzles = (entry.puzzle() for entry in puzzle_file.load() if entry.goal == goal)
    sacrifices = (
        (Game(start=puzzle.position), write_move(solution.move))
        for puzzle in puzzles
        if all(allows_mill(puzzle.position, each.move) for each in puzzle.solutions)
        for solution in puzzle.solutions
    )
    assert [warning(*sacrifice) for sacrifice in islice(sacrifices, 4)] == [None] * 4
