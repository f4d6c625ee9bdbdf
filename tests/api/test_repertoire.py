"""Practice of a kept analysis."""

from tests.coach.examples import written
from tests.learn.player import Posed, all_words, said

# 1. d6 (1. a1?) (1. b4 d2) 1… f4 (1… g7? 2. f4) 2. b4
MOVES = [(0, "d6"), (1, "f4"), (2, "b4"), (1, "g7", "?"), (4, "f4"), (0, "a1", "?")]
MOVES += [(0, "b4"), (7, "d2")]
NODES = [{}, *(dict(zip(("parent", "move", "mark"), each, strict=False)) for each in MOVES)]


def begin(after="", **state):
    return Posed("analyse/practice", {"begun": written(after), "nodes": NODES, **state})


def test_each_reply_is_met_once_and_only_sound_moves_of_the_analysis_are_right():
    posed = begin()
    assert [move for move, verdict in posed.verdicts().items() if verdict["stands"]] == ["d6", "b4"]
    first = posed.play("d6").play("b4")
    assert (first.game["moves"], said(first.advice)) == (
        ["d6", "f4", "b4"],
        "Right! This line ends here.",
    )
    again = begin(**first.buttons["next-line"]["state"]).play("d6")
    assert (again.game["moves"], again.hinted_move()) == (["d6", "g7"], "f4")
    done = again.play("f4")
    assert done.advice["tone"] == "finished"
    assert all(all_words([posed.task, first.task, done.task, done.card()]))


def test_it_begins_midway_and_for_either_side():
    assert begin("d6").task["side"] == "black"
    assert not begin("d6").judge("g7")["stands"]
    swapped = begin("d6", **begin("d6").card()["buttons"][0]["state"]).answered()
    assert (swapped.task["side"], swapped.game["moves"]) == ("white", ["d6", "f4"])


def test_a_kept_line_that_the_analysis_has_lost_begins_afresh():
    assert begin(moves=["d7", "d2"]).game["moves"] == []
    assert begin("d6 a7").game["moves"] == ["d6"]
