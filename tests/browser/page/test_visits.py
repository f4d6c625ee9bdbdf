"""Coming to the page: for the first time, again, in either language, and in a poor browser."""

import gzip

import pytest

from tests.browser.host import Host
from tests.browser.matches import MILL_DUE, load, match_text, saved, start_game
from tests.browser.records import kept

FIRST_SCREEN_BYTES = 55_000
ESSENTIALS = (".html", ".js", ".css", ".json")


def without_python(visit, host, *arguments, **options):
    host.fault("pyodide", "held")
    return visit(*arguments, wait=False, **options)


def test_the_first_move_is_taken_before_python_arrives(visit, host, site):
    host.fault("/replies/", "held")
    tab = without_python(visit, host).wait("your-turn")
    assert not tab.page.locator("dialog").count()
    assert not tab.notice
    assert tab.page.inner_text(".seat.far .name").endswith("Level 2")
    assert tab.play("d6").pieces == {"d6": "white"}
    assert "as soon as it has loaded" in tab.status
    tab.until("document.querySelector('#readiness progress').position > 0.3")
    assert tab.page.evaluate("document.querySelector('#readiness progress').position") < 1

    names = {url.removeprefix("/games/morris/") or "index.html" for url in host.requests}
    files = [site / name for name in names if name.endswith(ESSENTIALS) and "python/" not in name]
    needed = [file for file in files if not file.name.startswith(("guide", "sw."))]
    assert sum(len(gzip.compress(file.read_bytes())) for file in needed) <= FIRST_SCREEN_BYTES

    host.mend()
    assert tab.wait_moves(2).wait("your-turn").moves[0] == "d6"


def test_a_game_resumes_wherever_it_was_left(visit, host):
    tab = load(visit(), MILL_DUE, black=2).tap("f6").wait("remove")
    pieces = tab.pieces

    # With Python held back, the removal is still due, and the computer is left thinking.
    host.fault("pyodide", "held")
    tab.page.evaluate("caches.keys().then((all) => Promise.all(all.map((n) => caches.delete(n))))")
    tab.page.context.new_cdp_session(tab.page).send("Network.clearBrowserCache")
    tab.reload(wait=False).wait("remove")
    assert tab.pieces == pieces
    tab.tap("f2").wait("thinking")
    assert tab.page.get_attribute("html", "data-python") == "loading"

    tab.reload(wait=False).wait("thinking")
    assert tab.moves == [*MILL_DUE.split(), "f6xf2"]
    host.mend()
    assert tab.wait_moves(10).wait("your-turn").moves == saved(tab)["moves"]


def test_a_deleted_game_is_gone_after_a_reload(visit, host):
    tab = without_python(visit, host, storage={"match": match_text("d6 f4", black=2)})
    assert tab.wait_moves(2).act("delete-game").act("cancel").stored("match")
    tab.act("delete-game").act("confirm").wait_moves(0)
    assert "deleted" in tab.status
    assert tab.stored("match") is None
    assert tab.reload(wait=False).wait("your-turn").pieces == {}


@pytest.mark.parametrize(
    ("locale", "language"), [("tl", "fil"), ("fil-PH", "fil"), ("de-AT", "de"), ("ja", "en")]
)
def test_the_browsers_language_is_the_default(visit, host, locale, language):
    tab = without_python(visit, host, locale=locale).wait("your-turn")
    assert tab.page.get_attribute("html", "lang") == language


def test_a_link_sets_the_language_and_the_switch_outlasts_it(visit, host):
    tab = without_python(visit, host, "?lang=fil").wait("your-turn").wait_for("#guide svg")
    assert tab.status.endswith("Ikaw na: pumindot ng punto.")
    assert "Kailan ako puwedeng lumipad?" in tab.page.inner_text("#guide")

    tab.act("switch-language").wait_for('html[lang="en"]')
    assert tab.status.endswith("Your turn: tap a point.")
    assert "When can I fly?" in tab.page.inner_text("#guide")
    assert "Your turn" in tab.reload(wait=False).wait("your-turn").status


def test_a_part_that_cannot_be_fetched_is_reported(visit, host):
    tab = without_python(visit, host).wait("your-turn")
    tab.allow_errors("404")
    host.fault("/fil/", "missing")
    tab.act("switch-language").wait_for("#notice:not([hidden])")
    assert "could not be loaded" in tab.notice
    assert tab.play("d6").pieces == {"d6": "white"}

    assert "could not be loaded" in tab.act("switch-language").wait_for("#notice p").notice
    del host.faults["/fil/"]
    assert not tab.act("switch-language").wait_for("html[lang=fil]").notice


def test_a_finished_game_is_kept_though_nothing_more_arrives(visit, host):
    host.fault("records.", "missing")
    tab = without_python(visit, host, storage={"match": match_text("d6 f4", black=2)})
    tab.allow_errors("404").act("resign").act("confirm").wait("over")
    assert [game["moves"] for game in kept(tab)] == [["d6", "f4"]]


def test_an_erase_is_told_in_every_tab_and_only_until_the_next_game(visit, host):
    one = start_game(without_python(visit, host), opponent="person").play("d6")
    two = one.another(wait=False).wait_moves(1)
    assert "Everything is erased" in one.act("settings").act("erase").act("confirm").status
    two.wait_for("#announcer :text('The offline copy is erased')")
    two.wait_for(".seat.far :text('Level 2')")
    one.until("!document.querySelector('dialog')")
    assert "Your turn" in start_game(one).status


def test_in_another_sites_frame_it_says_that_safari_forgets(visit, host, site):
    tab = without_python(visit, host).play("d6")
    assert tab.page.inner_text("#keeping span") == "Saved on this device."
    outer = Host(site)
    tab.profile.origins.add(outer.origin.removeprefix("http://"))
    tab.page.goto(f"{outer.url}licences.txt")
    outer.stop()
    frame = "src => document.body.append(Object.assign(document.createElement('iframe'), {src}))"
    tab.page.evaluate(frame, host.url)
    tab.page.frame_locator("iframe").locator("#keeping", has_text="Safari forgets").wait_for()


def test_a_host_that_leaves_out_the_closing_slash_works_or_is_named(visit, host):
    host.without_slash = "serves"
    tab = without_python(visit, host).allow_errors("404", "MIME")
    tab.page.goto(host.url[:-1] + "?lang=fil#learn", wait_until="commit")
    tab.wait_for("html[lang=fil] [data-place=learn][aria-current]")
    assert tab.page.url == host.url + "?lang=fil#learn"

    host.without_slash = "strips"
    tab.page.goto(host.url[:-1], wait_until="commit")
    assert "needs a / at its end" in tab.wait_for("#notice p").notice


def test_a_place_that_cannot_be_fetched_keeps_its_address_for_another_try(visit, host):
    host.fault("records.css", "missing")
    tab = without_python(visit, host, "#games").allow_errors("404").wait("failed")
    assert "could not be loaded" in tab.notice
    del host.faults["records.css"]
    tab.act("retry").wait_for("[data-action=back-up]").wait_address("#games")


def test_the_menu_opens_before_the_features_arrive(visit, host):
    host.fault("records.css", "held")
    tab = without_python(visit, host).wait("your-turn").act("menu")
    tab.wait_for('dialog [data-action="settings"]')
    assert not tab.page.locator('dialog [data-action="my-games"]').count()
    host.mend()
    tab.wait_for('dialog [data-action="my-games"]')
