"""The computer's turn: what may interrupt it, its levels, and what it offers and accepts."""

import json

from tests.browser.matches import (
    MILL_DUE,
    SLIDING,
    choose,
    load,
    saved,
    shortest_game,
    start_game,
)
from tests.engine.known import DEAD_DRAW, wandering

QUIET = "d6-d5 c3-c4 b2-d2 c4-c5 e3-e4 b6-b4 d2-d1 b4-b2 d1-g1 d7-g7"


def think(tab, level=2):
    """Play a move, and wait until the computer's answer is ready but held back."""
    load(tab, "d6 f4", black=level).play("b4").until("answers.length === 1")
    assert tab.state == "thinking"
    return tab


def test_undo_abandons_the_answer(tab, held):
    think(tab).act("undo")
    held()
    assert (tab.state, tab.moves) == ("your-turn", ["d6", "f4"])


def test_a_new_game_abandons_the_answer(tab, held):
    start_game(think(tab))
    held()
    assert (tab.state, tab.moves, tab.pieces) == ("your-turn", [], {})


def test_resigning_abandons_the_answer(tab, held):
    think(tab).act("resign").act("confirm")
    held()
    assert (tab.state, tab.moves) == ("over", ["d6", "f4", "b4"])


def test_an_answer_is_not_played_after_another_move_in_its_place(tab, held):
    abandoned = think(tab).page.evaluate("answers[0]")
    tab.act("undo").play(abandoned).until("answers.length === 2")
    held()
    assert tab.wait("your-turn").moves == ["d6", "f4", abandoned, tab.page.evaluate("answers[1]")]


def test_taps_and_settings_leave_the_thinking_alone(tab, held):
    think(tab).tap("g1", "d6").act("settings")
    tab.page.check('[name="pace"][value="normal"]')
    tab.act("close").speak("fil")
    held()
    assert tab.wait("your-turn").moves == ["d6", "f4", "b4", *tab.page.evaluate("answers")]


def test_undo_while_a_removal_is_due_takes_back_only_the_step(tab):
    before = load(tab, MILL_DUE, black=2).pieces
    tab.tap("f6").wait("remove").act("undo").wait("your-turn")
    assert (tab.pieces, tab.moves) == (before, MILL_DUE.split())


def test_undo_after_the_computers_win_returns_to_the_players_move(tab):
    moves = shortest_game("ends: 0-1 two-pieces")
    assert load(tab, moves, black=2).status == "Neighbour won You are down to two pieces."
    assert tab.act("undo").wait("your-turn").moves == moves[:-2]


def test_the_computer_shows_its_move_before_its_removal(tab):
    load(choose(tab, pace="normal"), "d6 a1 f4 d1", black=2)
    tab.page.evaluate("""() => {
        const board = document.querySelector("#board");
        const count = (side) => board.querySelectorAll(`[data-piece=${side}]`).length;
        window.counts = new Set();
        new MutationObserver(() => counts.add(`${count("white")} ${count("black")}`))
            .observe(board, {subtree: true, attributeFilter: ["data-piece"]});
    }""")
    tab.play("c3").wait_moves(6)
    assert tab.page.evaluate("[...counts]") == ["3 2", "3 3", "2 3"]


def test_move_now_plays_the_best_move_so_far(tab, held):
    think(tab, level=4).wait_for('[data-action="move-now"]')
    assert "Thinking" in tab.status
    tab.act("move-now").wait("your-turn")
    assert tab.moves[3:] == tab.page.evaluate("answers")


def test_thinking_that_would_never_end_is_cut_off(tab, held):
    assert think(tab, level=4).wait("your-turn").moves[3:] == tab.page.evaluate("answers")


def test_every_level_has_a_name_and_answers(tab):
    names = set()
    for level in range(1, 8):
        start_game(tab, level=level).play("d6").wait_moves(2)
        assert saved(tab)["players"] == {"white": "person", "black": level}
        names.add(tab.page.inner_text(".seat.far .name").partition(" · ")[0])
    assert len(names) == 7
    assert not tab.notice
    tab.act("new-game").wait_for('dialog [name="level"][value="7"]:checked')


def test_a_loss_brings_the_offer_of_the_easier_level(tab):
    load(tab, "d6 f4", black=3).act("resign").act("confirm")
    tab.page.click('[data-action="play-easier"]')
    assert saved(tab)["players"]["black"] == 2
    assert not tab.notice


def test_three_different_wins_bring_the_offer_of_the_next_level(tab):
    *moves, last = shortest_game("ends: 1-0 two-pieces")

    def win():
        tab.play(last).wait("over").until("'nextLevel' in morris.match.activity")
        return tab.page.text_content("#offer")

    for _ in range(2):
        load(tab, moves, black=2, helped=True)
        win()
    tab.act("undo")
    assert win() == ""

    # Nor does a resignation that is taken back end the run.
    load(tab, moves, black=2, helped=True).act("resign").act("confirm").act("undo")
    assert win() == "Next: Apprentice"
    assert saved(tab.act("play-harder"))["players"]["black"] == 3


def test_a_win_without_help_is_a_moment_and_marks_the_path(tab):
    *moves, last = shortest_game("ends: 1-0 two-pieces")
    load(tab, moves, black=3).act("resign").act("confirm").wait("over")
    assert tab.page.get_attribute("#bar .primary", "data-action") == "review"
    assert not tab.page.is_visible("#board .result svg")

    load(tab, moves, black=3).play(last).wait_for("[data-action=play-harder]").axe()
    assert tab.page.is_visible("#board .result svg")
    assert json.loads(tab.stored("learning"))["value"]["beaten"] == [3]
    assert saved(load(tab, "d6 f4 b4 d2", black=3).act("undo"))["helped"]


def test_a_high_level_offers_the_draw_in_a_dead_game(tab):
    load(tab, wandering(DEAD_DRAW, 24), start=DEAD_DRAW, black=5).act("accept-draw").wait("over")
    assert (saved(tab)["ending"]["reason"], tab.notice) == ("agreement", "")


def test_the_computer_takes_a_draw_only_in_a_quiet_game(tab):
    load(tab, "d6 f4", black=2).act("offer-draw").wait_for("#notice:not([hidden])")
    assert "plays on" in tab.notice
    assert tab.state == "your-turn"
    load(tab, QUIET, start=SLIDING, black=2).act("offer-draw").wait("over")
    assert saved(tab)["ending"]["reason"] == "agreement"
