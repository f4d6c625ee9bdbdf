"""The lessons, on the built site."""

import json

from tests.browser.matches import settings_text

FAST = {"settings": settings_text(pace="fast")}
PHONE = {"width": 320, "height": 568}

# The tasks of each lesson. Where Black has a choice, the move that closes a mill is looked up.
COURSE = {
    "placing": ["a7", "d7"],
    "mill": ["d6xg4"],
    "protection": ["g1xe3", "b4xe4"],
    "blocking": ["f2", "d6"],
    "sliding": ["a4-a7", "f4-f2xa1"],
    "reopening": ["b6-b4", "b4-b6xd7"],
    "two-threats": ["f6", None],
    "flying": ["c3-g7", "a1-e3xb6"],
    "shutting-in": ["d2-d1"],
}


def says(tab, text):
    return tab.until(f"document.querySelector('#status').textContent.includes({json.dumps(text)})")


def shown(tab):
    return tab.run("({app}) => ({...app.state.scene, actions: null})")


def progress(tab):
    return json.loads(tab.stored("learning"))["value"]


def panel(tab):
    return tab.page.inner_text("#panel")


def status_fits(tab):
    return tab.page.eval_on_selector("#status", "line => line.scrollHeight <= line.clientHeight")


def open_lesson(tab, name):
    tab.act("lessons").page.click(f'[data-lesson="{name}"]')
    return tab.wait_for(f'[data-lesson="{name}"][aria-current]').wait("your-turn")


def test_a_newcomer_takes_the_whole_course_in_filipino_on_a_small_phone(visit):
    tab = visit("?lang=fil", storage=FAST, viewport=PHONE)
    tab.wait_for('[data-action="offer-lessons"]')
    assert not tab.page.locator("dialog").count()
    tab.act("offer-lessons")
    for name, moves in COURSE.items():
        tab.wait_for(f'[data-lesson="{name}"][aria-current]')
        for number, move in enumerate(moves):
            if number:
                tab.act("continue")
            legal = shown(tab.wait("your-turn"))["view"]["legal"]
            assert status_fits(tab), tab.status
            tab.play(move or next(each for each in legal if "x" in each)).wait("over")
            assert status_fits(tab), tab.status
            assert "learn." not in tab.page.inner_text(".game")
        if name != "shutting-in":
            tab.act("next-lesson")
    assert progress(tab)["lessons"] == list(COURSE)
    assert "Alam mo na ang buong laro" in panel(tab)
    tab.axe().act("play-game").wait_for('[data-action="offer-daily"]')
    assert shown(tab)["players"] == {"white": "person", "black": 1}


def test_a_lesson_by_keyboard_explains_a_slip_and_leaves_the_match_alone(visit):
    tab = visit(storage=FAST, color_scheme="dark").play("d6").wait_moves(2)
    match = tab.moves
    open_lesson(tab, "blocking")
    start, keys = tab.pieces, tab.page.keyboard

    tab.point("a7").focus()
    keys.press("Enter")
    says(tab, "Then Black closes a mill on f2").wait("your-turn").axe()
    assert tab.pieces == start
    assert "Black takes the piece on a7" in tab.page.text_content("#announcer")

    tab.point("f2").focus()
    keys.press("Enter")
    says(tab, "Blocked!").wait_for('[data-action="continue"]:focus')
    keys.press("Enter")
    says(tab, "harder to see").wait_for("#board :focus")

    # Leaving while a slip is being shown must stop the show.
    tab.play("g7").go("play").wait("your-turn")
    assert (tab.moves, tab.stored("learning")) == (match, None)

    open_lesson(tab, "protection").tap("g1").wait("remove").tap("d6")
    assert "in a mill" in tab.status
