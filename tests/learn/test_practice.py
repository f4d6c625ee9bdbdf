from random import Random

import pytest

from morris.learn.practice import (
    REST,
    daily_puzzle,
    next_missed,
    next_puzzle,
    streak,
    suitable_grade,
)
from morris.learn.progress import no_progress
from morris.learn.puzzle_file import Entry
from morris.learn.puzzles import GRADES
from morris.rules import Side

ENTRIES = [
    Entry(f"{grade}{letter}", 0, "win", None, grade, (), Side.WHITE, b"")
    for letter in "abc"
    for grade in GRADES
]


def go_at(key, grade, solved):
    return {"id": key, "grade": grade, "solved": solved}


def after(results, **more):
    return no_progress() | {"results": results, **more}


def climb(goes):
    """The grade that each go is given, and then the next; `+` solves and `-` misses."""
    results, grades = [], [suitable_grade([])]
    for go in goes:
        results.append(go_at(str(len(results)), grades[-1], go == "+"))
        grades.append(suitable_grade(results))
    return "".join(map(str, grades))


@pytest.mark.parametrize(
    ("goes", "grades"),
    [
        ("++++++++++++++++", "11122233344455555"),
        ("----+++", "11111112"),
        ("++++++--", "111222321"),
    ],
)
def test_the_grade_follows_how_the_player_is_doing(goes, grades):
    assert climb(goes) == grades


def test_easy_solutions_and_hard_misses_count_for_nothing():
    at_two = [go_at(name, 1, True) for name in "abc"]
    assert suitable_grade(at_two + [go_at("easy", 1, True)] * 9) == 2
    assert suitable_grade(at_two + [go_at("hard", 5, False)] * 9) == 2


def test_a_player_settles_at_the_edge_of_their_skill():
    rng, results = Random(1), []
    skill = {1: 0.99, 2: 0.95, 3: 0.65, 4: 0.2, 5: 0.05}
    for number in range(300):
        grade = suitable_grade(results)
        results.append(go_at(str(number), grade, rng.random() < skill[grade]))
    assert sum(result["grade"] == 3 for result in results) > 150
    assert 0.6 < sum(result["solved"] for result in results) / len(results) < 0.75


def test_no_puzzle_comes_twice_until_all_have_come_and_then_the_missed_are_first():
    results = []
    for seed in range(len(ENTRIES)):
        entry = next_puzzle(ENTRIES, after(results, grade=2), seed)
        results.append(go_at(entry.id, entry.grade, entry.id != "5b"))
    assert len({result["id"] for result in results}) == len(ENTRIES)
    assert [abs(result["grade"] - 2) for result in results] == [0] * 3 + [1] * 6 + [2] * 3 + [3] * 3
    assert next_puzzle(ENTRIES, after(results, grade=2), seed=0).id == "5b"


def test_each_middling_puzzle_has_its_day_before_any_returns():
    days = [daily_puzzle(ENTRIES, day).id for day in range(20_000, 20_009)]
    assert sorted(days) == [f"{grade}{letter}" for grade in (2, 3, 4) for letter in "abc"]


def went(goes):
    """Results from `1a+ 2b-`: an id, and whether it was solved."""
    return [go_at(go[:2], int(go[0]), go[2] == "+") for go in goes.split()]


def returns(history):
    """The puzzles among the next 200 draws that have been tried before."""
    tried = {result["id"] for result in history["results"]}
    drawn = [next_puzzle(ENTRIES, history, seed).id for seed in range(200)]
    return [key for key in drawn if key in tried]


def test_a_missed_puzzle_returns_now_and_then_after_a_rest_until_it_is_solved():
    results = went("1a- 1b+ 1c+ 2a+")
    assert len(results) == REST + 1
    back = returns(after(results))
    assert set(back) == {"1a"}
    assert 30 < len(back) < 70
    assert not returns(after(results[:-1]))
    assert not returns(after(results, solvedLater=["1a"]))


def test_a_missed_puzzle_does_not_return_far_above_the_player_or_against_a_choice():
    history = after(went("5a- 2a- 1a- 1b+ 1c+ 3a-"))
    assert set(returns(history)) == {"1a", "2a"}
    assert set(returns(history | {"grade": 5})) == {"5a"}


def test_the_missed_come_in_turn_and_one_that_is_gone_is_passed_over():
    history = after(went("3a- 9z- 1a- 1b+ 2a- 2b-"), solvedLater=["2a"])
    order = [next_missed(ENTRIES, history, last).id for last in ("", "3a", "1a", "2a", "2b")]
    assert order == ["3a", "1a", "2b", "2b", "3a"]
    assert next_missed(ENTRIES, after(went("9z- 1a+")), "") is None


@pytest.mark.parametrize(
    ("days", "length"),
    [
        ([], 0),
        ([10], 1),
        ([9, 7, 8], 3),
        ([6, 8, 9, 10, 10], 3),
        ([7, 8], 0),
        ([9, 10, 11], 2),
    ],
)
def test_a_streak_runs_to_today_or_yesterday(days, length):
    assert streak(days, today=10) == length
