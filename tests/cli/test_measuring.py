"""`match`, `exam` and `bench`."""

import json
import re
from pathlib import Path

import pytest

from tests.commands import python_command

ROOT = Path(__file__).parents[2]
OUR_ENGINE = python_command("-m", "morris", "engine")
BLOCK = {"moves": "b6 a7 e4 d7", "phase": "placing", "value": "draw", "keep": ["g7"]}


def test_an_engine_command_plays_as_its_level_does(morris, monkeypatch):
    monkeypatch.chdir(ROOT)
    options = ("--games", 2, "--moves", "--seed", 4)
    inside = morris("match", 2, 1, *options).out.splitlines()
    outside = morris("match", 2, OUR_ENGINE, "--option", "Level=1", *options).out.splitlines()
    assert inside[:-1] == outside[:-1]
    assert re.fullmatch(r"level 2 against level 1: \+\d =\d -\d, score .*", inside[-1])


def test_exam_counts_wrong_moves(morris):
    missed = {"position": "BB....../W......./...W.... w 7 7", "keep": ["a1"]}
    run = morris("exam", "-", 2, "--wrong", stdin=f"{json.dumps(BLOCK)}\n{json.dumps(missed)}")
    assert f"level 2 played g7 in {missed['position']}" in run.out
    assert "placing draw: 0 of 1 wrong (0.0%)" in run.out
    assert "in all: 1 of 2 wrong (50.0%)" in run.out


def test_the_exam_in_the_repository_is_read(morris):
    run = morris("exam", ROOT / "tests/cases/exam.jsonl", 1, "beginner", "--every", 20)
    assert len(re.findall(r"in all: \d+ of 50 wrong", run.out)) == 2


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("{", "not a line of JSON"),
        ("[1]", "not a line of JSON"),
        ('{"keep": [1], "moves": ""}', "not a line of JSON"),
        (json.dumps({**BLOCK, "keep": ["a7"]}), "legal moves"),
        (json.dumps({**BLOCK, "moves": "d6 d6"}), "occupied"),
        (json.dumps({**BLOCK, "position": "......../......../........ w 9 9"}), "do not lead"),
    ],
)
def test_a_bad_exam_is_refused_with_its_line(morris, line, cause):
    run = morris("exam", "-", 2, stdin=f"{json.dumps(BLOCK)}\n{line}")
    assert (run.status, run.out) == (2, "")
    assert "line 2" in run.err
    assert cause in run.err


@pytest.mark.parametrize(
    "command",
    [("match", 2, 99), ("match", 2, "./no-such-engine"), ("bench", "--option", "x"), ("exam", "-")],
)
def test_bad_arguments_get_one_line(morris, command):
    run = morris(*command)
    assert (run.status, run.err.count("\n")) == (2, 1)


def test_bench_repeats_its_count(morris):
    first, second = (morris("bench", "--depth", 2).out.splitlines()[-1] for _ in range(2))
    assert re.fullmatch(r"\d+ positions", first)
    assert first == second
