"""The four places, their addresses, and Back, Forward and reload."""

from tests.browser.matches import MILL_DUE, load, marked, match_text, saved, start_game
from tests.browser.records import PHONE, kept, paste

PGN = '[White "Ana"]\n[Black "Ben"]\n\n1. d6 {Best by test} f4 2. b4 d2 0-1'


def at(tab, place):
    return tab.wait_for(f"[data-place={place}][aria-current]:not([data-mode=waiting] *)")


def without_dialog(tab):
    return tab.until("!document.querySelector('dialog')")


def test_back_and_forward_go_through_the_places(tab):
    match = load(tab, "d6 f4").stored("match")
    for place in ("analyse", "learn", "puzzles"):
        assert at(tab.go(place), place).page.url.partition("#")[2].startswith(place)
        assert tab.page.locator("[data-place][aria-current]").count() == 1
    for place in ("learn", "analyse", "play"):
        at(tab.back(), place)
    assert (tab.moves, tab.stored("match")) == (["d6", "f4"], match)
    tab.page.evaluate("history.forward()")
    assert at(tab, "analyse").page.title().startswith("Analyse")
    assert tab.moves == ["d6", "f4"]


def test_back_closes_a_dialog_and_a_closed_one_costs_no_step(tab):
    at(at(tab.go("learn"), "learn").go("play"), "play")
    tab.act("settings").act("erase").wait_for("[data-action=confirm]").back()
    tab.until("document.querySelectorAll('dialog').length === 1")
    at(without_dialog(tab.back()), "play")

    tab.act("new-game").act("close").act("settings").act("close")
    at(tab.wait_address("").back(), "learn")


def test_back_from_a_kept_game_returns_to_my_games(tab):
    load(tab, "d6 f4 b4").act("resign").act("confirm")
    load(tab).follow("games").wait_for("[data-kept-game]").act("open-kept")
    at(tab.wait_address("#game=d6,f4,b4&result=1-0"), "analyse")
    tab.back().wait_for("[data-kept-game]").wait_address("#games")
    at(without_dialog(tab.back()), "play").wait_address("")


def test_the_guide_is_under_play_alone_and_the_menu_leads_to_it_and_back(phone):
    tab = phone
    for place in ("learn", "puzzles", "analyse"):
        address = at(tab.go(place), place).settle().page.url
        assert tab.page.locator("#guide").is_hidden()
        at(tab.act("guide"), "play").wait_for("#guide h2:focus")
        assert tab.in_sight("#guide h2:focus")
        assert at(tab.back(), place).settle().page.url == address
        assert tab.in_sight("[data-place]")


def test_an_unknown_address_says_so(tab):
    assert "no page at that address" in tab.follow("nowhere").wait_for("#notice p").notice
    at(tab, "play").wait_address("")


def test_work_in_hand_outlasts_a_reload_and_another_place(visit):
    tab = visit(storage={"match": match_text("a1 g7", black=2)}, viewport=PHONE)
    match = tab.wait("your-turn").stored("match")
    paste(tab, PGN).wait_address("#game=d6,f4,b4,d2&result=0-1")
    assert without_dialog(tab).in_sight("[data-point], #bar [data-action^=step]")
    tab.act("step-back").play("g1").wait("your-turn").act("step-back").axe()

    at(tab.go("play").reload().go("analyse"), "analyse").wait_moves(4)
    assert (tab.moves[-1], len(tab.pieces)) == ("g1", 3)
    assert tab.page.inner_text(".seat.far .name") == "Ben"

    tab.act("set-up").act("clear-board").tap("a7", "d7", "d7")
    tab.page.select_option("[name=white-hand]", "4")
    tab.reload().wait_for(".set-up").go("learn")
    at(tab, "learn").go("analyse").wait_for(".set-up")
    assert tab.pieces == {"a7": "white", "d7": "black"}
    assert tab.page.input_value("[name=white-hand]") == "4"
    assert tab.stored("match") == match


def test_a_flipped_board_plays_the_same(tab):
    def corner():
        box = tab.point("a1").bounding_box()
        return box["x"] < 200, box["y"] > 400

    assert corner() == (True, True)
    load(tab, MILL_DUE).act("flip")
    assert corner() == (False, False)
    assert tab.page.inner_text(".seat.near").split() == ["Black", "5"]
    tab.point("a1").focus()
    tab.page.keyboard.press("ArrowDown")
    assert tab.page.get_attribute(":focus", "data-point") == "a4"
    assert marked(tab.tap("f6").wait("remove"), "removable") == {"f2"}


def test_two_people_have_names_a_score_and_a_prompt_at_each_end(tab):
    tab.page.set_viewport_size({"width": 768, "height": 1024})
    tab.act("new-game").page.check("[name=opponent][value=person]")
    tab.page.fill("[name=whiteName]", "<b>Ana")
    tab.page.fill("[name=blackName]", "Ben")
    tab.axe().act("start-game").play("d6").wait("your-turn").axe()
    assert tab.page.inner_text(".far .prompt").startswith("Your turn, Ben")
    assert not tab.page.inner_text(".near .prompt").strip()
    assert tab.in_sight(".prompt, #bar button")

    tab.act("resign").act("confirm")
    assert tab.status.startswith("<b>Ana wins!")
    assert kept(tab)[0]["names"] == {"white": "<b>Ana", "black": "Ben"}
    tab.act("play-again").play("d6").act("offer-draw").act("confirm")
    assert tab.page.locator(".score").all_inner_texts() == ["½", "1½"]
    assert tab.act("undo").page.locator(".score").all_inner_texts() == ["0", "1"]
    tab.act("share-game").wait_for("dialog textarea")
    assert '[Black "Ben"]' in tab.page.input_value("dialog textarea")
    assert "score" not in saved(start_game(tab.act("close")))
