"""The basic puzzles, and who gets them."""

import pytest

from morris.api.exercise.puzzle import all_puzzles
from morris.learn import basics, puzzle_file
from morris.learn.practice import daily_puzzle
from morris.notation import checked_start
from tests.learn.claims.basics import TASKS, claims, is_true
from tests.learn.claims.board import turns
from tests.learn.player import Posed, all_words

BASICS = {entry.id: entry for entry in basics.load()}
KINDS = ["mill", "block", "right-piece", "two-threats"]


def goals_posed(goes, **progress):
    """Return the goal of each new puzzle, where `+` solves it and `-` misses it."""
    results, goals = [], []
    for seed, go in enumerate(goes):
        made_up = [result["id"] for result in results]
        posed = Posed("puzzles", seed=seed, results=results, solvedLater=made_up, **progress)
        key = posed.visit["state"]["id"]
        entry = next(each for each in all_puzzles() if each.id == key)
        results.append({"id": key, "grade": entry.grade, "solved": go == "+"})
        goals.append(entry.goal if key in BASICS else entry)
    return goals


def test_no_two_puzzles_share_an_id():
    assert len(BASICS.keys() - {entry.id for entry in puzzle_file.load()}) == len(basics.load())


@pytest.mark.parametrize("entry", basics.load(), ids=lambda entry: f"{entry.goal}-{entry.id}")
def test_just_the_moves_that_do_as_it_asks_solve_it_and_all_that_it_says_is_true(entry):
    posed, does_it = Posed(f"puzzles/{entry.id}"), TASKS[entry.goal]
    verdicts = posed.verdicts()
    for turn in turns(checked_start(entry.position)):
        answer = verdicts[str(turn.move)]
        assert answer["stands"] == bool(does_it(turn)) == answer["achieved"]["results"][0]["solved"]
        assert all(is_true(key, said) for key, said in claims(posed, turn, answer)), turn.move
        # What it asks for never hands Black a mill.
        assert not (answer["stands"] and turn.allows)
    solved = posed.play(posed.hinted_move())
    assert solved.advice["tone"] == "finished"
    assert all(all_words([posed.task, posed.card(), verdicts, solved.task, solved.card()]))


def test_a_newcomer_gets_each_kind_twice_and_then_wins_with_few_pieces():
    goals = goals_posed("+" * 14)
    assert goals[:8] == KINDS * 2
    assert [entry.grade for entry in goals[8:]] == [2, 2, 2, 3, 3, 3]
    for entry in goals[8:]:
        assert entry.plies
        assert (entry.position.white | entry.position.black).bit_count() <= 10


def test_a_player_who_misses_gets_them_all_and_then_more_than_shut_ins():
    goals = goals_posed("-" * 50)
    assert goals[:20] == KINDS * 5
    assert sum("shut-in" in entry.themes for entry in goals[20:]) < 15


def test_a_chosen_grade_passes_over_them():
    assert [entry.grade for entry in goals_posed("++", grade=3)] == [3, 3]


def test_a_missed_one_waits_among_the_missed():
    key = next(iter(BASICS))
    posed = Posed("puzzles/missed", results=[{"id": key, "grade": 1, "solved": False}])
    assert posed.judge(posed.hinted_move())["achieved"]["solvedLater"] == [key]


def test_they_leave_each_day_its_puzzle():
    for day in range(20_000, 21_000, 100):
        posed = Posed("puzzles/daily", today=day)
        assert posed.visit["state"]["id"] == daily_puzzle(puzzle_file.load(), day).id
