"""What a visitor can do while Python is still on its way."""

import json

import pytest

from morris.api import ask, read_game
from morris.engine.levels import choose_move
from morris.learn.progress import no_progress
from tests.browser.matches import game_on, match_text, saved, settings_text, start_game

FAST = {"settings": settings_text(pace="fast")}
SEED = 2**31 + 3
"""It has no file of its own."""
STALL = """{
  const real = fetch;
  fetch = (url, options) => /replies/.test(url) ? new Promise(() => {}) : real(url, options);
}"""


@pytest.fixture
def early(visit, host):
    """Open the page with Python held back, and with these stored values."""
    host.fault("pyodide", "held")

    def early(suffix="", script=None, **stored):
        return visit(suffix, wait=False, script=script, storage=FAST | stored)

    return early


def place(tab):
    """Play the first legal move, and wait for the reply."""
    game = game_on(tab.wait("your-turn"))
    return tab.play(str(game.legal_moves()[0])).wait_moves(len(game.moves) + 2).wait("your-turn")


def assert_the_seed_repeats_the_game(tab, first_ply):
    moves, seed = tab.moves, saved(tab)["seed"]
    for ply in range(first_ply, len(moves), 2):
        assert moves[ply] == str(choose_move(read_game({"moves": moves[:ply]}), 2, seed))


def test_two_replies_need_no_python_and_it_goes_on_with_the_same_game(early, host):
    tab = place(place(early(match=match_text(black=2, seed=SEED))))
    moves = tab.moves
    assert saved(tab)["view"] == ask("game.view", game={"moves": moves})
    tab.reload(wait=False).wait_moves(4).act("undo").wait_moves(2).act("undo").wait_moves(0)
    assert place(place(tab)).moves == moves
    tab.play(str(game_on(tab).legal_moves()[0])).wait("thinking")
    host.mend()
    assert_the_seed_repeats_the_game(tab.wait_moves(6), first_ply=1)


def test_a_new_game_as_black_needs_no_python_either(early):
    tab = start_game(early().wait("your-turn"), side="black").wait_moves(1)
    assert_the_seed_repeats_the_game(place(tab), first_ply=0)


def test_only_the_usual_game_is_answered_and_none_changes_its_seed_midway(early):
    tab = place(early(match=match_text(black=2, seed=SEED)))
    opening = tab.moves
    for fields in [
        {"black": 1},
        {"black": 2, "rules": "no-flying"},
        {"black": 2, "rules": "twelve"},
        {"black": 2, "moves": [*opening, str(game_on(tab).legal_moves()[0])]},
    ]:
        text = match_text(**{"moves": "d6", "seed": SEED} | fields)
        tab.hand_over("match", text).wait("thinking")
        # The file is here, so a reply from it would take only the pause, which is a timer of 0 ms.
        tab.page.evaluate("new Promise((resolve) => setTimeout(resolve))")
        assert (tab.state, tab.moves) == ("thinking", json.loads(text)["moves"]), fields


@pytest.mark.parametrize("fault", ["missing", "wrong-bytes", "stalled"])
def test_without_the_prepared_replies_python_answers(early, host, fault):
    host.fault("/replies/", fault)
    script = STALL if fault == "stalled" else None
    tab = early(script=script, match=match_text(black=2, seed=SEED)).allow_errors("404")
    tab.play("d6").wait("thinking")
    host.released.set()
    assert (saved(tab.wait_moves(2))["seed"], tab.notice) == (SEED, "")


def test_learn_shows_a_newcomers_overview_and_never_to_one_who_has_progress(early, host):
    tab = early("#learn").wait_for(".up-next a[href='#learn/placing']")
    panel, loading = (tab.page.locator(part).bounding_box() for part in ("#panel", "#readiness"))
    assert panel["y"] < loading["y"], "Nothing moves when the line about loading goes."
    learnt = {"version": 2, "value": no_progress() | {"lessons": ["placing"]}}
    tab.store("learning", json.dumps(learnt)).reload(wait=False).wait_for(".contents .muted")
    assert tab.page.inner_text(".contents") == "Opening…"
    host.mend()
    tab.wait_for(".up-next a[href='#learn/mill']")
