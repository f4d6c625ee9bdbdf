"""Playing by touch, by drag, by keyboard alone, and with a screen reader."""

import pytest

from morris.board import STANDARD_BOARD
from tests.browser.matches import MILL_DUE, SLIDING, choose, load, marked, shortest_game

PHONE = {"width": 360, "height": 640}


def centre(locator):
    box = locator.bounding_box()
    return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}


def drag(tab, pointer, grip, target):
    """Through the browser's own input, so that a finger would scroll if the page let it."""
    start, end = centre(grip), centre(tab.point(target))
    path = [
        {axis: start[axis] + (end[axis] - start[axis]) * n / 4 for axis in "xy"} for n in range(5)
    ]
    device = tab.page.context.new_cdp_session(tab.page)
    if pointer == "touch":
        # A finger that lifts at speed is a fling, and Chromium takes the next tap to stop it.
        earlier = tab.page.evaluate("Date.now() / 1000") - 0.3
        for kind, spot in zip(["touchStart"] + ["touchMove"] * 4, path, strict=True):
            touch = {"type": kind, "touchPoints": [spot], "timestamp": earlier}
            device.send("Input.dispatchTouchEvent", touch)
        device.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    else:
        held = {"button": "left", "clickCount": 1, "pointerType": pointer}
        kinds = ["mousePressed"] + ["mouseMoved"] * 4 + ["mouseReleased"]
        for kind, spot in zip(kinds, [*path, end], strict=True):
            device.send("Input.dispatchMouseEvent", {"type": kind, **spot, **held})
    device.detach()
    return tab


def focused(tab):
    return tab.page.evaluate("document.activeElement.dataset.point")


def press(tab, *keys):
    for key in keys:
        tab.page.keyboard.press(key)
    return tab


def typed(tab, text):
    tab.page.focus("#typed input")
    tab.page.fill("#typed input", text)
    return press(tab, "Enter")


def listen(tab):
    """From now on, `heard` gathers what a screen reader's live regions are given."""
    tab.page.evaluate("""() => {
        window.ear?.disconnect();
        window.heard = [];
        window.ear = new MutationObserver((changes) => {
            for (const {target, addedNodes} of changes) {
                if (!target.ariaBusy) heard.push(...[...addedNodes].map((n) => n.textContent));
            }
        });
        for (const region of document.querySelectorAll("[role=status], [role=log]")) {
            ear.observe(region, {childList: true});
        }
    }""")
    return lambda: " ".join(tab.page.evaluate("heard"))


def test_playing_by_touch_on_a_phone(visit):
    tab = visit(viewport=PHONE, has_touch=True, is_mobile=True, reduced_motion="no-preference")
    load(tab, MILL_DUE).point("f6").tap()
    tab.wait("remove").point("f2").tap()
    assert tab.wait_moves(9).moves[-1] == "f6xf2"

    load(tab, start=SLIDING)
    drag(tab, "touch", tab.point("b2"), "b4").wait_moves(1).wait("your-turn")
    tab.point("c3").tap()
    tab.point("d3").tap()
    assert tab.wait_moves(2).moves == ["b2-b4", "c3-d3"]
    # Nor does a drag that has no piece to carry scroll the page.
    drag(tab, "touch", tab.point("g1"), "g7")
    assert tab.page.evaluate("scrollY") == 0


@pytest.mark.parametrize("pointer", ["mouse", "pen"])
def test_dragging(tab, pointer):
    tab.page.emulate_media(reduced_motion="no-preference")
    assert drag(tab, pointer, tab.page.locator(".hand.white"), "d2").wait_moves(1).moves == ["d2"]

    pieces = load(tab, start=SLIDING).pieces
    assert "Too far" in drag(tab, pointer, tab.point("d6"), "g1").status
    tab.until(f"document.querySelectorAll('.piece').length === {len(pieces)}")
    assert tab.pieces == pieces
    assert drag(tab, pointer, tab.point("d6"), "f6").wait_moves(1).moves == ["d6-f6"]


@pytest.mark.parametrize(("motion", "moves"), [("no-preference", True), ("reduce", False)])
def test_pieces_travel_and_a_mill_is_cheered_unless_motion_is_reduced(tab, motion, moves):
    load(tab, MILL_DUE).page.emulate_media(reduced_motion=motion)
    tab.until("!document.getAnimations().length")
    animated = """(point) => {
        point.click();
        const moving = document.getAnimations().map(({effect}) => effect.target);
        const parts = ["*", ".piece", ".in-mill .stone", ".petal"];
        return parts.map((part) => moving.some((node) => node.matches(part)));
    }"""
    assert set(tab.point("f6").evaluate(animated)) == {moves}


def test_the_switch_silences_sound_and_vibration(tab):
    tab.page.evaluate("""() => {
        window.felt = [];
        navigator.vibrate = () => felt.push("buzz");
        OscillatorNode.prototype.start = OscillatorNode.prototype.stop = () => felt.push("note");
    }""")
    assert tab.play("d6").page.evaluate("felt") == []
    assert set(choose(tab, sound=True).play("f4").page.evaluate("felt")) == {"buzz", "note"}


def test_the_board_is_one_tab_stop_and_arrows_reach_every_point(tab):
    tab.page.focus('[data-action="menu"]')
    assert focused(press(tab, "Tab"))
    assert not focused(press(tab, "Tab"))

    reached, waiting = {"a7"}, ["a7"]
    while waiting:
        point = waiting.pop()
        for way in ("Right", "Down", "Left") if point[0] == "d" else ("Right", "Down"):
            tab.point(point).focus()
            if (found := focused(press(tab, f"Arrow{way}"))) not in reached:
                reached.add(found)
                waiting.append(found)
    assert reached == set(STANDARD_BOARD.names)


def test_playing_by_keyboard_alone(tab):
    load(tab, MILL_DUE).point("a7").focus()
    press(tab, "ArrowRight", "ArrowDown", "ArrowRight", "Enter").wait("remove")
    assert "f6" not in press(tab, "Escape").pieces
    press(tab, "Space", "ArrowDown", "ArrowDown", "Enter").wait_moves(9)
    assert (tab.moves[-1], focused(tab)) == ("f6xf2", "f2")

    load(tab, start=SLIDING).point("d6").focus()
    assert marked(press(tab, "Enter"), "selected") == {"d6"}
    assert marked(press(tab, "Escape"), "selected") == set()
    assert press(tab, "Enter", "ArrowDown", "Enter").wait_moves(1).moves == ["d6-d5"]


def test_focus_is_never_lost(tab):
    def has_focus():
        return tab.page.evaluate("document.activeElement !== document.body")

    load(tab, "d6 f4", black=2).page.focus('[data-action="resign"]')
    press(tab, "Enter").page.focus('[data-action="confirm"]')
    press(tab, "Enter").wait("over")
    assert has_focus()
    for action in ("guide-me", "menu"):
        tab.page.focus(f'[data-action="{action}"]')
        press(tab, "Enter")
        assert has_focus()
    press(tab.wait_for("dialog"), "Escape").until("!document.querySelector('dialog')")
    assert has_focus()


def test_a_whole_game_can_be_typed_and_each_event_is_spoken_once(tab):
    moves = shortest_game("ends: 1-0 two-pieces")
    heard = listen(tab)
    for move in moves:
        typed(tab.wait("your-turn"), move.upper().replace("-", " "))
    assert tab.wait("over").moves == moves
    removals = sum("x" in move for move in moves)
    assert heard().count("places on") + heard().count("moves from") == len(moves)
    assert heard().count("closes a mill") == heard().count("takes the piece") == removals
    assert heard().count("White wins!") == 1


def test_a_mill_made_in_two_steps_is_spoken_once(tab):
    heard = listen(load(tab, MILL_DUE))
    typed(tab, "f6").wait("remove")
    assert tab.point("f2").get_attribute("aria-label") == "f2, black piece, can be taken"
    typed(tab, "f2").wait("your-turn")
    assert heard().count("White places on f6.") == heard().count("mill") == 1
    assert heard().count("White takes the piece on f2.") == 1


def test_mistyped_moves_are_refused_and_the_position_is_read_out(tab):
    heard = listen(load(tab, "d6 f4"))
    assert "isn't a move" in typed(tab, "d4").status
    assert "is taken" in typed(tab, "f4").status
    assert "closes no mill" in typed(tab, "a1xf4").status
    for slide in ("A1 A4", "d6-d5"):
        assert "No piece moves until all are placed" in typed(tab, slide).status
    assert tab.moves == ["d6", "f4"]
    press(tab, "Tab", "Tab", "Enter")
    sides = "White has pieces on d6. In hand: 8. Black has pieces on f4. In hand: 8."
    assert heard().endswith(f"{sides} White to move.")
