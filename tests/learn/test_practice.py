from random import Random

import pytest

from morris.learn.practice import Result, daily_puzzle, next_puzzle, suitable_grade
from morris.learn.puzzle_file import Entry
from morris.learn.puzzles import GRADES
from morris.rules import Side

ENTRIES = [
    Entry(f"{grade}{letter}", 0, "win", None, grade, (), Side.WHITE, b"")
    for letter in "abc"
    for grade in GRADES
]


def climb(goes):
    """The grade that each go is given, and then the next; `+` solves and `-` misses."""
    results, grades = [], [suitable_grade([])]
    for go in goes:
        results.append(Result(str(len(results)), grades[-1], go == "+"))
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
    at_two = [Result(name, 1, True) for name in "abc"]
    assert suitable_grade(at_two + [Result("easy", 1, True)] * 9) == 2
    assert suitable_grade(at_two + [Result("hard", 5, False)] * 9) == 2


def test_a_player_settles_at_the_edge_of_their_skill():
    rng, results = Random(1), []
    skill = {1: 0.99, 2: 0.95, 3: 0.65, 4: 0.2, 5: 0.05}
    for number in range(300):
        grade = suitable_grade(results)
        results.append(Result(str(number), grade, rng.random() < skill[grade]))
    assert sum(result.grade == 3 for result in results) > 150
    assert 0.6 < sum(result.solved for result in results) / len(results) < 0.75


def test_no_puzzle_comes_twice_until_all_have_come_and_then_the_missed_are_first():
    results = []
    for seed in range(len(ENTRIES)):
        entry = next_puzzle(ENTRIES, results, 2, seed)
        results.append(Result(entry.id, entry.grade, entry.id != "5b"))
    assert len({result.id for result in results}) == len(ENTRIES)
    assert [abs(result.grade - 2) for result in results] == [0] * 3 + [1] * 6 + [2] * 3 + [3] * 3
    assert next_puzzle(ENTRIES, results, 2, seed=0).id == "5b"


def test_each_middling_puzzle_has_its_day_before_any_returns():
    days = [daily_puzzle(ENTRIES, day).id for day in range(20_000, 20_009)]
    assert sorted(days) == [f"{grade}{letter}" for grade in (2, 3, 4) for letter in "abc"]
