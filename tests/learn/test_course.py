"""Every legal move of every study, on every way of getting there."""

from pathlib import Path

import pytest

from morris.api import ask, read_game
from morris.coach.ideas import Idea, followers
from morris.engine.datafile import DATA_FOLDER
from morris.engine.parts import parts_for
from morris.errors import MorrisError
from morris.learn.course import plan_for
from morris.learn.lessons import COURSES
from morris.learn.studies import FILE, STUDIES, find_study
from morris.notation import checked_start, write_move
from morris.rules import DEFAULT_RULES, Reason
from tests.learn.player import Posed, all_words, lesson_walk, slip_of


def after(game, *moves):
    return game | {"moves": [*game["moves"], *moves]}


@pytest.fixture(scope="module")
def turns():
    return [
        (idea, posed.game, posed, answers) for idea in Idea for posed, answers in lesson_walk(idea)
    ]


def test_each_idea_has_a_lesson_of_sparse_positions_in_a_small_file():
    assert COURSES[1] == list(Idea)
    starts = {find_study(idea, number).start for idea in Idea for number in range(STUDIES)}
    assert len(starts) == len(Idea) * STUDIES
    assert all(
        checked_start(each) and (each.white | each.black).bit_count() <= 13 for each in starts
    )
    assert (Path(DATA_FOLDER) / FILE).stat().st_size < 40_000


def test_whoever_follows_the_idea_or_the_hint_is_right(turns):
    """If this fails, a check of an idea has changed, and the course must be mined again."""
    for idea, game, posed, answers in turns:
        position = read_game(game).position
        right = {move for move, answer in answers.items() if answer["stands"]}
        assert posed.hinted_move() in right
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
            if slip := slip_of(answer):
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


def test_every_study_is_reached_and_everything_has_words(turns):
    assert len({game["start"] for _, game, _, _ in turns}) == len(Idea) * STUDIES
    for _, _, posed, answers in turns:
        assert all(all_words([posed.task, posed.hint(), posed.card(), answers]))


def test_a_game_that_is_not_the_studys_is_refused_and_starts_afresh():
    posed = Posed("learn/crossing-points")
    wrong, verdict = next(each for each in posed.verdicts().items() if not each[1]["stands"])
    moves = [wrong, verdict["line"][0]]
    move = write_move(read_game(after(posed.game, *moves)).legal_moves()[0])
    with pytest.raises(MorrisError, match="bad-request"):
        ask("exercise.move", visit=posed.visit | {"state": {"moves": moves}}, move=move)
    assert posed.at({"moves": moves}).task == posed.at({"number": STUDIES}).task == posed.task
