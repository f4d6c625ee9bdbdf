import pytest

from morris.api import ask
from morris.errors import MorrisError

NO_PROGRESS = {"graduated": False} | {
    name: [] for name in ("lessons", "drills", "beaten", "moments", "results", "solvedLater")
}


def test_a_drill_is_played_to_its_end():
    first = ask("drills.all", done=[])["next"]
    drill = ask("drills.open", id=first, done=[])["drill"]
    assert (drill["goal"], drill["endsIn"], drill["number"]) == ("win", 2, 1)
    moves, said = [], []
    for ply in range(3):
        moves.append(ask("drills.move", id=first, moves=moves)["move"])
        if ply != 1:
            said.append(ask("drills.judge", id=first, moves=moves))
    assert [(each["state"], each["endsIn"]) for each in said] == [("kept", 1), ("reached", None)]
    assert ask("drills.all", done=[first])["next"] != first


def test_an_unknown_drill_opens_nothing():
    assert ask("drills.open", id="gone", done=[]) == {"drill": None}


@pytest.mark.parametrize(
    ("fields", "code"),
    [({"id": "gone"}, "bad-request"), ({}, "bad-request"), ({"moves": ["d6"]}, "hand-empty")],
)
def test_only_a_legal_move_of_the_players_is_judged(fields, code):
    with pytest.raises(MorrisError, match=code):
        ask("drills.judge", **{"id": ask("drills.all", done=[])["next"], "moves": []} | fields)


def test_the_overview_counts_what_is_done_and_what_awaits_practice():
    drill = ask("drills.all", done=[])["next"]
    progress = NO_PROGRESS | {
        "lessons": ["placing", "gone"],
        "drills": [drill, "gone"],
        "beaten": [1],
        "moments": [{"solved": False}, {"solved": True}],
    }
    overview = ask("learn.overview", progress=progress)
    assert overview["next"] == {"kind": "lesson", "name": "mill"}
    lessons = [each for course in overview["courses"] for each in course["lessons"]]
    drills = [each for balance in overview["balances"] for each in balance["drills"]]
    assert [each["name"] for each in lessons if each["done"]] == ["placing"]
    assert [each["id"] for each in drills if each["done"]] == [drill]
    assert [each["level"] for each in overview["opponents"] if each["beaten"]] == [1]
    assert (overview["moments"], overview["missed"], overview["nextOpponent"]) == (1, 0, 2)
    assert ask("learn.overview", progress=progress, withoutDrills=True)["balances"] == []
