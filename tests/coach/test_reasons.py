from itertools import islice

import pytest

from morris.coach import hints
from morris.coach.reasons import reasons
from morris.engine.slices import finished
from morris.tools.measure.coaching import hint_requests
from tests.coach.test_facts import about, board


@pytest.mark.parametrize(
    ("position", "move", "expected"),
    [
        (board("", "", 9), "d6", "crossing-points d6"),
        (board("a7 g1", "b2 d6", 7), "g7", "double-threat d7 g4"),
        (board("d7 e5 d3", "f4 d2 c5", 6), "f6", "forestalls f2"),
        (board("e4", "g7", 8), "f2", "prepares-force f4"),
        (board("d7 d1 a4 b6 f4 b2 d5 c3", "g7 g4 g1 a1 f2 e4"), "c3-c4", "holds-blocks f4"),
        (board("c5 e3 c3 c4", "d7 g4 d6 d5 d3"), "e3-e4", "gains-room f4 e5 e3"),
    ],
)
def test_the_most_telling_reason_comes_first(position, move, expected):
    assert about(reasons, position, move)[0] == expected


def test_an_idle_move_gets_no_reason():
    assert about(reasons, board("", "", 9), "a7") == []
    assert about(reasons, board("a7 e4", "b2 d2", 7), "c3") == []


def test_at_most_one_hint_in_five_has_no_reason(monkeypatch):
    monkeypatch.setattr(hints, "HINT_NODES", 500)
    found = [
        reasons(game.rules, game.position, finished(hints.best_move(game)))
        for game in islice(hint_requests(), 40)
    ]
    assert found.count([]) <= len(found) // 5
