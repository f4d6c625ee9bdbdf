"""The players' hands and names."""

import pytest

from tests.browser.matches import load

PHONE = {"width": 360, "height": 640}


def test_a_lesson_on_a_phone_shows_both_hands(tab):
    tab.page.set_viewport_size(PHONE)
    tab.follow("learn/placing").wait_for("[data-mode=lesson]").wait("your-turn")
    assert tab.page.locator(".hand b").all_inner_texts() == ["9", "9"]
    assert tab.in_sight(".hand b, #board, #status, #bar button")


@pytest.mark.parametrize("address", ["game=d6,f4", "analyse/review&game=d6,f4"])
def test_a_piece_that_is_taken_back_stays_by_the_board(tab, address):
    tab.page.set_viewport_size(PHONE)
    tab.follow(address).wait_moves(2).wait("your-turn").run("({stage}) => stage.goTo(2)")
    tab.wait_for("[data-point=f4][data-piece=black]")
    tab.until("document.querySelectorAll('.piece').length === 2")
    tab.page.emulate_media(reduced_motion="no-preference")
    spots = tab.run("""({stage}) => {
        stage.goTo(1);
        const leaving = [...document.querySelectorAll(".piece")].filter(
            (piece) => piece.getAnimations().length);
        return leaving.map(({style}) => ["--x", "--y"].map((one) => +style.getPropertyValue(one)));
    }""")
    [(x, y)] = spots
    assert 0 < x < 1
    assert -0.1 < y < 1.1


@pytest.mark.parametrize(("name", "winner"), [("Ana", "Ana"), ("", "White")])
def test_the_resign_dialog_names_the_winner(tab, name, winner):
    load(tab, "d6", names={"white": name, "black": "Ben"}).act("resign")
    assert tab.page.inner_text(".dialog-body") == f"{winner} will win this game."
