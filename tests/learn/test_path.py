import pytest

from morris.learn.path import Learner, next_opponent, next_step

COURSES = (["placing", "mill"], ["room", "guarding"])
RULES, BOTH = COURSES[0], COURSES[0] + COURSES[1]


@pytest.mark.parametrize(
    ("learner", "step"),
    [
        (Learner(), ("lesson", "placing")),
        (Learner(["placing"], beaten=[1], moments=2), ("lesson", "mill")),
        (Learner(RULES), ("opponent", 1)),
        (Learner(["mill"], graduated=True), ("opponent", 1)),
        (Learner(RULES, moments=1), ("moments", None)),
        (Learner(RULES, beaten=[1], missed=3), ("lesson", "room")),
        (Learner(beaten=[2]), ("lesson", "room")),
        (Learner(["room"]), ("lesson", "guarding")),
        (Learner(BOTH, missed=1), ("missed", None)),
        (Learner(BOTH, beaten=[3]), ("opponent", 4)),
        (Learner(BOTH, beaten=[4], drills=7), ("drill", "abc")),
        (Learner(BOTH, beaten=[4], drills=8), ("opponent", 5)),
        (Learner(BOTH, beaten=[7], drills=100), ("drill", "abc")),
    ],
)
def test_the_next_step(learner, step):
    assert next_step(learner, COURSES, "abc") == step


def test_puzzles_are_left_when_all_else_is_done():
    assert next_step(Learner(BOTH, beaten=[7]), COURSES, None) == ("puzzle", None)


def test_the_next_opponent_is_above_the_best_that_was_beaten():
    assert [next_opponent(Learner(beaten=each)) for each in ([], [4, 1], [7])] == [1, 5, None]
