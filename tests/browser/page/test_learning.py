"""What lessons say of replies and of finished courses, and the puzzle of the day."""

import json

import pytest

from morris.learn.lessons import COURSES
from tests.api.test_puzzles import DAY, daily
from tests.browser.puzzles import miss, posed, progress, says, solve

TODAYS, TOMORROWS = daily(DAY), daily(DAY + 1)


@pytest.fixture
def tab(tab):
    """Lend the shared tab a calendar, since Playwright's clock could not be taken off it again."""
    tab.page.set_viewport_size({"width": 360, "height": 640})
    tab.page.evaluate("() => { window.RealDate = Date; }")
    yield turn_calendar(tab, DAY)
    tab.page.evaluate("() => { window.Date = RealDate; }")
    tab.store("learning", "")


def turn_calendar(tab, day):
    tab.page.evaluate(
        """(day) => {
            window.Date = class extends RealDate {
                constructor(...given) { super(...(given.length ? given : [1970, 0, 1 + day, 12])); }
            };
        }""",
        day,
    )
    return tab


def come_back_on(tab, day):
    turn_calendar(tab, day).page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    return tab


def way(tab, name):
    return tab.page.locator(f'.ways [href="#puzzles/{name}"]')


def open_daily(tab):
    return tab.follow("puzzles/daily").wait_address(f"#puzzles/daily/{TODAYS}")


def test_the_daily_puzzle_counts_when_it_is_solved_through_missed(tab):
    miss(open_daily(tab)).wait("your-turn")
    tab.click(way(tab, "missed")).wait_address(f"#puzzles/missed/{TODAYS}")
    way(solve(tab), "daily").get_by_text("Done! Streak: 1").wait_for()


def test_a_puzzle_that_is_finished_after_midnight_counts_for_its_own_day(tab):
    posed(open_daily(tab))
    assert progress(solve(come_back_on(tab, DAY + 1)))["days"] == [DAY]


def test_a_tab_left_open_overnight_offers_the_new_puzzle(tab):
    way(solve(open_daily(tab)), "daily").get_by_text("Done!").wait_for()
    says(open_daily(tab.go("play").wait_address("")), "Solved!")
    way(come_back_on(tab, DAY + 1), "daily").get_by_text("Streak: 1 day").wait_for()
    assert way(tab, "daily").get_attribute("aria-current") is None

    assert posed(tab.click(way(tab, "daily"))).id == TOMORROWS
    offer = solve(tab).go("play").wait_address("").page.locator('[data-action="offer-daily"]')
    assert not offer.count()
    come_back_on(tab, DAY + 2)
    assert offer.count()


def test_a_puzzle_solved_a_day_early_can_be_solved_on_its_day(tab):
    solve(tab.follow(f"puzzles/daily/{TOMORROWS}")).go("play")
    assert progress(solve(come_back_on(tab, DAY + 1).act("offer-daily")))["days"] == [DAY + 1]


def test_the_hint_button_offers_the_move_only_until_it_is_shown(tab):
    posed(open_daily(tab))
    button = tab.page.locator('[data-action="hint"]')
    for status, label in ("Hint", "Show the move"), ("Play ", "Hint"):
        button.press("Enter")
        says(tab, status)
        assert button.inner_text() == label


def open_lesson(tab, name):
    return tab.follow(f"learn/{name}").wait_for(f'[href="#learn/{name}"][aria-current]')


def test_a_reply_is_named_with_its_side_and_a_sound_move_with_the_lessons_own(tab):
    says(open_lesson(tab, "last-placements").play("d7"), "White replies")
    says(open_lesson(tab, "right-piece").play("e5xf4"), "This lesson's move is e5xd1.")


def test_a_course_ends_with_the_last_lesson_that_was_left(tab):
    open_lesson(tab, "shutting-in").play("d2-d1").wait_for("#bar .primary:focus")
    assert "second way to win" in tab.wait_for(".course .done").page.inner_text(".lesson")

    stored = json.loads(tab.stored("learning"))
    stored["value"]["lessons"] = [name for name in COURSES[0] if name != "mill"]
    tab.store("learning", json.dumps(stored))
    open_lesson(tab, "mill").play("d6xg4").wait_for("#bar .primary:focus")
    tab.wait_for(".lesson :text('Now you know the rules')")


def test_an_exercise_that_is_loading_shows_an_empty_board(tab):
    assert solve(open_daily(tab)).pieces
    seen = tab.run("""async ({go, stage}) => {
        const counts = [];
        const note = () => {
            const {pieces} = stage.scene.view;
            if (stage.mode.name === "exercise") counts.push(Object.keys(pieces).length);
        };
        stage.addEventListener("refresh", note);
        await go("learn/mill");
        stage.removeEventListener("refresh", note);
        return counts;
    }""")
    assert set(seen) == {0}
