"""Opening practice and the traps, through the page's requests."""

import pytest

from morris.api import ask
from morris.errors import MorrisError
from morris.learn import traps
from tests.learn.player import Posed, all_words, said

WHOLE_BOOK = ["d6", "f4", "d2", "b4", "f6", "b6", "d7"]


def practice(moves, side="white", **state):
    return Posed(f"learn/openings/practice/{side}", {"moves": moves, **state})


def test_every_move_has_a_verdict_until_the_book_ends():
    posed = practice(["d6", "f4"])
    assert said(posed.advice) == "d6 is safe Careful: 2 of your 22 moves lose."
    [hint], verdicts = posed.hint()["steps"], posed.verdicts()
    losing = [arrow["move"] for arrow in hint["arrows"] if arrow["kind"] == "bad"]
    assert said(hint) == f"Safe moves Only these lose: {', '.join(losing)}."
    safe = verdicts.keys() - losing
    assert safe == {move for move in verdicts if verdicts[move]["advice"]["tone"] == "right"}
    assert len(safe) == 20
    assert practice(["d6", "f4"], "black").answered().game["moves"][-1] in safe
    assert "goal" not in practice(WHOLE_BOOK).task


def test_where_most_moves_lose_the_hint_names_the_others():
    posed = practice(["d6", "f4", "d7"], "black")
    [hint], verdicts = posed.hint()["steps"], posed.verdicts()
    safe = [move for move in verdicts if verdicts[move]["advice"]["tone"] == "right"]
    assert hint["arrows"] == [{"move": move, "kind": "hint"} for move in safe]
    assert said(hint) == f"Safe moves These keep the draw: {', '.join(safe)}."


def test_a_refutation_says_what_each_move_does_and_leads_back():
    refuted = practice(["b6", "d7"]).play("f6")
    line = refuted.task["line"]
    assert said(refuted.advice) == "f6 loses"
    first = line["captions"][line["ply"]]
    assert said(first) == "Black blocks on d6, threatening a mill on d5. A proven win."
    assert len(line["captions"]) == len(refuted.game["moves"]) + 1
    assert refuted.press("retry").game["moves"] == ["b6", "d7"]


@pytest.mark.parametrize("name", traps.load())
def test_a_trap_is_told_avoided_and_punished(name):
    told = Posed(f"learn/openings/{name}")
    moves, mistake = told.game["moves"], told.task["line"]["mistake"]
    avoiding, punishing = told.press("avoid-trap"), told.press("punish-trap")
    assert avoiding.judge(moves[mistake])["advice"]["tone"] == "wrong"
    for posed in (told, told.at({"shows_safe_moves": True}), avoiding, punishing):
        assert all(all_words([posed.task, posed.card()]))
    while "goal" in punishing.task:
        assert all(all_words(punishing.verdicts()))
        punishing = punishing.play(punishing.hinted_move())
    assert punishing.game["moves"] == moves[: mistake + 2 * len(traps.load()[name].tasks)]
    assert (punishing.advice["tone"], punishing.memory["kept"]) == ("finished", {})


def test_an_unknown_trap_leads_to_the_list():
    assert Posed("learn/openings/gone/punish").task["redirect"] == "learn/openings"
    assert [trap["name"] for trap in ask("learn.traps")] == list(traps.load())


@pytest.mark.parametrize(
    "request_",
    [
        lambda: practice(WHOLE_BOOK, "black").judge("d5"),
        lambda: ask("exercise.reply", visit=practice(WHOLE_BOOK).visit),
    ],
)
def test_a_request_that_the_book_cannot_answer_is_refused(request_):
    with pytest.raises(MorrisError, match="bad-request"):
        request_()
