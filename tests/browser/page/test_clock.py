"""The clock, and the links that preset a game. The tests move the page's time themselves."""

import pytest

from tests.browser.matches import MILL_DUE, load, saved
from tests.browser.page.test_hidden_tab import HIDE

# The page's time stands still, but for `elapse`. Any scroll makes the clock look at it.
OWN_TIME = """() => {
    let now = performance.now();
    performance.now = () => now;
    window.elapse = (ms, step) => {
        for (; ms > 0; ms -= step) {
            now += Math.min(ms, step);
            document.dispatchEvent(new Event("scroll"));
        }
    };
}"""


@pytest.fixture
def elapse(phone):
    phone.page.evaluate(OWN_TIME)
    yield lambda ms, step=500: phone.page.evaluate(f"elapse({ms}, {step})")
    phone.page.evaluate("delete performance.now")


def clocks(tab):
    read = "all => Object.fromEntries(all.map(({dataset}) => [dataset.clock, +dataset.ms]))"
    return tab.page.locator("[data-clock]").evaluate_all(read)


def preset(tab, fields):
    tab.follow(f"new&{fields}").wait_for("dialog form")
    return tab.page.evaluate("Object.fromEntries(new FormData(document.forms[1]))")


def test_time_runs_only_at_a_board_that_takes_moves(phone, elapse):
    tab, page = phone, phone.page
    assert not clocks(tab)
    preset(tab, "players=2&clock=45%2B3")
    page.keyboard.press("Enter")
    tab.wait_for("[data-clock]").wait_address("")
    elapse(5000)
    tab.play("d6").wait("your-turn")
    elapse(4000)
    expected = {"white": 48000, "black": 41000}
    assert clocks(tab) == expected
    assert tab.axe().in_sight("[data-clock], #bar button")

    def event(name):
        return lambda: page.evaluate(f"dispatchEvent(new Event('{name}'))")

    for leave, come_back in [
        (lambda: tab.act("new-game").wait_for("dialog"), lambda: tab.act("close")),
        (lambda: tab.go("learn"), lambda: tab.go("play")),
        (lambda: page.evaluate(HIDE, True), lambda: page.evaluate(HIDE, False)),
        (event("blur"), event("focus")),
        (lambda: tab.act("pause").wait("paused").tap("f4"), lambda: tab.act("resume")),
    ]:
        leave()
        elapse(60000)
        assert saved(tab)["spent"] == pytest.approx(45000 - expected["black"])
        come_back()
        tab.wait("your-turn")
        elapse(1000)
        expected["black"] -= 1000
        assert (clocks(tab), tab.moves) == (expected, ["d6"])
    elapse(3_600_000, step=3_600_000)  # The device slept.
    assert clocks(tab) == expected

    tab.play("f4").wait("your-turn")
    elapse(2000)
    assert clocks(tab) == {"white": 46000, "black": 39000}
    assert clocks(tab.act("undo").wait_moves(1)) == {"white": 48000, "black": 45000}


def test_a_flag_falls_during_a_removal_and_an_undo_gives_the_turn_back(phone, elapse):
    tab = load(phone, MILL_DUE, clock="20+0", spent=0).tap("f6").wait("remove")
    elapse(15000)
    assert tab.page.inner_text('[data-clock="white"].low') == "5.0"
    assert tab.page.inner_text("#announcer").count("White has ten seconds left.") == 1
    elapse(5000)
    assert tab.wait("over").status == "Black wins! White ran out of time."
    assert tab.run("({archive}) => archive.games()[0].outcome.reason") == "time"
    assert tab.run("({archive}) => archive.games()[0].clock") == "20+0"
    tab.go("analyse").until("location.hash.endsWith('&result=0-1&reason=time')")

    tab.go("play").act("undo").wait("remove")
    elapse(30000)
    assert clocks(tab) == {"white": 20000, "black": 20000}
    assert tab.run("({archive}) => archive.games()") == []
    tab.tap("f2").wait("your-turn")
    elapse(20000)
    tab.wait("over").act("play-again").wait_moves(0)
    assert (saved(tab)["score"]["white"], clocks(tab)) == (1, {"white": 20000, "black": 20000})


def test_the_computers_turn_is_free_and_it_waits_in_a_pause(phone, elapse, held):
    tab = load(phone, black=2, clock="60+2").play("d6").wait("thinking")
    elapse(90000)
    tab.act("pause").wait("paused")
    held()
    assert (tab.moves, clocks(tab)) == (["d6"], {"white": 62000})
    tab.act("resume").wait_moves(2).wait("your-turn")
    elapse(2000)
    assert (clocks(tab), saved(tab)["times"]) == ({"white": 60000}, [62000, None])
    elapse(60000)
    pgn = tab.wait("over").act("share-game").page.input_value("dialog textarea")
    assert '[TimeControl "60+2"]' in pgn
    assert "1. d6 {[%clk 0:01:02]} " in pgn
    assert tab.page.input_value("dialog input").endswith("&result=0-1&reason=time")
    (record,) = tab.ask("records.read", text=pgn)["records"]
    assert record["outcome"]["reason"] == "time"
    assert (record["times"], record["nodes"]) == ([62000, None], None)
    tab.act("close").go("analyse").act("keep-analysis").act("share-game")
    assert tab.wait_for("dialog textarea").page.input_value("dialog textarea") == pgn


def test_a_link_presets_a_game_names_its_faults_and_replaces_nothing_unasked(phone):
    tab = load(phone, "d6 f4")
    form = preset(tab, "level=1&side=black&rules=three,turns-100&clock=90+1")
    wanted = {"opponent": "computer", "level": "1", "side": "black", "variant": "three"}
    assert form.items() >= (wanted | {"turns": "turns-100", "clock": "90+1"}).items()
    assert "will be replaced" in tab.page.inner_text("dialog .dialog-foot")
    assert tab.axe().in_sight("dialog select, dialog .dialog-foot *")
    assert tab.act("close").wait_address("").moves == ["d6", "f4"]

    bad = ["rules=chess", "clock=0+3", "level=9", "side=red", "players=3", "<b>=1"]
    form = preset(tab, "&".join(bad))
    faults = tab.page.locator("dialog [role=alert]").all_inner_texts()
    assert [fault.split("”")[0].split("“")[1] for fault in faults] == bad
    assert (form["variant"], form["level"], form["clock"]) == ("nine", "2", "")
    tab.act("start-game").wait_moves(0)
    assert not tab.page.locator("[data-clock], [data-action=pause]").count()
