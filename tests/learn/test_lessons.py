"""Every legal move of every task of the first course, on every way of getting there."""

import json
from pathlib import Path

import pytest

from morris.api import ask
from morris.errors import MorrisError
from morris.learn.lessons import LESSONS
from morris.notation import checked_start

LOCALES = Path(__file__).parents[2] / "site/locales"

# The right steps, worked out from the board. Any legal removal may follow.
ANSWERS = {
    "close": {"d6"},
    "take-loose": {"g1"},
    "take-any": {"b4"},
    "block": {"f2"},
    "block-between": {"d6"},
    "slide-in": {"f4-f2"},
    "open": {"b6-b4", "f6-f4"},
    "fork": {"f6", "b2"},
    "fly-block": {"a1-g7", "b2-g7", "c3-g7"},
    "fly-win": {"a1-e3"},
    "shut-in": {"d2-d1"},
}


def walk(lesson):
    """Each task's name, a game in which it is set, and the answer to each legal move."""
    games = []
    for number in range(lesson["tasks"]):
        task = ask("lessons.task", lesson=lesson["name"], task=number)
        name = task["prompt"]["aim"]
        here = [{"start": task["start"], "moves": []}] if task["start"] else games
        assert here, f"nothing leads to {name}"
        games = []
        for game in here:
            answers = {
                move: ask("lessons.move", lesson=lesson["name"], task=number, game=game, move=move)
                for move in ask("game.view", game=game)["legal"]
            }
            yield name, game, answers
            games += [
                after(game, move, answer["reply"])
                for move, answer in answers.items()
                if not answer["slip"] and answer["reply"]
            ]


def after(game, *moves):
    return game | {"moves": [*game["moves"], *moves]}


@pytest.fixture(scope="module")
def tasks():
    first_course = [each for each in ask("lessons.all")["lessons"] if each["course"] == 1]
    return [task for lesson in first_course for task in walk(lesson)]


def accepted(answers):
    return {move for move, answer in answers.items() if not answer["slip"]}


def test_lessons_start_from_possible_positions():
    for lesson in LESSONS.values():
        assert lesson[0].start
        assert all(checked_start(task.start) for task in lesson if task.start)


def test_every_task_can_be_done_however_the_one_before_was(tasks):
    assert {name for name, _, _ in tasks} == {t.name for each in LESSONS.values() for t in each}
    assert all(accepted(answers) for _, _, answers in tasks)


def test_every_right_move_is_accepted_and_no_other(tasks):
    for name, _, answers in tasks:
        if name in ANSWERS:
            right = {move for move in answers if move.partition("x")[0] in ANSWERS[name]}
        elif name in ("place", "slide"):
            right = set(answers)
        elif name in ("close-again", "close-other"):
            right = {move for move in answers if "x" in move}
        else:
            assert name == "pair"
            continue
        assert accepted(answers) == right, name


@pytest.mark.parametrize(
    ("moves", "right"),
    [("a7 c3", "d7 g7 a4 a1"), ("d6 d5", "b6 f6"), ("b4 g1", "a4 c4 b2 b6")],
)
def test_a_pair_needs_a_line_with_room_for_a_third(moves, right):
    game = {"moves": moves.split()}
    answers = {
        move: ask("lessons.move", lesson="placing", task=1, game=game, move=move)
        for move in ask("game.view", game=game)["legal"]
    }
    assert accepted(answers) == set(right.split())


def test_the_reply_to_a_slip_is_legal_and_does_what_its_words_say(tasks):
    seen = set()
    for _, game, answers in tasks:
        for move, answer in answers.items():
            if answer["slip"] and answer["line"]:
                view = ask("game.view", game=after(game, move, *answer["line"]))
                seen.add(answer["slip"])
                if answer["slip"] == "not-blocked":
                    assert view["mills"]
                elif answer["slip"] in ("shut-out", "one-threat"):
                    assert not view["closes"]
    assert seen == {"not-blocked", "shut-out", "one-threat", "still-free"}


@pytest.mark.parametrize(
    ("task", "move", "slip", "pieces"),
    [
        ("close", "c5", "diagonal", {"b6", "f6"}),
        ("close", "g1", "no-mill", {"b6", "f6"}),
        ("slide-in", "d2-f2", "left-the-line", {"b2", "d2"}),
        ("block-between", "g7", "not-blocked", {"d7", "d5"}),
        ("open", "a1-d1", "not-opened", {"b6", "d6", "f6"}),
        ("open", "d6-d5", "shut-out", set()),
        ("fork", "a7", "no-threat", {"b6", "f2"}),
        ("fork", "d6", "one-threat", set()),
    ],
)
def test_a_wrong_move_gets_its_reason(tasks, task, move, slip, pieces):
    answer = next(answers[move] for name, _, answers in tasks if name == task)
    assert (answer["slip"], set(answer["pieces"])) == (slip, pieces)


def test_the_winning_tasks_end_the_game_as_they_say(tasks):
    reasons = {"fly-win": "two-pieces", "shut-in": "blocked"}
    for name, game, answers in tasks:
        for move in accepted(answers):
            outcome = ask("game.view", game=after(game, move))["outcome"]
            assert (outcome and outcome["reason"]) == reasons.get(name)


@pytest.mark.parametrize("language", ["en", "fil"])
def test_everything_has_words(tasks, language):
    words = json.loads((LOCALES / language / "lessons.json").read_text(encoding="utf-8"))
    keys = {f"lesson.{name}{end}" for name in LESSONS for end in ("", ".text")}
    for name, _, answers in tasks:
        keys |= {f"task.{name}", f"task.{name}.done"}
        keys |= {f"slip.{answer['slip']}" for answer in answers.values() if answer["slip"]}
    assert not {f"learn.{key}" for key in keys} - words.keys()


@pytest.mark.parametrize(
    ("change", "code"),
    [
        ({"lesson": "castling"}, "no-such-lesson"),
        ({"task": 2}, "no-such-lesson"),
        ({"task": -1}, "no-such-lesson"),
        ({"move": "d4"}, "no-such-point"),
        ({"move": "a1-a4"}, "must-place"),
        ({"task": "0"}, "bad-request"),
    ],
)
def test_a_bad_request_names_its_fault(change, code):
    request = {"lesson": "placing", "task": 0, "game": {"moves": []}, "move": "d6"}
    with pytest.raises(MorrisError, match=code):
        ask("lessons.move", **request | change)
