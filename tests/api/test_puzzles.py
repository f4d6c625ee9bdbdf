"""The page's requests about puzzles."""

import json
from pathlib import Path

import pytest

from morris.api import ask
from morris.errors import MorrisError
from morris.learn import puzzle_file
from morris.learn.puzzles import GRADES, THEMES
from morris.notation import write_move

WORDS = json.loads((Path(__file__).parents[2] / "site/locales/en/learn.json").read_bytes())


def next_puzzle(**fields):
    return ask("puzzles.next", **{"results": [], "seed": 1} | fields)


def first(plies):
    return next(entry for entry in puzzle_file.load() if entry.plies == plies).puzzle()


def test_a_newcomer_starts_at_the_first_grade_and_climbs():
    results = []
    for seed in range(7):
        posed = next_puzzle(results=results, seed=seed)
        results.append({"id": posed["id"], "grade": posed["grade"], "solved": True})
    assert [result["grade"] for result in results] == [1, 1, 1, 2, 2, 2, 3]


def test_a_chosen_grade_or_theme_is_given():
    assert [next_puzzle(grade=grade)["grade"] for grade in GRADES] == list(GRADES)
    assert all(theme in next_puzzle(theme=theme)["themes"] for theme in THEMES)
    assert next_puzzle(theme="one that is gone") == next_puzzle() | {"nearest": True}
    assert not next_puzzle(grade=4, theme="sacrifice")["nearest"]
    assert next_puzzle(grade=1, theme="sacrifice")["nearest"]


def test_a_skipped_puzzle_does_not_come_again_at_once():
    skipped = next_puzzle()["id"]
    assert next_puzzle(skipped=skipped)["id"] != skipped


def test_a_year_of_days_has_no_puzzle_twice():
    days = {ask("puzzles.daily", day=20_454 + day)["id"] for day in range(366)}
    assert len(days) == 366


def test_a_wrong_move_is_answered_and_the_hint_solves():
    puzzle = first(None)
    request = {"id": puzzle.id, "moves": []}
    answer = ask("puzzles.move", **request, move=write_move(puzzle.trap.move))
    assert answer["verdict"] in ("draws", "loses")
    assert answer["reply"]["move"] == write_move(puzzle.trap.line[0])
    assert answer["reply"]["side"] == puzzle.position.turn.opponent
    hint = ask("puzzles.hint", **request)
    assert ask("puzzles.move", **request, move=hint["move"])["verdict"] == "solves"


def test_the_lines_begin_with_the_players_own_and_have_words():
    for entry in puzzle_file.load()[:80]:
        puzzle = entry.puzzle()
        played = write_move(puzzle.solutions[-1].move)
        lines = ask("puzzles.lines", id=puzzle.id, moves=[played])["lines"]
        assert lines[0]["steps"][0]["move"] == played
        assert len(lines) == len(puzzle.solutions) + (not puzzle.plies and puzzle.grade > 1)
        facts = {step["fact"] for line in lines for step in line["steps"]} - {None}
        assert all(f"learn.fact.{fact}" in WORDS for fact in facts)


def test_a_bad_request_names_its_fault():
    puzzle = first(3)
    line = [write_move(move) for move in (puzzle.solutions[0].move, *puzzle.solutions[0].line)]
    good = {"id": puzzle.id, "moves": [], "move": line[0]}
    for change, code in [
        ({"id": "0"}, "no-such-puzzle"),
        ({"move": "a1-a1"}, "not-your-piece|point-taken|must-place"),
        ({"moves": line[:1]}, "bad-request"),
        ({"moves": line + line[:1]}, "bad-request"),
        ({"moves": ["up", "down"]}, "not-a-move"),
    ]:
        with pytest.raises(MorrisError, match=code):
            ask("puzzles.move", **good | change)
    with pytest.raises(MorrisError, match="bad-request"):
        next_puzzle(results=[{"id": "0"}])
