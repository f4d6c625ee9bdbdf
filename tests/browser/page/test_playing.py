"""A game as a player with a mouse meets it."""

import pytest
from playwright.sync_api import expect

from morris.api.view import view_of
from morris.engine.levels import choose_move
from morris.notation import write_move
from tests.browser.matches import (
    MILL_DUE,
    SHUFFLE,
    SLIDING,
    choose,
    game_on,
    load,
    marked,
    saved,
    shortest_game,
    start_game,
)
from tests.coach.examples import THREAT

ENDINGS = [
    ("ends: 1-0 two-pieces", "White wins! Black is down to two pieces."),
    ("ends: 0-1 blocked", "Black wins! White is shut in, with no move left."),
    ("blocked by the last placement", "Black wins! White is shut in, with no move left."),
    ("ends: 1/2-1/2 repetition", "It's a draw The same position was repeated."),
    ("ends: 1/2-1/2 turn-limit", "It's a draw The turn limit was reached."),
]


def test_a_whole_game_by_clicks_against_the_computer(tab):
    load(tab, black=2)
    while tab.wait("your-turn", "over").state != "over":
        game = game_on(tab)
        assert tab.pieces == view_of(game)["pieces"]
        tab.play(write_move(choose_move(game, level=4, seed=1)))
    assert game_on(tab).outcome()
    assert saved(tab)["moves"] == tab.moves
    assert tab.status.startswith("You won!")

    tab.act("play-again").wait_moves(0)
    assert (tab.state, tab.pieces) == ("your-turn", {})


@pytest.mark.parametrize(("about", "words"), ENDINGS)
def test_an_ending_is_named_and_can_be_undone(tab, about, words):
    *moves, last = shortest_game(about)
    load(tab, moves).play(last).wait("over")
    assert tab.status == words
    assert tab.tap("d6").moves == [*moves, last]

    tab.act("undo").wait("your-turn")
    assert tab.moves == moves


def test_resigning_asks_first_and_can_be_undone(tab):
    load(tab, "d6 f4", black=2).act("resign").act("cancel")
    assert tab.state == "your-turn"
    tab.act("resign").act("confirm").wait("over")
    assert tab.status == "Neighbour won You resigned."
    assert saved(tab)["ending"] == {"result": "0-1", "winner": "black", "reason": "resignation"}
    assert tab.act("undo").wait("your-turn").moves == ["d6", "f4"]


def test_undoing_a_resignation_returns_to_the_removal_that_was_due(tab):
    pieces = load(tab, MILL_DUE, black=2).tap("f6").wait("remove").pieces
    assert tab.act("resign").act("confirm").wait("over").act("undo").wait("remove").pieces == pieces


def test_two_players_agree_to_a_draw_and_can_undo_it(tab):
    tab.play("d6").act("offer-draw").act("confirm").wait("over")
    assert tab.status == "It's a draw Both sides agreed to it."
    assert tab.act("undo").wait("your-turn").moves == ["d6"]


def test_a_mill_is_marked_and_only_an_unprotected_piece_is_taken(tab):
    load(tab, MILL_DUE)
    assert "That point is taken" in tab.tap("a1").status
    tab.tap("f6").wait("remove")
    assert marked(tab, "removable") == {"f2"}
    assert tab.page.locator("#board .mill").count()
    assert "in a mill" in tab.tap("a1").status
    assert "opponent's marked pieces" in tab.tap("d6").status
    assert len(tab.moves) == 8

    tab.tap("f2").wait_moves(9)
    assert tab.moves[-1] == "f6xf2"
    assert tab.page.locator("#board .arrived, #board .taken").count() == 2
    assert tab.page.get_attribute(".seat.near .tray", "aria-label") == "1 taken"
    assert tab.page.get_attribute(".seat.near .hand", "aria-label") == "4 in hand"


def test_a_slide_shows_its_destinations_and_explains_each_refusal(tab):
    load(tab, start=SLIDING)
    assert "shut in" in tab.tap("a7").status
    assert "opponent's" in tab.tap("d7").status
    assert "All your pieces are placed" in tab.tap("g1").status
    assert marked(tab.tap("d6"), "target") == {"d5", "f6"}
    assert "Too far" in tab.tap("g1").status
    assert marked(tab.tap("b2"), "target") == {"b4", "d2"}
    assert marked(tab.tap("b2"), "target") == set()
    assert tab.tap("d6", "d5").wait_moves(1).moves == ["d6-d5"]


def test_the_page_says_when_flying_begins(tab):
    load(tab, start="WW..W.../B.....B./....WB.B b 0 0").play("c4-b4xg1").wait("your-turn")
    assert "White has three pieces left, and may now fly" in tab.notice
    assert tab.play("a7-f2").wait_moves(2).moves[-1] == "a7-f2"


def test_the_page_warns_of_both_kinds_of_draw(tab):
    *moves, last = SHUFFLE.split()
    assert not load(tab, moves, start=SLIDING).notice
    assert "second time" in tab.play(last).wait("your-turn").notice

    moves = shortest_game("ends: 1/2-1/2 turn-limit")
    assert "turns are left" not in load(tab, moves[:189]).notice
    assert "10 turns are left" in tab.play(moves[189]).wait("your-turn").notice


def test_looking_back_by_buttons_keys_and_the_move_list(tab):
    present = load(tab, "d6 f4 b4 d2").pieces
    assert "d2" not in tab.act("step-back").pieces
    tab.page.keyboard.press("ArrowLeft")
    assert tab.pieces == {"d6": "white", "f4": "black"}
    tab.page.click('#moves [data-move="d6"]')
    assert tab.pieces == {"d6": "white"}
    assert tab.act("step-first").pieces == {}

    assert tab.tap("g1").pieces == present
    assert saved(tab)["moves"] == ["d6", "f4", "b4", "d2"]


def test_a_new_game_warns_that_it_replaces_one_in_progress(tab):
    tab.play("d6").act("new-game")
    assert "will be replaced" in tab.page.inner_text("dialog")
    assert tab.act("close").moves == ["d6"]


@pytest.mark.parametrize("size", [(320, 568), (390, 720)])
def test_the_warning_is_in_sight_also_for_a_set_up_game_without_a_move(tab, size):
    tab.page.set_viewport_size({"width": size[0], "height": size[1]})
    load(choose(tab, rules="no-flying"), start=SLIDING).act("new-game")
    expect(tab.page.locator("dialog .warning")).to_be_in_viewport(ratio=1)


def test_enter_starts_a_game_from_its_dialog(tab):
    load(tab, "d6 f4").act("new-game").wait_for("dialog").page.keyboard.press("Enter")
    assert saved(tab.wait_moves(0))["players"] == {"white": "person", "black": 2}


def test_a_deleted_game_is_followed_by_one_of_the_kind_that_was_chosen(tab):
    start_game(tab, side="black", level=1, flying="no-flying").wait_moves(1)
    deleted = saved(tab)["id"]
    match = saved(tab.act("delete-game").act("confirm").wait("your-turn"))
    assert (match["rules"], match["players"]) == ("no-flying", {"white": 1, "black": "person"})
    assert match["id"] != deleted

    start_game(tab, side="white").play("d6").wait_moves(2).act("delete-game").act("confirm")
    assert "deleted" in tab.status
    assert "Your turn" in start_game(tab).status


def test_as_black_the_computer_opens_and_undo_keeps_its_move(tab):
    start_game(tab, side="black").wait_moves(1).wait("your-turn")
    opening = tab.moves
    tab.play("a1" if opening != ["a1"] else "a7").wait_moves(3)
    assert tab.act("undo").wait("your-turn").moves == opening
    assert tab.page.is_disabled('[data-action="undo"]')


def test_two_players_take_turns_and_undo_one_move(tab):
    load(tab, black=2)
    start_game(tab, opponent="person").play("d6").wait("your-turn")
    assert tab.status.startswith("Black to move")
    assert tab.play("f4").wait_moves(2).act("undo").wait_moves(1).moves == ["d6"]


def test_house_rules_are_chosen_shown_kept_and_remembered(tab):
    start_game(tab, flying="no-flying", turns="turns-100").wait("your-turn")
    assert tab.page.inner_text("#house-rules") == "House rules: no flying, 100 turns"
    assert saved(tab)["rules"] == "no-flying,turns-100"
    tab.act("new-game").wait_for('dialog input[value="no-flying"]:checked')


def test_house_rules_are_obeyed(tab):
    load(tab, start="WW....../B.....B./....WB.B w 0 0", rules="no-flying")
    assert "Too far" in tab.tap("a7", "f2").status
    *moves, last = SHUFFLE.split()
    load(tab, moves, start=SLIDING, rules="repetition-2").play(last).wait("over")
    assert "repeated" in tab.status


def test_settings_take_effect_at_once(tab):
    assert not tab.page.is_visible("#board .coordinates")
    tab.act("settings")
    tab.page.check('[name="coordinates"]')
    tab.page.check('[name="scheme"][value="dark"]')
    assert tab.page.is_visible("#board .coordinates")
    assert tab.page.evaluate("getComputedStyle(document.body).colorScheme") == "dark"


def test_share_sends_the_opened_game_unless_the_trial_moves_are_chosen(tab):
    def link(ending):
        tab.until(f"document.querySelector('dialog [type=text]')?.value.endsWith('{ending}')")

    tab.page.evaluate("location.hash = 'game=d6,f4,b4'")
    tab.wait_moves(3).act("step-back").play("a1").wait("your-turn").act("share-game")
    link("#game=d6,f4,b4")
    tab.axe().page.check("[name=line][value=tried]")
    link("#game=d6,f4,a1")


def test_undo_takes_back_only_the_move_that_the_coach_is_checking(tab):
    load(choose(tab, warn=True), THREAT).page.evaluate("""() => {
        document.querySelector("[data-point=c5]").click();
        document.querySelector("[data-action=undo]").click();
    }""")
    assert tab.wait("your-turn").moves == THREAT.split()
    assert ("c5" in tab.pieces, tab.page.locator("dialog").count()) == (False, 0)


def test_a_move_that_the_coach_is_checking_stands_if_the_player_leaves(tab):
    load(choose(tab, warn=True), "d6 f4").page.evaluate("""() => {
        document.querySelector("[data-point=b4]").click();
        location.hash = "game=a1";
    }""")
    tab.wait_moves(1).go("play").wait_moves(3)
    assert saved(tab)["moves"] == ["d6", "f4", "b4"]


@pytest.mark.parametrize(
    ("opener", "yes"), [("new-game", "start-game"), ("delete-game", "confirm")]
)
def test_a_dialog_that_was_left_open_asks_again_about_another_tabs_game(tab, opener, yes):
    load(tab, "a1").act(opener).wait_for("dialog")
    load(tab, "d6 f4").act(yes).act("cancel")
    assert saved(tab)["moves"] == ["d6", "f4"]
