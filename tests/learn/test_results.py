import pytest

from morris.engine.values import Result
from morris.learn.results import LevelGame, next_level, tallies

WIN, DRAW, LOSS = (LevelGame(3, result) for result in (Result.WIN, Result.DRAW, Result.LOSS))
UNCOUNTED = [WIN._replace(began_midway=True), WIN._replace(had_stand_in=True)]


@pytest.mark.parametrize(
    ("games", "level"),
    [
        ([LOSS, WIN, WIN, WIN], 2),
        ([LOSS._replace(level=1)], None),
        ([DRAW, WIN, WIN, WIN], None),
        ([WIN, WIN, WIN], 4),
        ([WIN._replace(level=7)] * 3, None),
        ([WIN, WIN, DRAW, WIN], None),
        ([WIN, WIN, WIN._replace(level=2)], None),
        ([WIN, WIN, *UNCOUNTED], None),
        ([WIN, WIN, LOSS._replace(began_midway=True), WIN], 4),
        ([UNCOUNTED[0], WIN, WIN, WIN], None),
    ],
)
def test_the_level_to_offer(games, level):
    assert next_level(games) == level


def test_tallies_go_by_level_and_leave_out_what_does_not_count():
    found = tallies([WIN, LOSS, *UNCOUNTED, WIN, DRAW._replace(level=1)])
    assert list(found.items()) == [(1, {Result.DRAW: 1}), (3, {Result.WIN: 2, Result.LOSS: 1})]
