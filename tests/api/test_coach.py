import json
from pathlib import Path

import pytest

from morris.api import ask, respond
from morris.coach.hints import CLUES
from morris.coach.ideas import Idea
from morris.coach.reasons import LESSONS
from morris.coach.slips import Kind
from morris.errors import MorrisError
from tests.coach.examples import (
    DAWDLING,
    LOSING_MILL,
    THREAT,
    THREES,
    THROWN_AWAY,
    TWO_MILLS,
    written,
)


def messages(op, **fields):
    sent = map(json.loads, respond(json.dumps({"op": op, **fields})))
    return [changes for message in sent for changes in message.values() if changes]


def merged(sent):
    annotations = {}
    for changes in sent:
        for turn, fields in changes["remarks"].items():
            annotations[int(turn)] = fields
    return annotations


def test_a_hint_says_what_matters_and_advises_a_line():
    answer = ask("coach.hint", game=written(THREAT))
    assert answer["matters"] == [{"code": "threatened", "points": ["f2"]}]
    assert answer["advised"]["line"][0] == answer["advised"]["move"]


def test_a_hint_for_a_removal_keeps_the_step():
    answer = ask("coach.hint", game=written("a7 b2 d7 d2"), step="g7")
    assert answer["advised"]["move"] in ("g7xb2", "g7xd2")
    assert not answer["regrets"]
    assert ask("coach.hint", game=written(start=LOSING_MILL), step="f4-f6")["regrets"]


def test_the_news_of_a_review_add_up_to_its_remarks():
    sent = messages("coach.review", game=written(THROWN_AWAY, THREES))
    annotations = merged(sent)
    assert list(sent[0]["remarks"]) == ["3"]
    assert sent[-1]["turningPoint"] == 0
    assert [annotations[turn]["move"] for turn in range(4)] == THROWN_AWAY.split()
    first = annotations[0]
    assert (first["verdict"], first["before"]) == ("mistake", "win")
    assert (first["proven"], first["better"]["winsIn"]) == (True, 2)
    assert -1 == annotations[3]["lead"] < annotations[1]["lead"] < first["lead"] < 0
    assert (first["claim"], first["symbol"], first["leader"]) == ("win-loss", "??", "black")
    (mistake,) = sent[-1]["mistakes"]
    assert sent[-1]["firstShown"] == mistake["ply"] == 0
    assert (mistake["side"], mistake["phase"]) == ("white", "flying")
    assert sent[-1]["mistakes"] == ask("work_on.mistakes", game=written(THROWN_AWAY, THREES))
    assert len(first["better"]["line"]) == 3


def test_a_review_gives_its_moments():
    answer = ask("coach.review", game=written("b6-b4", TWO_MILLS), side="white")
    (moment,) = answer["remarks"].values()
    assert moment["isMoment"]
    assert (answer["firstShown"], moment["slip"]["code"]) == (0, "misses-win")


def test_every_code_has_words():
    words = json.loads((Path(__file__).parents[2] / "site/locales/en/coach.json").read_bytes())
    keys = {f"coach.slip.{kind}{part}" for kind in Kind for part in ("", ".title", ".better")}
    keys |= {f"coach.fact.{code}" for code in (*LESSONS, *Idea)}
    keys |= {f"coach.matter.{code}" for code in CLUES}
    keys |= {f"coach.fact.{code}" for code in ("repeats", "runs-out")}
    draws = ("repetition", "no-mill", "turn-limit")
    keys |= {f"coach.claim.{draw}.{basis}" for draw in draws for basis in ("proven", "opinion")}
    keys |= {f"coach.claim.unsure-of-{result}.opinion" for result in ("win", "draw")}
    assert set(Idea) <= set(LESSONS)
    assert not keys - set(words)


def test_a_move_that_misses_a_win_is_not_praised_for_keeping_the_result():
    answer = merged(messages("coach.review", game=written("b6-b4", TWO_MILLS)))[0]
    assert (answer["verdict"], answer["label"]) == ("good", "unchanged")


def test_the_winning_move_is_not_said_to_be_still_winning():
    annotations = merged(messages("coach.review", game=written(THROWN_AWAY, THREES)))
    assert annotations[len(THROWN_AWAY.split()) - 1]["claim"] == "won"


def test_an_unclaimed_win_says_how_the_game_was_drawn():
    annotations = merged(
        messages("coach.review", game=written(DAWDLING, TWO_MILLS, "repetition-2"))
    )
    assert (annotations[2]["unclaimed"], annotations[2]["claim"]) == (True, "repetition")
    assert (annotations[2]["label"], annotations[2]["symbol"]) == ("unclaimed", "=")
    assert annotations[2]["better"]["winsIn"] == 1


@pytest.mark.parametrize(
    ("op", "fields", "code"),
    [
        ("coach.hint", {"game": written(THROWN_AWAY, THREES)}, "game-over"),
        ("coach.hint", {"game": written(), "step": "a1-a4"}, "bad-request"),
        ("coach.warning", {"game": written("d6"), "move": "d6"}, "point-taken"),
        ("coach.warning", {"game": written()}, "bad-request"),
        ("coach.review", {"game": written("d6 d4")}, "no-such-point"),
    ],
)
def test_a_bad_request_is_named(op, fields, code):
    with pytest.raises(MorrisError) as raised:
        ask(op, **fields)
    assert raised.value.code == code
