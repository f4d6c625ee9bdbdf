"""The one thing that Learn's overview offers next."""

import pytest

from morris.api import ask
from morris.learn import drill_file
from morris.learn.lessons import COURSES
from morris.learn.progress import no_progress
from tests.api.test_corrections import MOMENT
from tests.learn.player import all_words

RULES, BOTH = COURSES[0], COURSES[0] + COURSES[1]
DRILLS = [drill.id for drill in drill_file.load()]
MISSED = [{"id": "one", "grade": 1, "solved": False}]


def overview(**progress):
    return ask("learn.overview", progress=no_progress() | progress)


@pytest.mark.parametrize(
    ("progress", "wanted"),
    [
        ({}, "learn/placing"),
        ({"lessons": ["placing"], "beaten": [1], "moments": [MOMENT]}, "learn/mill"),
        ({"lessons": RULES}, 1),
        ({"lessons": ["mill"], "graduated": True}, 1),
        ({"lessons": RULES, "moments": [MOMENT]}, "learn/moments"),
        ({"lessons": RULES, "beaten": [1], "results": MISSED}, f"learn/{COURSES[1][0]}"),
        ({"beaten": [2]}, f"learn/{COURSES[1][0]}"),
        ({"lessons": COURSES[1][:1]}, f"learn/{COURSES[1][1]}"),
        ({"lessons": BOTH, "results": MISSED}, "puzzles/missed"),
        ({"lessons": BOTH, "beaten": [3]}, 4),
        ({"lessons": BOTH, "beaten": [4], "drills": DRILLS[:7]}, f"learn/drills/{DRILLS[7]}"),
        ({"lessons": BOTH, "beaten": [4], "drills": DRILLS[:8]}, 5),
        ({"lessons": BOTH, "beaten": [7], "drills": DRILLS[:-1]}, f"learn/drills/{DRILLS[-1]}"),
        ({"lessons": BOTH, "beaten": [7], "drills": DRILLS}, "puzzles"),
    ],
)
def test_the_next_step_has_words_and_is_not_listed_again(progress, wanted):
    found = overview(**progress)
    assert found["next"].get("level", found["next"].get("address")) == wanted
    assert found["next"] not in found["practice"]
    assert all(all_words(found))


def test_the_next_opponent_is_above_the_best_that_was_beaten():
    assert [overview(beaten=each)["nextOpponent"] for each in ([], [4, 1], [7])] == [1, 5, None]
