"""The related games: choosing one, playing it, and finding the way back."""

from tests.browser.matches import choose, load, marked, saved, start_game
from tests.browser.records import PHONE, archive_text, my_games, resigned, tallies

# White's d6 and d7 each close a mill.
TWO_MILLS = "W.WB..../WWW.B..B/.B...... w 0 0"


def plate(tab):
    return tab.page.text_content("#board .plate")


def offered(tab):
    """The values of each row of choices in the dialog."""
    rows = {}
    inputs = tab.page.locator("dialog [type=radio]")
    for name, value in inputs.evaluate_all("all => all.map(({name, value}) => [name, value])"):
        rows.setdefault(name, []).append(value)
    return rows


def test_tapatan_is_chosen_won_tallied_and_left(tab):
    tab.page.set_viewport_size(PHONE)
    choose(tab, pace="fast", sound=False, level=7, rules="no-flying,no-mill-40,turns-100")
    tab.act("new-game").page.click(".variants summary")
    tab.page.check("[name=variant][value=three]")
    assert tab.in_sight("[name=level]")
    rows = offered(tab.axe())
    assert rows.keys() == {"variant", "opponent", "level", "side", "repetition", "turns"}
    assert "7" not in rows["level"]
    tab.page.evaluate("scrollTo(0, 400)")
    tab.act("start-game").wait_for('[data-point="c3"]').until("scrollY === 0")
    assert (saved(tab)["rules"], saved(tab)["players"]["black"]) == ("three,turns-100", 2)
    assert tab.in_sight("#board")
    assert plate(tab) == "Three Men's Morris"
    assert "Three in a row wins" in tab.status
    assert tab.page.locator("[data-point]").count() == 9
    assert tab.point("b2").bounding_box()["width"] > 70

    tab.store("games", archive_text([resigned(1)]))
    load(tab, "b2 a2 a3 b3", rules="three", black=2).point("b2").focus()
    for key in ("ArrowDown", "ArrowRight", "Enter"):
        tab.page.keyboard.press(key)
    assert tab.wait("over").status == "You won! Three in a row wins this game."
    assert len(tab.pieces) == 5
    my_games(tab).wait_for(".tallies[data-variant=three]")
    assert (tallies(tab, "three"), tallies(tab)) == ({2: [1, 0, 0]}, {2: [0, 0, 1]})
    assert "Three Men's Morris" in tab.page.text_content("[data-kept-game]")
    assert not tab.stored("learning")

    tab.go("play").act("variant-rules").wait_for("[data-step=three] h3:focus")
    tab.back().until("scrollY < innerHeight")
    tab.act("guide").wait_for("#guide h2:focus").back().until("scrollY < 100")
    tab.follow("puzzles/daily").wait_for('[data-point="g7"]').wait_for("#notice p")
    assert (plate(tab), "Nine Men's Morris" in tab.notice) == ("", True)
    tab.go("play").act("play-usual").act("start-game").wait_for('[data-point="g7"]')
    assert (saved(tab)["rules"], saved(tab)["players"]["black"]) == ("turns-100", 7)


def test_lasker_takes_a_placement_or_a_slide(tab):
    start_game(tab, variant="lasker", opponent="person", **{"no-mill": "no-mill-40"})
    assert saved(tab)["rules"] == "lasker,no-mill-40"
    tab.play("d6").play("a1").wait("your-turn")
    assert "Place a piece, or choose one to slide." in tab.status
    assert "To place a new piece" in tab.tap("d6", "g1").status
    assert marked(tab, "target") == {"b6", "d5", "d7", "f6"}
    tab.tap("d7").wait_moves(3).wait("your-turn").tap("a1")
    # A piece from the hand is placed, even where the selected one could slide.
    tab.page.locator(".hand.black").drag_to(tab.point("a4"))
    assert tab.wait_moves(4).moves == ["d6", "a1", "d6-d7", "a4"]


def test_morabaraba_explains_its_forbidden_return_and_counts_its_ten_turns(tab):
    tab.page.set_viewport_size(PHONE)
    load(tab, "d6-d7xf2 g4-g1", rules="morabaraba", start=TWO_MILLS)
    assert "9 turns are left to close a mill" in tab.wait("your-turn").notice
    assert "may not go straight back" in tab.tap("d7").status
    assert tab.in_sight("#status")
    assert tab.page.get_attribute("#board", "aria-label").startswith("Morabaraba.")


def test_a_position_of_six_mens_morris_is_set_up_and_analysed(tab):
    tab.act("set-up").wait_for(".set-up").page.click(".variants summary")
    tab.page.check("[name=variant][value=six]")
    for side, count in (("white", "5"), ("black", "6")):
        tab.page.select_option(f"[name={side}-hand]", count)
    tab.tap("c5").page.check("[name=turn][value=black]")
    tab.act("analyse-position").wait_for("[data-mode=analysis]")
    assert "rules=six" in tab.page.url
    assert (plate(tab), tab.pieces) == ("Six Men's Morris", {"c5": "white"})
    tab.play("b4").wait_for("[data-badge][data-value=loss]")
    # A locator could find a badge that the search's next report then replaces.
    badge = tab.page.evaluate("document.querySelector('[data-badge=e1]').getBoundingClientRect()")
    point = tab.point("e1").bounding_box()
    assert point["x"] < badge["x"] + badge["width"] / 2 < point["x"] + point["width"]
    assert saved(tab)["rules"] == ""
