"""Puzzles over days: the first ones, the missed ones, and the streak."""

from datetime import UTC, datetime, timedelta

from tests.api.test_puzzles import DAY, daily
from tests.browser.matches import settings_text
from tests.browser.puzzles import miss, posed, progress, says, solve

FAST = {"settings": settings_text(pace="fast")}


def way(tab, name):
    return tab.page.locator(f'.ways [href="#puzzles/{name}"]')


def test_a_newcomer_on_a_phone_makes_up_for_a_miss_and_keeps_a_streak(visit, host):
    host.fault("data/puzzles", "missing")
    phone = {"width": 360, "height": 640}
    tab = visit(storage=FAST, viewport=phone, timezone_id="Asia/Manila")
    tab.allow_errors("404")
    tab.go("puzzles").wait("failed")
    assert "puzzles.bin" in tab.notice
    host.mend()

    first = posed(tab.act("retry"))
    miss(tab.wait_address(f"#puzzles/{first.id}"))
    assert posed(tab.reload()) == first
    way(tab, "missed").get_by_text("1 to try again").wait_for()
    assert tab.axe().in_sight("#status, #bar button, .ways a")
    assert progress(solve(tab))["solvedLater"] == []

    tab.click(way(tab, "missed")).wait_address(f"#puzzles/missed/{first.id}")
    says(solve(says(tab, "Another try")).act("continue"), "No missed puzzles")
    assert progress(tab)["results"] == [{"id": first.id, "grade": 1, "solved": False}]
    assert progress(tab)["solvedLater"] == [first.id]

    for number in range(2):
        # In Manila it is already the next morning.
        evening = datetime(1970, 1, 1, 23, tzinfo=UTC) + timedelta(DAY + number - 1)
        tab.page.clock.set_fixed_time(evening)
        puzzle = posed(tab.go("play").act("offer-daily"))
        tab.wait_address(f"#puzzles/daily/{puzzle.id}")
        assert puzzle.id == daily(DAY + number)
        way(solve(tab), "daily").get_by_text(f"Done! Streak: {number + 1}").wait_for()
    assert progress(tab)["days"] == [DAY, DAY + 1]
    assert tab.speak("fil").axe().in_sight("#status, #bar button")
    assert not tab.go("play").page.locator('[data-action="offer-daily"]').count()
