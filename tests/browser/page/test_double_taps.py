"""The second tap of a double tap does nothing that the first did not ask for."""

from tests.browser.matches import MILL_DUE, load, saved, shortest_game
from tests.browser.tab import CENTRE
from tests.coach.examples import THREAT


def double_tap(tab, selector):
    return double_tap_at(tab, *tab.page.locator(selector).last.evaluate(CENTRE))


def double_tap_at(tab, x, y, drift=0):
    """Each tap carries its own time, so a busy machine can't pull the two apart."""
    now = tab.page.evaluate("Date.now() / 1000")
    mouse = tab.page.context.new_cdp_session(tab.page)
    for count in (1, 2):
        click = {"x": x + drift * (count - 1), "y": y, "button": "left", "clickCount": count}
        for kind in ("mousePressed", "mouseReleased"):
            event = {"type": kind, "timestamp": now + 0.15 * (count - 1), **click}
            mouse.send("Input.dispatchMouseEvent", event)
        tab.settle()
    mouse.detach()
    return tab


def dialogs(tab):
    return tab.page.locator("dialog").count()


def test_cancel_places_no_piece_under_the_dialog(phone):
    load(phone, "d6 f4").act("resign")
    cancel = phone.page.locator("[data-action=cancel]")
    # Wherever the button stands, a point is put under it.
    x, y = phone.point("b4").evaluate(CENTRE)
    left, top = cancel.evaluate(CENTRE)
    cancel.evaluate(f"node => node.closest('dialog').style.translate = '{x - left}px {y - top}px'")
    assert double_tap(phone, "[data-action=cancel]").moves == ["d6", "f4"]
    assert not dialogs(phone)


def test_play_again_does_not_open_new_game(phone):
    load(phone, shortest_game("ends: 1-0 two-pieces"))
    assert (double_tap(phone, "[data-action=play-again]").moves, dialogs(phone)) == ([], 0)


def test_undo_asks_for_no_hint_but_can_be_pressed_twice(phone):
    moves = shortest_game("ends: 1-0 two-pieces")
    assert double_tap(load(phone, moves), "[data-action=undo]").moves == moves[:-1]
    assert phone.status.startswith("White to move")
    assert double_tap(phone, "[data-action=undo]").moves == moves[:-3]


def test_share_opens_one_dialog(phone):
    load(phone, shortest_game("ends: 1-0 two-pieces"))
    assert dialogs(double_tap(phone, "[data-action=share-game]").wait_for("dialog input")) == 1
    phone.act("close").page.evaluate("""() => {
        for (const _ of "12") document.querySelector("[data-action=share-game]").click();
    }""")
    phone.wait_for("dialog input").until("document.querySelectorAll('dialog').length === 1")


def test_continue_skips_no_task(phone):
    phone.store("learning", "").follow("learn/placing").wait_for(".lesson h2").play("d6")
    double_tap(phone.wait_for("[data-action=continue]"), "[data-action=continue]")
    assert len(phone.wait("your-turn").pieces) == 2


def test_the_other_side_gets_no_piece_where_one_was_taken(phone):
    load(phone, MILL_DUE).tap("f6").wait("remove")
    assert saved(double_tap(phone, "[data-point=f2]"))["moves"][-1] == "f6xf2"


def test_a_return_to_the_present_places_no_piece(phone):
    load(phone, "d6 f4").act("step-back")
    assert double_tap(phone, "[data-point=a1]").pieces == {"d6": "white", "f4": "black"}


def test_a_hint_does_not_run_on_to_the_move(phone, hasty_coach):
    double_tap(load(phone, THREAT), "[data-action=hint]").wait_for("#board .advice .hint")
    assert "threatens" in phone.status


def test_a_tap_between_two_points_plays_one_move(phone):
    (left, y), (right, _) = (phone.point(name).evaluate(CENTRE) for name in ("c5", "d5"))
    assert double_tap_at(phone, (left + right) / 2 - 3, y, drift=6).moves == ["c5"]


def test_a_position_is_still_set_up_by_double_taps(phone):
    phone.act("set-up").wait_for(".set-up")
    assert double_tap(phone, "[data-point=a1]").pieces == {"a1": "black"}


def test_an_enter_that_is_held_down_starts_no_game(phone):
    load(phone, "d6 f4").page.focus("[data-action=new-game]")
    phone.page.keyboard.down("Enter")
    phone.wait_for("dialog").page.keyboard.down("Enter")
    phone.page.keyboard.up("Enter")
    assert (phone.moves, dialogs(phone)) == (["d6", "f4"], 1)
