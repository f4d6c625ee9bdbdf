"""A second try at a move: in a review, and among the moments to practise."""

import pytest

from morris.api import ask
from morris.errors import MorrisError
from tests.api.test_coach import THREES, TWO_MILLS, written
from tests.learn.player import Posed, all_words, keys, said

MOMENT = {"id": "one", "rules": "", "position": TWO_MILLS, "move": "b6-b4", "kind": "misses-win"}
MOMENT |= {"solved": False}
BETTER = {"move": "e4-a1", "line": ["e4-a1"], "merits": [], "lesson": None, "winsIn": 2}
MISTAKE = {"game": written(start=THREES), "move": "a7-d7", "better": BETTER, "before": "win"}


def test_a_moment_of_a_review_can_be_stored_posed_and_tried():
    moment = ask("coach.review", game=written("b6-b4", TWO_MILLS), side="white")["remarks"]["0"]
    stored = moment["practice"] | {"solved": False}
    posed = Posed("learn/moments", moments=[stored])
    assert said(posed.advice).startswith("A win missed White played b6-b4 here.")
    assert all(all_words([posed.task, posed.card()]))
    assert keys(posed.judge("b6-d6")["advice"]) == ["exercise.wrong", "coach.slip.misses-win"]
    assert "move from the game" in said(posed.judge("b6-b4")["advice"])

    shown = posed.press("review-answer")
    assert shown.memory["achieved"] is None
    found = posed.play(shown.game["moves"][0])
    assert found.memory["achieved"]["moments"] == [stored | {"solved": True}]


def test_a_mistake_that_shows_nothing_on_the_board_is_a_moment_too():
    moment = ask("coach.review", game=written("d6 f4 d7"))["remarks"]["2"]
    stored = moment["practice"] | {"kind": "gives-up-draw", "solved": False}
    posed = Posed("learn/moments", moments=[stored])
    assert said(posed.advice) == "White played d7 here. Find a better move."
    assert [posed.judge(move)["stands"] for move in ("d7", "b4")] == [False, True]


def test_moments_come_in_a_circle_and_a_reload_returns_to_the_one_in_hand():
    posed = Posed("learn/moments", moments=[MOMENT, MOMENT | {"id": "two"}]).press("skip")
    assert posed.at(posed.memory["kept"]).memory["kept"] == {"id": "two"}
    assert posed.press("skip").memory["kept"] == {"id": "one"}


@pytest.mark.parametrize(
    "damage",
    [{"kind": "gone"}, {"kind": "loses-room"}, {"move": "a1"}, {"position": "?"}, {"rules": "x"}],
)
def test_a_damaged_moment_is_not_posed(damage):
    posed = Posed("learn/moments", moments=[MOMENT | damage])
    assert posed.task["boardless"]
    assert posed.memory["achieved"]["moments"] == [MOMENT | damage | {"solved": True}]


@pytest.mark.parametrize(("move", "holds"), [("e4-a1", True), ("a7-f4", True), ("a7-b6", False)])
def test_every_move_that_keeps_the_result_holds(move, holds):
    assert Posed("retry", {"mistake": MISTAKE}).judge(move)["stands"] is holds


@pytest.mark.parametrize(
    "mistake",
    [None, MISTAKE | {"before": "glory"}, MISTAKE | {"slip": {"code": "glory", "points": []}}],
)
def test_a_bad_mistake_is_refused(mistake):
    with pytest.raises(MorrisError, match="bad-request"):
        Posed("retry", {"mistake": mistake}).judge("a7-b6")
