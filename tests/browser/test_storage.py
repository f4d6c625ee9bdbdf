"""Storage that is blocked, full, damaged, or from another release."""

import json
from urllib.parse import urlsplit

import pytest

from tests.browser.matches import choose, match_text, saved, start_game
from tests.browser.puzzles import says
from tests.browser.records import (
    fill_storage,
    kept,
    listed,
    my_games,
    news,
    pick,
    sample,
    wait_kept,
)

OPENING = ["d6", "f4", "b4", "d2"]
BLOCK = """
for (const name of ["localStorage", "caches"]) {
  Object.defineProperty(window, name, { get() { throw new DOMException("", "SecurityError"); } });
}
"""
BREAK = """() => {
  const { setItem } = Storage.prototype;
  window.mend = () => { Storage.prototype.setItem = setItem; };
  Storage.prototype.setItem = () => { throw new DOMException("", "UnknownError"); };
}"""


def keeping(tab):
    return tab.page.inner_text("#keeping span")


def asides(tab):
    stored = tab.page.evaluate("({...localStorage})")
    return [text for key, text in stored.items() if key.startswith(tab.key("match.aside."))]


def test_with_storage_blocked_the_game_plays_on_and_says_that_it_is_not_kept(visit):
    tab = visit(script=BLOCK)
    assert "doesn't allow storage" in tab.notice
    tab.play("d6").wait_moves(2).wait("your-turn")
    assert keeping(tab) == "This game is not being saved."


def test_storage_that_fills_up_or_fails_in_mid_game_is_named_and_then_catches_up(visit):
    tab = visit(storage={"match": match_text("d6")})
    fill_storage(tab.play("f4").wait("your-turn"))
    tab.play("b4").play("d2").wait("your-turn")
    assert "storage is full" in tab.notice
    assert keeping(tab) == "This game is not being saved."
    assert tab.moves == OPENING

    tab.page.evaluate("localStorage.removeItem('another-app')")
    tab.play("a1").wait("your-turn")
    assert (tab.notice, keeping(tab)) == ("", "Saved on this device.")
    assert saved(tab)["moves"] == [*OPENING, "a1"]

    tab.page.evaluate(BREAK)
    tab.play("g7").wait("your-turn")
    assert "won't be saved" in tab.notice
    assert saved(tab)["moves"] == [*OPENING, "a1"]

    # No further move is needed: putting the tab away is enough.
    tab.page.evaluate("mend(); document.dispatchEvent(new Event('visibilitychange'))")
    assert saved(tab)["moves"] == [*OPENING, "a1", "g7"]
    assert (tab.notice, keeping(tab)) == ("", "Saved on this device.")


def test_a_damaged_save_gives_its_legal_part_and_is_set_aside(visit):
    whole = match_text(OPENING)
    damaged = {
        whole[: whole.index('"d2"') + 2]: OPENING[:3],
        whole[:20]: [],
        '"a string"': [],
        "[1, 2]": [],
        "null": [],
        whole.replace('["d6", "f4", "b4", "d2"]', '"d6"'): [],
        match_text(["d6", "f4", 7, "d2"]): OPENING[:2],
        match_text(["d6", "f4", "<b>", "d2"]): OPENING[:2],
        match_text("d6 f4 b4 d6 a1"): OPENING[:3],
        match_text("d6 f4xd6"): OPENING[:1],
        match_text(OPENING, rules="no-such-rule"): OPENING,
        match_text(OPENING, players=None, seed="x", ending=7): OPENING,
        match_text(OPENING, start="WWWWWWWW/WWWW..../........ w 9 9"): [],
    }
    first, *others = damaged
    tab = visit(storage={"match": first})

    def check(text):
        tab.wait_moves(len(damaged[text])).wait("your-turn")
        assert tab.moves == damaged[text], text
        assert "damaged" in tab.notice, text
        tab.play("g7").until("document.querySelector('[data-move=g7]')")
        assert saved(tab)["moves"][: len(damaged[text]) + 1] == [*damaged[text], "g7"]
        assert text in asides(tab)

    check(first)
    with tab.page.expect_download() as download:
        tab.act("download-aside")
    assert download.value.path().read_text() == first

    for text in others:
        tab.act("delete-game").act("confirm").wait_moves(0)
        assert (asides(tab), tab.stored("match"), tab.notice) == ([], None, "")
        tab.hand_over("match", text)
        check(text)


def test_a_damaged_save_is_not_written_over_while_there_is_no_room_for_its_copy(visit, host):
    host.fault("pyodide", "held")
    tab = visit(wait=False).wait("your-turn")
    fill_storage(tab.store("match", "{" + "x" * 5000))
    tab.reload(wait=False).play("d6")
    assert "storage is full" in tab.notice
    assert tab.stored("match") == "{" + "x" * 5000


def test_what_a_newer_release_stored_is_left_untouched(visit):
    newer = {"match": '{"version":99,"turns":[[1,2]]}', "settings": '{"version":99,"value":3}'}
    tab = visit(storage=newer)
    assert "newer version" in tab.notice
    tab.play("d6").wait_moves(2).act("switch-language").wait_for("html[lang=fil]")
    tab.act("delete-game").act("confirm").wait_moves(0)
    assert {name: tab.stored(name) for name in newer} == newer


def test_damaged_settings_give_the_defaults_and_are_set_aside(visit, host):
    host.fault("pyodide", "held")
    tab = visit(wait=False, storage={"settings": '{"version":1,"val'}).wait("your-turn")
    tab.act("switch-language").wait_for("html[lang=fil]")
    assert tab.stored("settings.aside.1") == '{"version":1,"val'
    assert json.loads(tab.stored("settings"))["value"] == {"language": "fil"}
    choose(tab, scheme="plaid", pace=3).wait_for("html[data-scheme=light]")


@pytest.mark.parametrize(("agent", "asked"), [("Chrome/120.0", 1), ("Firefox/120.0", 0)])
def test_persistent_storage_is_asked_for_where_that_shows_no_prompt(visit, host, agent, asked):
    host.fault("pyodide", "held")
    spy = "window.asked = 0; StorageManager.prototype.persist = async () => ++window.asked"
    tab = visit(wait=False, script=spy, user_agent=agent).play("d6")
    assert tab.page.evaluate("asked") == asked
    assert "Safari" in tab.wait_for("#guide h2").page.text_content("#guide")


def test_format_1_of_the_match_and_the_settings_opens_whole(visit):
    samples = {name: sample(f"{name}.v1.json") for name in ("match", "settings")}
    tab = visit(storage=samples).wait("remove")
    match = json.loads(samples["match"])
    opened = tab.run("({match}) => match.saved")
    for name in match.keys() - {"version", "series", "revision", "view"}:
        assert opened[name] == match[name], name
    assert (tab.moves, tab.notice) == (match["moves"], "")
    assert tab.pieces[match["pending"]] == "black"
    shown = {"language": tab.page.get_attribute("html", "lang")}
    fields = "all => Object.fromEntries(all.map(({name, value}) => [name, value]))"
    for dialog in ("settings", "new-game"):
        tab.act(dialog).wait_for("dialog input")
        shown |= tab.page.locator("dialog input:checked").evaluate_all(fields)
        tab.act("close")
    shown |= {"level": int(shown["level"]), "rules": shown["flying"]}
    shown["coordinates"] = "coordinates" in shown
    assert shown.items() >= json.loads(samples["settings"])["value"].items()


def test_format_2_opens_another_game_without_python_and_restores_whole(visit, host):
    samples = {name: sample(f"{name}.v2.json") for name in ("match", "games", "analyses")}
    host.fault("pyodide", "held")
    tab = visit(wait=False, storage=samples).wait("remove")
    assert tab.page.locator("[data-point]").count() == 16
    assert len(tab.tap("c5").wait_moves(5).pieces) == 4
    start_game(tab, variant="three").play("b2").wait_moves(1)
    # Version 1 is what a page that knows only nine men's morris would repair.
    assert (saved(tab)["version"], saved(tab)["rules"]) == (3, "three")

    with tab.page.expect_request(lambda request: "/data/family/three." in request.url):
        host.mend()
        tab.wait_python()
    report = news(pick(my_games(tab), "restore", sample("backup.v2.json")), "already")
    assert report.startswith("0 games were added. 2 were already here.")
    assert tab.page.locator("[data-kept-game]").count() == 3
    tab.act("resume-backup").act("confirm").wait("remove")
    assert saved(tab)["rules"] == "six,no-mill-40"


def test_format_3_keeps_a_pause_and_the_time_through_a_reload_without_python(visit, host):
    host.fault("pyodide", "held")
    text = sample("match.v3.json")
    tab, match = visit(wait=False, storage={"match": text}).wait("paused"), json.loads(text)
    clock = 'Number(document.querySelector("[data-clock=white]").dataset.ms)'
    left = round(match["times"][0] - match["spent"])
    assert tab.page.evaluate(clock) == left
    tab.act("resume").until(f"{clock} < {left - 200}").reload(wait=False).wait("your-turn")
    assert 0 < tab.page.evaluate(clock) < left - 200
    tab.play("b4").wait("loading")
    assert not tab.page.locator("[data-clock].running").count()


def test_format_3_opens_and_restores_whole(visit):
    samples = {name: sample(f"{name}.v3.json") for name in ("games", "analyses")}
    tab = visit("#games", storage=samples).wait_for("[data-kept-game]")
    assert listed(tab) == [
        "Ana \u2013 Ben: Ana won",
        "Two players: no result",
        "Lost to level 2",
        "Ana \u2013 Ben: Ana won",
    ]
    wait_kept(tab.act("delete-games").act("confirm"), 0)
    report = news(pick(tab, "restore", sample("backup.v3.json")), "added")
    assert report.startswith("3 games were added. 1 analysis was added. Its game in progress is")
    assert kept(tab) == json.loads(samples["games"])["value"]["games"]
    summaries = json.loads(sample("backup.v3.json"))["stored"]["summaries"]["value"]
    assert json.loads(tab.stored("summaries"))["value"] == summaries
    tab.go("play").wait("paused").wait_for("[data-clock=white][data-ms='302005']")


@pytest.mark.parametrize(
    ("name", "area"), [("visits", "sessionStorage"), ("board", "localStorage")]
)
def test_format_1_of_the_work_in_hand_opens_whole(visit, host, name, area):
    key, text = f"morris:{urlsplit(host.url).path}:{name}", sample(f"{name}.v1.json")
    tab = visit(script=f"{area}.setItem({json.dumps(key)}, {json.dumps(text)})")
    assert tab.go("analyse").wait_for("#moves .comment").moves == ["d6", "f4", "b4", "g1"]
    assert tab.page.inner_text(".seat.far .name") == "Ben"


@pytest.mark.parametrize("version", [1, 2])
def test_exercises_go_on_where_each_format_left_them(visit, host, version):
    key, text = (
        f"morris:{urlsplit(host.url).path}:visits",
        sample(f"visits.exercises.v{version}.json"),
    )
    tab = visit(script=f"sessionStorage.setItem({json.dumps(key)}, {json.dumps(text)})")

    def back_to(address):
        tab.run("({go}, address) => go(address)", address)
        return tab

    says(back_to("learn/three-each"), "2 of 4")
    says(back_to("learn/drills/00022028419083"), "7 more moves")
    assert tab.moves == ["d5-c5", "a1-a4xe4"]
    assert says(back_to("learn/openings/practice/white"), "d6").moves == ["d6", "d2"]
    back_to("learn/openings/early-threat").wait_for("[data-mode=trap]")
    assert tab.run("({stage}) => stage.mode.cursor.ply") == 4
    says(back_to("learn/openings/early-threat/punish"), "Right!")
    assert says(back_to("puzzles/00000007050010"), "1 move to go").moves == ["c5-d7", "a7-g4"]
