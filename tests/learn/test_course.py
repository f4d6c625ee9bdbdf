"""Every legal move of every study, on every way of getting there."""

import json
from pathlib import Path

import pytest

from morris.api import ask, read_game
from morris.coach.ideas import Idea, followers
from morris.engine.datafile import DATA_FOLDER
from morris.engine.parts import parts_for
from morris.errors import MorrisError
from morris.learn.course import plan_for
from morris.learn.studies import FILE, STUDIES, find_study
from morris.notation import checked_start, write_move
from morris.rules import DEFAULT_RULES, Reason

LOCALES = Path(__file__).parents[2] / "site/locales"


def walk(idea, number, game, prompt):
    """Each prompt of a study, with its game and the answer to each legal move."""
    answers = {
        move: ask("lessons.move", lesson=idea, task=number, game=game, move=move)
        for move in map(write_move, read_game(game).legal_moves())
    }
    yield idea, game, prompt, answers
    for move, answer in answers.items():
        if answer.get("prompt"):
            yield from walk(idea, number, after(game, move, answer["reply"]), answer["prompt"])


def after(game, *moves):
    return game | {"moves": [*game["moves"], *moves]}


@pytest.fixture(scope="module")
def turns():
    found = []
    for idea in Idea:
        for number in range(STUDIES):
            task = ask("lessons.task", lesson=idea, task=number)
            found += walk(idea, number, {"start": task["start"], "moves": []}, task["prompt"])
    return found


def test_each_idea_has_a_lesson_of_sparse_positions_in_a_small_file():
    second = [each["name"] for each in ask("lessons.all")["lessons"] if each["course"] == 2]
    assert second == list(Idea)
    starts = {find_study(idea, number).start for idea in Idea for number in range(STUDIES)}
    assert len(starts) == len(Idea) * STUDIES
    assert all(
        checked_start(each) and (each.white | each.black).bit_count() <= 13 for each in starts
    )
    assert (Path(DATA_FOLDER) / FILE).stat().st_size < 40_000


def test_whoever_follows_the_idea_or_the_hint_is_right(turns):
    """If this fails, a check of an idea has changed, and the course must be mined again."""
    for idea, game, prompt, answers in turns:
        position = read_game(game).position
        right = {move for move, answer in answers.items() if not answer["slip"]}
        assert prompt["hint"]["move"] in right
        assert set(map(write_move, plan_for(idea, position).moves)) <= right
        if not game["moves"]:
            assert followers(DEFAULT_RULES, position, idea)
            assert len(answers) - len(right) >= 2


def test_most_lessons_go_on_after_the_computers_answer(turns):
    assert len({idea for idea, game, _, _ in turns if game["moves"]}) >= 8


def test_a_refutation_is_legal_and_does_what_its_words_say(turns):
    seen = set()
    for _, game, _, answers in turns:
        for move, answer in answers.items():
            if slip := answer["slip"]:
                played, last = read_game(after(game, move, *answer["line"])), answer["line"][-1]
                outcome = played.outcome()
                assert len(answer["line"]) % 2
                assert (slip == "shut-in") == bool(outcome and outcome.reason is Reason.BLOCKED)
                assert slip == "shut-in" or (slip == "loses-piece") == ("x" in last)
                seen.add(slip)
    assert seen >= {"shut-in", "loses-piece", "blocked", "lets-fly", "lets-open"}


@pytest.mark.parametrize("idea", [Idea.CROSSING_POINTS, Idea.PATIENCE, Idea.THREE_EACH])
def test_results_agree_with_the_engines_own_tables(idea):
    tablebase = parts_for(DEFAULT_RULES).tablebase
    for number in range(STUDIES):
        start, _, branches = find_study(idea, number)
        moves = DEFAULT_RULES.legal_moves(start)
        known = {move: value.result for move, value in tablebase.move_values(start, moves).items()}
        assert known == {move: branches[move,].result for move in moves}


@pytest.mark.parametrize("language", ["en", "fil"])
def test_everything_has_words(turns, language):
    words = json.loads((LOCALES / language / "lessons.json").read_text(encoding="utf-8"))
    keys = {f"lesson.{idea}{end}" for idea in Idea for end in ("", ".text")}
    for _, _, prompt, answers in turns:
        keys |= {f"task.{prompt['aim']}", f"task.{prompt['aim']}.hint"}
        for answer in answers.values():
            if answer["slip"]:
                keys |= {f"slip.{answer['slip']}", f"slip.to-{answer['result']}"}
            else:
                keys.add(f"task.{answer['praise']}.done")
    assert not {f"learn.{key}" for key in keys} - words.keys()


def test_a_game_that_is_not_the_studys_is_refused():
    with pytest.raises(MorrisError, match="bad-request"):
        ask("lessons.move", lesson="crossing-points", task=0, game={"moves": []}, move="d6")
    with pytest.raises(MorrisError, match="no-such-lesson"):
        ask("lessons.task", lesson="room", task=STUDIES)
