"""Every legal move of every task of the first course, on every way of getting there."""

import pytest

from morris.api import ask
from morris.errors import MorrisError
from morris.learn.lessons import LESSONS
from morris.notation import checked_start
from tests.learn.player import Posed, aim_of, all_words, lesson_walk, slip_of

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


def after(game, *moves):
    return game | {"moves": [*game["moves"], *moves]}


@pytest.fixture(scope="module")
def tasks():
    return [
        (aim_of(posed), posed, answers) for name in LESSONS for posed, answers in lesson_walk(name)
    ]


def accepted(answers):
    return {move for move, answer in answers.items() if answer["stands"]}


def test_lessons_start_from_possible_positions():
    for lesson in LESSONS.values():
        assert lesson[0].start
        assert all(checked_start(task.start) for task in lesson if task.start)


def test_every_task_can_be_done_however_the_one_before_was(tasks):
    assert {name for name, _, _ in tasks} == {t.name for each in LESSONS.values() for t in each}
    assert all(posed.hinted_move() in accepted(answers) for _, posed, answers in tasks)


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
    answers = Posed("learn/placing", {"number": 1, "moves": moves.split()}).verdicts()
    assert accepted(answers) == set(right.split())


def test_the_reply_to_a_slip_is_legal_and_does_what_its_words_say(tasks):
    seen = set()
    for _, posed, answers in tasks:
        for move, answer in answers.items():
            if slip_of(answer) and answer["line"]:
                view = ask("game.view", game=after(posed.game, move, *answer["line"]))
                seen.add(slip_of(answer))
                if slip_of(answer) == "not-blocked":
                    assert view["mills"]
                elif slip_of(answer) in ("shut-out", "one-threat"):
                    assert not view["closes"]
    assert seen == {"not-blocked", "shut-out", "one-threat", "still-free"}


@pytest.mark.parametrize(
    ("task", "move", "slip", "pieces"),
    [
        ("close", "c5", "diagonal", set()),
        ("close", "g1", "no-mill", {"b6", "f6"}),
        ("slide-in", "d2-f2", "left-the-line", {"b2", "d2"}),
        ("block-between", "g7", "not-blocked", {"d6"}),
        ("open", "a1-d1", "not-opened", {"b6", "d6", "f6"}),
        ("open", "d6-d5", "shut-out", set()),
        ("fork", "a7", "no-threat", set()),
        ("fork", "d6", "one-threat", set()),
    ],
)
def test_a_wrong_move_gets_its_reason(tasks, task, move, slip, pieces):
    answer = next(answers[move] for name, _, answers in tasks if name == task)
    assert (slip_of(answer), set(answer["advice"]["marks"])) == (slip, pieces)


def test_the_winning_tasks_end_the_game_as_they_say(tasks):
    reasons = {"fly-win": "two-pieces", "shut-in": "blocked"}
    for name, posed, answers in tasks:
        for move in accepted(answers):
            outcome = ask("game.view", game=after(posed.game, move))["outcome"]
            assert (outcome and outcome["reason"]) == reasons.get(name)


def test_everything_has_words(tasks):
    for _, posed, answers in tasks:
        assert all(all_words([posed.task, posed.card(), answers]))


@pytest.mark.parametrize(
    ("state", "move", "code"),
    [
        ({"number": 2}, "d6", "no-such-lesson"),
        ({"number": -1}, "d6", "no-such-lesson"),
        ({}, "d4", "no-such-point"),
        ({}, "a1-a4", "must-place"),
        ({"number": "0"}, "d6", "bad-request"),
    ],
)
def test_a_bad_request_names_its_fault(state, move, code):
    with pytest.raises(MorrisError, match=code):
        ask("exercise.move", visit=Posed("learn/placing").visit | {"state": state}, move=move)
