"""Nothing that a lesson or a puzzle says is contradicted by the board."""

import re

import pytest

from morris.learn import puzzle_file
from morris.learn.lessons import COURSES
from morris.learn.themes import most_telling
from morris.notation import parse_move, parse_position, write_move, write_position
from tests.learn import player
from tests.learn.claims import basics, lessons, puzzles
from tests.learn.claims.board import Turn
from tests.learn.player import Posed, aim_of, keys
from tests.locales import LANGUAGES, read_words

GAP_CAN_BE_FILLED, ONE_PIECE_TO_TAKE = "00058a710a0080", "000a225a201c00"
"""Two puzzles that fit their themes only loosely."""
NO_CLAIM = re.compile(
    # Buttons, names, the player's progress, and what holds in general and not of one position.
    r"action\.|error\.|learn\.(lesson\.|next|course-end|study\.example)"
    r"|puzzle\.(daily|streak|missed|none-missed|unknown|new|again|nearest|grade|theme|score"
    r"|line\.|goal\.shut-in)"
    r"|learn\.(storage|save|only)|exercise\.(taken-back|try-again|you-play|hint\.show|pause"
    r"|learn-more|link)"
    # The page says this of a hinted move's removal, and its own test plays that removal.
    r"|exercise\.hint\.take"
    # The openings and the coach have their own checks of these.
    r"|exercise\.(mistake|wrong$)"
)


@pytest.fixture(scope="module")
def visits():
    return [visit for course in COURSES for name in course for visit in lessons.visits(name)]


@pytest.fixture(scope="module")
def said_in_lessons(visits):
    return [claim for visit in visits for claim in lessons.claims(visit)]


@pytest.fixture(scope="module")
def said_in_puzzles():
    """Take one puzzle for each goal, main theme and length, of those that are quick to judge."""
    quick = (each for each in puzzle_file.load() if (each.plies or 0) <= 5)
    kinds = {(each.goal, most_telling(each.themes)[0], each.plies): each.id for each in quick}
    ids = [*kinds.values(), GAP_CAN_BE_FILLED, ONE_PIECE_TO_TAKE]
    return [claim for each in ids for claim in puzzles.claims(each, horizon=2)]


def false_among(claims, checks):
    return [
        (key, write_position(said.turn.before), write_move(said.turn.move))
        for key, said in claims
        if not checks[key](said)
    ]


def test_every_claim_in_the_words_has_a_check():
    every = [key for part in ("lessons", "puzzles", "exercise") for key in read_words("en", part)]
    assert {key for key in every if not NO_CLAIM.match(key)} == {
        *lessons.CHECKS,
        *puzzles.CHECKS,
        *basics.CHECKS,
    }


def test_all_that_the_lessons_say_is_true(said_in_lessons):
    assert {key for key, _ in said_in_lessons} == lessons.CHECKS.keys()
    assert not false_among(said_in_lessons, lessons.CHECKS)


def test_all_that_the_puzzles_say_is_true(said_in_puzzles):
    assert len({key for key, _ in said_in_puzzles}) > 0.8 * len(puzzles.CHECKS)
    assert not false_among(said_in_puzzles, puzzles.CHECKS)


def test_a_move_that_does_as_the_task_says_is_never_called_wrong(visits):
    # This task only asks the learner to think ahead, so it promises nothing of any one move.
    for posed, _, _, answers in (v for v in visits if aim_of(v.posed) != "last-placements"):
        does_it = lessons.TASKS[aim_of(posed)]
        assert not [
            turn for turn, answer in answers.items() if not answer["stands"] and does_it(turn)
        ]


def test_a_lesson_marks_only_the_points_that_its_words_speak_of(visits):
    for posed, _, _, answers in visits:
        for advice in (*posed.hint()["steps"], *(each["advice"] for each in answers.values())):
            text, marks = player.said(advice), advice.get("marks", {})
            assert bool(marks) if "marked" in text else all(at in text for at in marks), text
            assert all(arrow["move"] in text for arrow in advice.get("arrows", ())), text


def test_every_check_rejects_its_sentence_when_said_of_another_move(
    said_in_lessons, said_in_puzzles
):
    for checks, claims in (lessons.CHECKS, said_in_lessons), (puzzles.CHECKS, said_in_puzzles):
        others = [said for _, said in claims]
        assert not [key for key, check in checks.items() if all(map(check, others))]


@pytest.mark.parametrize(
    ("lesson", "task", "moves"),
    [
        ("right-piece", 0, "e5xf4"),
        ("right-piece", 2, "f2-f4xe3"),
        ("right-piece", 2, "f2-f4xc4 d3-d2 c5-c4xa7"),
        ("no-flight", 3, "d6-f6 b6-d6 e4-e3xa7"),
        ("zugzwang", 1, "e4-e3 a4-a7 a1-a4xd2"),
    ],
)
def test_a_capture_that_keeps_the_result_but_misses_the_idea_is_not_praised(lesson, task, moves):
    *played, move = moves.split()
    posed = Posed(f"learn/{lesson}", {"number": task, "moves": played})
    assert keys(posed.judge(move)["advice"]) == ["learn.task.other-way.done"]

    position = parse_position(posed.game["start"])
    for each in moves.split():
        turn = Turn(position, parse_move(each))
        position = turn.after
    assert not lessons.CHECKS[
        "learn.task.finish" if lesson == "zugzwang" else f"learn.task.{lesson}.done"
    ](lessons.Said(turn, turn))


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_words_for_a_reply_name_its_side_and_its_point(language):
    words = read_words(language, "lessons")
    black = read_words(language, "page")["side.black"]
    for name in lessons.REFUTATIONS:
        text = words[f"learn.slip.{name}"]
        assert "{side}" in text or black in text, text
        assert "{move}" in text or "{point}" in text, text
