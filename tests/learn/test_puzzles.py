"""The puzzles that are shipped."""

import json
from collections import Counter
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from morris.board import STANDARD_BOARD, transformed
from morris.coach.ideas import Idea, followers
from morris.engine.proof import Prover
from morris.engine.slices import finished
from morris.game import Game
from morris.learn import puzzle_file
from morris.learn.puzzles import GRADES, Verdict, is_starter, judge, puzzle_id, right_move
from morris.learn.themes import IDEAS, THEMES, most_telling
from morris.notation import checked_start, parse_position
from morris.rules import DEFAULT_RULES, Phase, Reason
from tests.engine import plain_search
from tests.strategies import positions

SAMPLES = Path(__file__).parents[1] / "browser/stored"


@pytest.fixture(scope="module")
def puzzles():
    return [entry.puzzle() for entry in puzzle_file.load()]


def solutions(puzzle):
    return {attempt.move for attempt in puzzle.solutions}


def test_there_are_a_thousand_and_no_two_alike(puzzles):
    assert len({puzzle.id for puzzle in puzzles}) == len(puzzles) >= 1000
    assert [puzzle.id for puzzle in puzzles] == [entry.id for entry in puzzle_file.load()]


def test_every_goal_phase_grade_and_theme_is_well_stocked(puzzles):
    kinds = Counter(
        (each.goal, DEFAULT_RULES.phase(each.position, each.position.turn)) for each in puzzles
    )
    grades = Counter(puzzle.grade for puzzle in puzzles)
    themes = Counter(theme for puzzle in puzzles for theme in puzzle.themes)
    assert min(kinds[goal, phase] for goal in ("win", "draw") for phase in Phase) >= 20
    assert min(grades[grade] for grade in GRADES) >= 100
    assert min(themes[theme] for theme in THEMES) >= 10
    starters = Counter(each.grade for each in puzzles if is_starter(each.position, each.plies))
    assert min(starters[grade] for grade in (1, 2, 3)) >= 20


def test_the_themes_and_puzzles_that_were_released_are_still_there(puzzles):
    names = "placing moving flying mill right-piece block two-threats open-mill shut-in patience"
    assert {*names.split(), "sacrifice", "quiet"} <= set(THEMES)
    stored = json.loads((SAMPLES / "learning.v1.json").read_bytes())["value"]["results"]
    assert {result["id"] for result in stored} <= {puzzle.id for puzzle in puzzles}


def test_each_has_one_or_two_solutions_among_several_moves(puzzles):
    for puzzle in puzzles:
        assert len(puzzle.solutions) in (1, 2)
        assert (
            len(puzzle.attempts)
            == len(DEFAULT_RULES.legal_moves(checked_start(puzzle.position)))
            > 4
        )


def test_every_stored_line_replays_and_ends_as_it_should(puzzles):
    for puzzle in puzzles:
        for move, verdict, line in puzzle.attempts:
            game = Game(start=puzzle.position)
            for step in (move, *line):
                game.play(step)
            outcome, own = game.outcome(), puzzle.position.turn
            if verdict is Verdict.SOLVES and puzzle.plies:
                assert (outcome.winner, len(game.moves)) == (own, puzzle.plies)
            elif outcome:
                assert (verdict, outcome.winner) == (Verdict.LOSES, own.opponent)
            else:
                assert line or verdict is Verdict.SLOWER


def test_plain_search_finds_the_solutions_of_the_shortest(puzzles):
    for puzzle in puzzles:
        if puzzle.plies and puzzle.plies <= 3:
            moves, position = DEFAULT_RULES.legal_moves(puzzle.position), puzzle.position
            wins = {move for move in moves if plain_search.wins_with(position, move, puzzle.plies)}
            assert wins == solutions(puzzle), puzzle.id


def test_the_prover_finds_the_solutions_of_all_that_are_played_out(puzzles):
    for puzzle in puzzles:
        if puzzle.plies:
            prover, position = Prover(DEFAULT_RULES), puzzle.position
            wins = {
                move
                for move in DEFAULT_RULES.legal_moves(position)
                if finished(prover.wins_with(position, move, puzzle.plies))
            }
            assert wins == solutions(puzzle), puzzle.id


def test_the_computer_holds_out_to_the_last_ply(puzzles):
    for puzzle in [puzzle for puzzle in puzzles if puzzle.plies][::8]:
        game = Game(start=puzzle.position)
        while not game.outcome():
            move = finished(right_move(puzzle, game.moves))
            _, verdict, line = finished(judge(puzzle, game.moves, move))
            assert verdict is Verdict.SOLVES
            for step in (move, *line[:1]):
                game.play(step)
        assert (game.outcome().winner, len(game.moves)) == (puzzle.position.turn, puzzle.plies)


def test_later_moves_are_accepted_exactly_if_they_still_win_in_time(puzzles):
    accepted = []
    for puzzle in [puzzle for puzzle in puzzles if puzzle.plies == 5][:12]:
        first = puzzle.solutions[0]
        played = [first.move, first.line[0]]
        position = Game(played, start=puzzle.position).position
        accepted.append(0)
        for move in DEFAULT_RULES.legal_moves(position):
            _, verdict, line = finished(judge(puzzle, played, move))
            assert (verdict is Verdict.SOLVES) == plain_search.wins_with(position, move, 3)
            accepted[-1] += verdict is Verdict.SOLVES
            if verdict is Verdict.ESCAPES:
                assert not plain_search.wins(
                    DEFAULT_RULES.play(DEFAULT_RULES.play(position, move), line[0]), 1
                )
    assert max(accepted) > 1


def test_themes_hold_for_every_solution(puzzles):
    for puzzle in puzzles:
        position, themes = puzzle.position, puzzle.themes
        takes = [attempt.move.removed is not None for attempt in puzzle.solutions]
        ends = [Game((move, *line), start=position).outcome() for move, _, line in puzzle.solutions]
        assert DEFAULT_RULES.phase(position, position.turn) in themes
        assert ("mill" in themes) == all(takes)
        assert ("shut-in" in themes) == all(end and end.reason is Reason.BLOCKED for end in ends)
        assert not (any(takes) and {"quiet", "patience", "sacrifice"} & set(themes))


@pytest.mark.parametrize("idea", sorted(set(IDEAS) - {"patience", "right-piece"}))
def test_the_solutions_follow_the_idea_that_is_their_theme(puzzles, idea):
    """If an idea's check has changed, `morris data TABLES --only puzzles` sets the themes anew."""
    for puzzle in [puzzle for puzzle in puzzles if idea in puzzle.themes][:10]:
        assert solutions(puzzle) <= followers(DEFAULT_RULES, puzzle.position, Idea(idea)).keys()


@pytest.mark.parametrize(
    ("themes", "shown"),
    [
        ("moving two-threats double-threat", "double-threat"),
        ("moving shut-in quiet room zugzwang", "zugzwang shut-in room"),
        ("flying quiet", "quiet flying"),
    ],
)
def test_a_player_is_shown_the_themes_that_say_most(themes, shown):
    assert most_telling(tuple(themes.split())) == shown.split()


@given(positions(), st.sampled_from(STANDARD_BOARD.symmetries))
def test_an_id_is_the_same_under_symmetry_and_differs_after_a_move(position, symmetry):
    white, black = (transformed(pieces, symmetry) for pieces in position[:2])
    assert puzzle_id(position._replace(white=white, black=black)) == puzzle_id(position)
    for move in DEFAULT_RULES.legal_moves(position):
        if move.source is None or move.removed is not None:
            assert puzzle_id(DEFAULT_RULES.play(position, move)) != puzzle_id(position)


def test_ids_never_change_since_progress_is_stored_by_them():
    assert puzzle_id(DEFAULT_RULES.start) == "12000000000000"
    assert puzzle_id(parse_position(".BWBWWW./..BW.B.B/..W...B. w 0 0")) == "0001021d102982"
