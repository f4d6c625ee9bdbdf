"""The page's requests about puzzles."""

import json
from pathlib import Path

import pytest

from morris.api import ask
from morris.errors import MorrisError
from morris.learn import puzzle_file
from morris.learn.puzzles import GRADES, Verdict
from morris.learn.themes import BASICS, IDEAS, LESSONS, PHASES, THEMES, most_telling
from morris.notation import parse_position, write_move

LOCALE = Path(__file__).parents[2] / "site/locales/en"
WORDS = {
    key
    for part in ("puzzles", "lessons")
    for key in json.loads((LOCALE / f"{part}.json").read_bytes())
}


def next_puzzle(**fields):
    return ask("puzzles.next", **{"results": [], "seed": 1} | fields)


def first(plies, grade):
    entries = puzzle_file.load()
    return next(each for each in entries if (each.plies, each.grade) == (plies, grade)).puzzle()


def test_a_newcomer_starts_at_the_first_grade_and_climbs():
    results = []
    for seed in range(7):
        posed = next_puzzle(results=results, seed=seed)
        results.append({"id": posed["id"], "grade": posed["grade"], "solved": True})
    assert [result["grade"] for result in results] == [1, 1, 1, 2, 2, 2, 3]


@pytest.mark.parametrize("misses", [0, 6])
def test_a_newcomers_puzzles_are_wins_with_few_pieces(misses):
    results = []
    for seed in range(misses + 9):
        posed = next_puzzle(results=results, seed=seed, solvedLater=[one["id"] for one in results])
        position = parse_position(posed["position"])
        assert (posed["goal"], position.white_hand, position.black_hand) == ("win", 0, 0)
        assert (position.white | position.black).bit_count() <= 10
        results.append({"id": posed["id"], "grade": posed["grade"], "solved": seed >= misses})
    assert "draw" in {next_puzzle(results=results, seed=seed)["goal"] for seed in range(30)}


def test_the_standing_and_the_missed_leave_out_a_puzzle_that_is_gone():
    one, two, three = (entry.id for entry in puzzle_file.load()[:3])
    goes = {"gone": False, one: False, two: False, three: True}
    results = [{"id": key, "grade": 1, "solved": solved} for key, solved in goes.items()]
    progress = {"results": results, "solvedLater": [one]}
    standing = ask("puzzles.standing", **progress, days=[7, 8], day=9)
    assert standing.pop("daily") == ask("puzzles.daily", day=9)["id"]
    assert standing == {"tried": 4, "solved": 1, "missed": 1, "streak": 2, "solvedToday": False}
    assert ask("puzzles.missed", **progress, skipped=two) == ask("puzzles.named", id=two)
    assert ask("puzzles.missed", results=results, solvedLater=[one, two]) == {"id": None}


def test_every_theme_grade_and_verdict_has_words_and_every_lesson_exists():
    wrong = [verdict for verdict in Verdict if verdict is not Verdict.SOLVES]
    groups = {"theme": (*PHASES, *BASICS), "clue": IDEAS, "grade": GRADES, "wrong": wrong}
    groups["themes"] = ask("puzzles.choices")["themes"]
    assert {f"puzzle.{group}.{name}" for group in groups for name in groups[group]} <= WORDS
    assert {f"learn.lesson.{idea}" for idea in IDEAS} <= WORDS
    lessons = {lesson["name"] for lesson in ask("lessons.all")["lessons"]}
    assert set(LESSONS.values()) <= lessons


def test_only_the_first_hint_names_the_puzzles_idea():
    short = (entry for entry in puzzle_file.load() if entry.plies == 3)
    entry = next(each for each in short if most_telling(each.themes)[0] == "double-threat")
    move, _, line = entry.puzzle().solutions[0]
    played = [write_move(move), write_move(line[0])]
    hints = [ask("puzzles.hint", id=entry.id, moves=moves) for moves in ([], played)]
    assert [hint["idea"] for hint in hints] == ["double-threat", None]
    posed = ask("puzzles.named", id=entry.id)
    assert posed["themes"][0] == {"name": "double-threat", "lesson": "double-threat"}


def test_a_chosen_grade_or_theme_is_given():
    assert [next_puzzle(grade=grade)["grade"] for grade in GRADES] == list(GRADES)
    for theme in THEMES:
        assert theme in puzzle_file.find(next_puzzle(theme=theme)["id"]).themes
    assert next_puzzle(theme="one that is gone") == next_puzzle() | {"nearest": True}
    assert not next_puzzle(grade=4, theme="shut-in")["nearest"]
    assert next_puzzle(grade=1, theme="sacrifice")["nearest"]


def test_a_skipped_puzzle_does_not_come_again_at_once():
    skipped = next_puzzle()["id"]
    assert next_puzzle(skipped=skipped)["id"] != skipped


def test_a_year_of_days_has_no_puzzle_twice():
    days = {ask("puzzles.daily", day=20_454 + day)["id"] for day in range(366)}
    assert len(days) == 366


def test_a_wrong_move_is_answered_and_the_hint_solves():
    puzzle = first(None, grade=2)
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
        assert {f"puzzle.{kind}.{fact}" for fact in facts for kind in ("fact", "clue")} <= WORDS


def test_a_bad_request_names_its_fault():
    puzzle = first(3, grade=2)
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
    with pytest.raises(MorrisError, match="bad-request"):
        ask("puzzles.standing", results=[], days=[None], day=1)
