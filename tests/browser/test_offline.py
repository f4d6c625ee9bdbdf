"""The offline copy, updates, and other ways of hosting the page."""

import json
import shutil
from collections import Counter

import pytest

from morris.tools.builder import layout, python
from morris.tools.builder.checkout import SITE
from morris.tools.builder.output import write_build
from tests.browser.chromium import LAN_HOST
from tests.browser.host import PATH
from tests.browser.matches import saved, settings_text

pytestmark = pytest.mark.as_built

FAILED_REQUEST = "Failed to load resource"
TEN_MINUTES = {"Cache-Control": "max-age=600"}
CACHED = """async () => {
  const names = await caches.keys();
  const keys = await Promise.all(names.map(async (name) => (await caches.open(name)).keys()));
  return Object.fromEntries(names.map((name, n) => [name, keys[n].map(({ url }) => url)]));
}"""
SCOPES = "async () => (await navigator.serviceWorker.getRegistrations()).map((r) => r.scope)"
OUR_CACHE = f"morris:{PATH}:files"


@pytest.fixture
def install(visit):
    def install(suffix="", **options):
        options.setdefault("storage", {"settings": settings_text(pace="fast")})
        return visit(suffix, service_workers="allow", **options)

    return install


@pytest.fixture(scope="session")
def next_site(tmp_path_factory):
    """A build in which the page, its words, a file without a hash in its name, our Python and the
    related games' data have changed."""
    source, out = tmp_path_factory.mktemp("source"), tmp_path_factory.mktemp("next")
    shutil.copytree(SITE, source, dirs_exist_ok=True)
    for name, old, new in [
        ("index.html", "<body", "<body data-next"),
        ("locales/en/page.json", '"Menu"', '"Next menu"'),
        ("licences.txt", "This page", "The next page"),
    ]:
        text = (source / name).read_text(encoding="utf-8")
        (source / name).write_text(text.replace(old, new, 1), encoding="utf-8")
    sources = python.browser_sources() | {"morris/next.py": ""}
    data = {name: file + b"\0" * ("family" in name) for name, file in python.data_files().items()}
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(python, "browser_sources", lambda: sources)
        patch.setattr(layout, "data_files", lambda: data)
        write_build(layout.assemble(source), out)
    return out


def builds_seen(tab):
    """Whether the page, its words and its loose files are of the next build."""
    licences = tab.page.evaluate("async () => (await fetch('licences.txt')).text()")
    return {
        tab.page.get_attribute("body", "data-next") is not None,
        tab.page.get_attribute("[data-action=menu]", "aria-label") == "Next menu",
        licences.startswith("The next page"),
    }


def look_for_update(tab):
    """Have the browser check now, as it does at each visit, and return how the install ended."""
    return tab.page.evaluate("""async () => {
      const registration = await navigator.serviceWorker.ready;
      await registration.update();
      const next = registration.installing;
      while (next && !["activated", "redundant"].includes(next.state)) {
        await new Promise((resolve) => next.onstatechange = resolve);
      }
      return next?.state;
    }""")


def test_one_visit_fetches_each_file_once_and_the_next_needs_no_server(install, host):
    tab = install(storage=None).play("d6").wait_moves(2).wait_offline()
    assert "Ready to play offline" in tab.page.text_content("#readiness")
    assert [url for url, times in Counter(host.requests).items() if times > 1] == []
    moves = tab.moves
    host.stop()

    again = tab.profile.tab(host.url)
    workers = []
    again.page.on("worker", lambda worker: workers.append(worker))
    again.open("?lang=fil")
    tab.page.close()
    assert len(workers) == 1, "Nothing is unpacked again."
    assert (again.moves, again.page.get_attribute("html", "lang")) == (moves, "fil")
    again.play("a1" if "a1" not in again.pieces else "g1").wait_moves(4).wait_offline()
    again.act("settings").wait_for("dialog")
    assert again.ask("game.move", game={"moves": ["d6"]}, level=6, seed=1)["move"]
    assert "Mozilla Public License" in again.page.goto(host.url + "licences.txt").text()


def test_only_english_filipino_and_the_language_in_use_are_downloaded(install, host):
    def downloaded():
        return {url.split("/")[-2] for url in host.requests if "/locales/" in url}

    tab = install(locale="hu-HU").wait_offline()
    assert (tab.page.get_attribute("html", "lang"), downloaded()) == ("hu", {"hu", "en", "fil"})
    host.stop()
    tab.allow_errors(FAILED_REQUEST).act("switch-language").wait_for("html[lang=fil]")
    tab.speak("hu").act("menu").page.click("[data-language=de]")
    assert tab.wait_for("#notice p").page.get_attribute("html", "lang") == "hu"
    host.start()
    tab.speak("de").until(f"JSON.stringify(await ({CACHED})()).includes('/de/print.json')")


def test_the_policy_keeps_the_page_and_its_worker_from_other_origins(visit, host):
    tab = visit().allow_errors("Content Security Policy")
    # The same server under another name is another origin.
    elsewhere = f"http://{LAN_HOST}:{host.port}/elsewhere"
    tab.profile.origins.add(f"{LAN_HOST}:{host.port}")
    refused = """(url) => new Promise((resolve) => {
      addEventListener("securitypolicyviolation", (event) => resolve(event.effectiveDirective));
      const request = new XMLHttpRequest();
      request.onloadend = () => setTimeout(resolve, 5000, "sent");
      request.open("GET", url);
      request.send();
    })"""
    assert tab.page.evaluate(refused, elsewhere) == "connect-src"
    assert tab.page.workers[0].evaluate(refused, elsewhere) == "connect-src"
    assert "/elsewhere" not in host.requests


def test_a_cut_off_visit_never_claims_to_be_ready_and_an_evicted_cache_refills(install, host):
    host.fault("/data/", "cut-off")
    watch = """window.claims = [];
      new MutationObserver(() => claims.push(document.documentElement.dataset.offline))
        .observe(document, { subtree: true, attributeFilter: ["data-offline"] });"""
    tab = install(script=watch).allow_errors(FAILED_REQUEST).wait_offline("incomplete")
    assert "ready" not in tab.page.evaluate("claims")
    assert "Not ready" in tab.page.text_content("#readiness")
    host.mend()
    tab.page.evaluate("dispatchEvent(new Event('online'))")
    whole = tab.wait_offline().page.evaluate(CACHED)[OUR_CACHE]

    tab.page.evaluate("name => caches.delete(name)", OUR_CACHE)
    tab.reload().wait_offline()
    assert sorted(tab.page.evaluate(CACHED)[OUR_CACHE]) == sorted(whole)


def test_an_update_is_taken_whole_or_not_at_all(install, host, site, next_site):
    host.headers = TEN_MINUTES
    tab = install().play("d6").wait_moves(2).wait_offline()
    assert not [url for url in host.requests if "/family/" in url]
    tab.run("({python}) => python.fetchData(['family/three.bin'])")
    host.sites[PATH], host.serves_folders = next_site, False
    host.requests.clear()

    host.fault("coach.css", "missing")
    assert look_for_update(tab) == "redundant"
    host.mend()
    # A host that still has the old page in its own cache.
    host.fault("index.html", (site / "index.html").read_bytes())
    assert look_for_update(tab) == "redundant"
    assert builds_seen(tab.reload()) == {False}

    host.mend()
    tab.page.evaluate("window.undisturbed = true")
    # The reload began a check of its own, which may have read the old page before it was mended.
    if look_for_update(tab) == "redundant":
        look_for_update(tab)
    tab.until("document.querySelector('#readiness').textContent.includes('new version')")
    host.stop()
    tab.play("a1" if "a1" not in tab.pieces else "g1").wait_moves(4)
    tab.act("new-game").wait_for("dialog")
    assert tab.page.evaluate("window.undisturbed")
    pieces = {url.removeprefix(PATH).partition(".")[0] for url in host.requests if ".bin" in url}
    assert pieces == {"python/morris", "data/family/three"}

    moves = tab.moves
    assert builds_seen(tab.reload().wait_offline()) == {True}
    assert tab.moves == moves
    tab.page.workers[-1].evaluate("pyodide.runPython('import morris.next')")
    assert tab.ask("game.move", game={"rules": "three", "moves": []}, level=7, seed=1)["move"]
    (old_folder,) = site.glob("app-*")
    assert not [url for url in tab.page.evaluate(CACHED)[OUR_CACHE] if old_folder.name in url]


def test_two_copies_share_nothing_and_erasing_one_touches_nothing_else(install, host, site):
    host.sites[f"{PATH}beta/"] = site
    tab = install().play("d6").wait_moves(2).wait_offline()
    tab.page.evaluate("localStorage.notes = 'kept'; caches.open('notes')")
    before = tab.page.evaluate("({...localStorage})"), tab.page.evaluate(CACHED)

    beta = tab.profile.tab(f"{host.url}beta/").open().wait_offline()
    assert beta.moves == []
    beta.play("a1").wait_moves(2).act("switch-language").wait_for("html[lang=fil]")
    assert saved(beta)["moves"][0] == "a1"
    assert len(beta.page.evaluate(CACHED)[f"morris:{PATH}beta/:files"]) == len(before[1][OUR_CACHE])

    beta.act("settings").act("erase").act("confirm").wait_moves(0)
    beta.until("(await caches.keys()).length === 2")
    assert (beta.page.evaluate("({...localStorage})"), beta.page.evaluate(CACHED)) == before
    assert beta.page.evaluate(SCOPES) == [host.url]


def test_a_storage_name_takes_the_saves_to_a_new_path_and_leaves_nothing_behind(
    install, host, site, tmp_path
):
    """The first upload had no name, so the next is named after that one's path."""
    write_build(layout.assemble(storage_name=PATH), tmp_path)
    host.sites["/upload-2/"], host.serves_folders = tmp_path, False
    start = json.loads((site / "manifest.webmanifest").read_bytes())["start_url"]
    old = install(start).play("d6").wait_moves(2).wait_offline()
    old_files = old.page.evaluate(CACHED)[OUR_CACHE]

    del host.sites[PATH]
    new = old.profile.tab(f"{host.origin}/upload-2/").open(start).wait_offline()
    moves = old.moves
    assert new.moves == moves
    assert set(old_files) < set(new.page.evaluate(CACHED)[OUR_CACHE]), "The old tab needs them."

    old.page.close()
    host.stop()
    assert new.reload().wait_offline().moves == moves
    new.until("(await navigator.serviceWorker.getRegistrations()).length === 1")
    assert new.page.evaluate(SCOPES) == [new.url]
    ((name, files),) = new.page.evaluate(CACHED).items()
    assert (name, [url for url in files if not url.startswith(new.url)]) == (OUR_CACHE, [])
    keys = new.page.evaluate("Object.keys({...localStorage, ...sessionStorage})")
    assert {key.split(":")[1] for key in keys} == {PATH}


def test_on_plain_http_the_game_plays_without_an_offline_copy(install, host):
    tab = install(url=f"http://{LAN_HOST}:{host.port}{PATH}").play("d6").wait_moves(2)
    assert not tab.page.evaluate("isSecureContext")
    assert "needs a connection" in tab.wait_offline("unavailable").page.text_content("#readiness")
    assert saved(tab)["moves"] == tab.moves


def test_opened_as_a_file_the_page_says_how_to_serve_it(visit, site):
    for folder in (site, SITE):
        tab = visit(url=(folder / "index.html").as_uri(), wait=False).allow_errors("file://")
        assert "python3 build.py --serve" in tab.wait("failed").notice


@pytest.mark.parametrize("part", ["/js/", "locales/en/page.json"])
def test_a_page_that_arrives_in_part_says_so(visit, host, part):
    host.fault(part, "missing")
    tab = visit(wait=False).allow_errors(FAILED_REQUEST, "page.json did not load")
    assert "did not arrive" in tab.wait("failed").notice
