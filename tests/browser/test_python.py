"""Python's download and its worker, when they go wrong."""

import math
import re

import pytest

from morris.tools.builder.python import data_files
from tests.browser.line import NOTE_FIRST_MOVE, Line
from tests.browser.matches import load, match_text, saved, settings_text
from tests.browser.records import kept

FAST = {"settings": settings_text(pace="fast")}
# This level has no prepared replies, so its first one shows that Python has started.
UNPREPARED = {"settings": settings_text(pace="fast", level=1)}
NO_STORE = {"Cache-Control": "no-store"}
FAILED_REQUEST = "Failed to load resource"
CRASH = "() => void setTimeout(() => { throw new Error('A crash on purpose'); })"
HANG = "() => { onmessage = () => { for (;;); }; }"
HOLD = """() => {
  const [handle, held] = [onmessage, []];
  onmessage = (event) => held.push(event);
  self.release = () => { onmessage = handle; held.forEach(handle); };
}"""
# Stands in for Pyodide in every worker: it says that it is ready, and dies of any other message.
FRAIL = """
const frail = `onmessage = ({data}) => { if (!data.start) throw 0; postMessage({ready: true}); }`;
const urlOf = URL.createObjectURL;
URL.createObjectURL = (blob) => urlOf(blob) + (blob.size > 500_000 ? "#python" : "");
window.Worker = class extends Worker {
  constructor(url, options) {
    const isFrail = url.endsWith("#python") && !window.mended;
    super(isFrail ? urlOf(new Blob([frail])) : url, { type: options.type });
  }
};
"""
# Of Python's files, only the WebAssembly has so many.
WASM_PIECE = ".9.bin"


def worker(tab):
    return tab.page.workers[-1]


def restarts(tab):
    return tab.run("({python}) => python.status.restarts")


@pytest.mark.as_built
def test_the_board_takes_a_move_while_python_alone_downloads_and_a_reload_goes_on(visit, host):
    host.fault(WASM_PIECE, "held")
    host.line, host.headers = Line(), NO_STORE
    tab = visit(wait=False, script=NOTE_FIRST_MOVE, storage=UNPREPARED, service_workers="allow")
    tab.play("d6")
    tab.until("document.querySelector('#readiness progress').position > 0.95")
    assert tab.page.evaluate("document.querySelector('#readiness progress').position") < 0.98
    assert (tab.moves, saved(tab)["moves"]) == (["d6"], ["d6"])
    assert 4 <= tab.page.evaluate("firstMove")[1] <= 6
    assert host.line.sent <= 2_800_000
    assert not [url for url in host.requests if re.search("/data/|sw.js|coach", url)]

    # What has arrived is kept across a reload.
    for url in [url for url in host.requests if "/python/" in url and WASM_PIECE not in url]:
        forms = [url, *(re.sub(r"\d+\.bin$", ending, url) for ending in ("js", "bin"))]
        tab.until(f"(await Promise.all({forms}.map((url) => caches.match(url)))).some(Boolean)")
    host.requests.clear()
    tab.reload(wait=False)
    host.mend()
    tab.wait_moves(2)
    assert {url[-6:] for url in host.requests if "/python/" in url} == {WASM_PIECE}


@pytest.mark.as_built
def test_after_a_drop_the_download_goes_on_unasked_even_with_a_full_cache(visit, host, site):
    host.line, host.headers = Line(drops_every=1_500_000, outage=math.inf), NO_STORE
    full = "Cache.prototype.put = async () => { throw new DOMException('', 'QuotaExceededError'); }"
    tab = visit(wait=False, script=full, storage=UNPREPARED).allow_errors(FAILED_REQUEST).play("d6")
    assert "go on by itself" in tab.wait_python("failed").notice
    assert tab.page.is_visible("#readiness progress")
    host.fault("/data/", "missing")
    host.line.back_at = 0  # No `online` event says so.
    tab.wait_moves(2)
    assert tab.notice == ""
    assert host.line.sent <= 1.3 * sum(file.stat().st_size for file in site.glob("python/*"))


@pytest.mark.as_built
def test_each_bad_download_is_named_and_a_retry_then_works(visit, host):
    faults = [
        (WASM_PIECE, "missing", "is back. (File: pyodide.wasm)"),
        (WASM_PIECE, "cut-off", "is back. (File: pyodide.wasm)"),
        (WASM_PIECE, "error-page", "pyodide.wasm was damaged"),
        (WASM_PIECE, "wrong-bytes", "pyodide.wasm was damaged"),
    ]
    host.fault(WASM_PIECE, "missing")
    tab = visit(wait=False, storage=UNPREPARED).allow_errors(FAILED_REQUEST)
    for part, kind, words in faults:
        host.fault(part, kind)
        tab.wait_python("failed").act("retry").wait_python("failed")
        assert words in tab.notice, kind
    host.mend()
    tab.play("d6").wait("failed").act("retry").wait_moves(2)
    assert (tab.moves[0], tab.notice) == ("d6", "")


@pytest.mark.as_built
def test_wrong_types_and_a_passing_fault_are_got_over_unasked(visit, host):
    host.fault("library", "error-page", times=1)
    host.fault("/python/", "wrong-type")
    tab = visit().play("d6").wait_moves(2)
    assert tab.notice == ""


def test_a_worker_that_crashes_or_hangs_is_replaced_and_the_turn_goes_on(visit):
    tab = visit(storage=FAST).allow_errors("A crash on purpose")
    worker(tab).evaluate(HOLD)
    tab.play("d6")
    worker(tab).evaluate(CRASH)
    tab.wait_moves(2).wait("your-turn")
    assert "restarted" in tab.notice

    worker(tab).evaluate(HANG)
    tab.page.clock.install()
    move = "a1" if "a1" not in tab.pieces else "g1"
    tab.play(move).wait("thinking").page.clock.run_for(9000)
    tab.wait_moves(4)
    assert (tab.moves[::2], restarts(tab)) == (["d6", move], 2)


def test_a_worker_that_keeps_crashing_is_given_up_on_until_a_retry(visit):
    tab = visit(wait=False, script=FRAIL, storage={"match": match_text("d6", black=1)})
    tab.wait("failed").wait_python("failed")
    assert "keeps stopping" in tab.notice
    assert restarts(tab) <= 6

    tab.page.evaluate("window.mended = true")
    tab.act("retry").wait_moves(2)
    assert (tab.moves[0], "keeps stopping" in tab.notice) == ("d6", False)


def test_a_phone_that_sleeps_in_mid_search_is_not_a_crash(visit):
    tab = visit(storage=FAST)
    worker(tab).evaluate(HOLD)
    tab.page.clock.install()
    tab.play("d6").wait("thinking")
    tab.page.clock.fast_forward("10:00")  # Each timer that falls due fires once, as on waking.
    tab.page.clock.run_for(2000)
    worker(tab).evaluate("release()")
    tab.wait_moves(2)
    assert (restarts(tab), tab.notice) == (0, "")


def test_a_fault_in_python_is_named_and_a_retry_goes_on(visit):
    tab = visit(storage=FAST).allow_errors("ZeroDivisionError")
    run = "code => void pyodide.runPython(code)"
    worker(tab).evaluate(run, "from morris.api.game import HANDLERS; move = HANDLERS['move']")
    worker(tab).evaluate(run, "HANDLERS['move'] = lambda: 1 / 0")
    tab.play("d6").wait("failed")
    assert "ZeroDivisionError" in tab.notice
    worker(tab).evaluate(run, "HANDLERS['move'] = move")
    tab.act("retry").wait_moves(2)


def test_the_two_easiest_levels_never_wait_for_the_data_and_the_others_do(visit, host):
    host.fault("/data/", "held")
    tab = visit(storage=FAST)
    for level in (1, 2):
        load(tab, "d6", black=level).wait_moves(2).wait("your-turn")
    load(tab, "d6", black=4).wait("thinking").wait_for("[data-action=move-now]")
    assert tab.moves == ["d6"]
    host.mend()
    tab.wait_moves(2)
    assert (saved(tab)["players"]["black"], tab.notice) == (4, "")


def test_bad_data_is_named_and_a_lower_level_stands_in_until_it_arrives(visit, host):
    host.fault("/data/", "missing")
    tab = visit(storage=FAST).allow_errors(FAILED_REQUEST)
    load(tab, "d6", black=5).wait_moves(2)
    assert any(f"{name} could not be loaded" in tab.notice for name in data_files()), tab.notice
    assert "Level 2 stands in for level 5" in tab.notice

    host.fault("/data/", "wrong-bytes")
    tab.reload().act("resign").act("confirm").wait("over")
    assert (saved(tab)["players"]["black"], kept(tab)[0]["standIn"]) == (5, True)
    load(tab, "d6", black=5).wait_moves(2)
    assert any(f"{name} is damaged" in tab.notice for name in data_files()), tab.notice

    host.mend()
    tab.page.evaluate("dispatchEvent(new Event('online'))")
    tab.wait_for("#notice[hidden]")
    load(tab, "d6", black=5).wait_moves(2)
    assert (tab.notice, "standIn" in saved(tab)) == ("", False)

    # The notice goes only once all of a game's files are here, so that it then plays offline.
    host.fault("/family/", "missing")
    load(tab, rules="lasker", black=5).wait_for("#notice p")
    host.mend()
    tab.page.evaluate("dispatchEvent(new Event('online'))")
    tab.wait_for("#notice[hidden]")
    host.fault("/family/", "missing")
    tab.play("d6").wait_moves(2)
    assert (tab.notice, "standIn" in saved(tab)) == ("", False)


@pytest.mark.parametrize(("touch_points", "is_ipad"), [(5, True), (0, False)])
def test_pyodide_tells_an_ipad_from_a_mac_inside_the_worker(visit, touch_points, is_ipad):
    """An iPad's page passes for a Mac's. Its worker has another platform, and no touch points."""
    safari = "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) Version/18.3 Safari/605.1.15"
    device = f"""Object.defineProperties(Navigator.prototype, {{
      platform: {{get: () => "MacIntel"}}, maxTouchPoints: {{get: () => {touch_points}}},
    }})"""
    tab = visit(script=device, user_agent=safari).play("d6").wait_moves(2)
    # The address of the function that crashes iOS, which Pyodide's check leaves at 0 there.
    assert worker(tab).evaluate("pyodide._module._PyEM_CountArgsPtr === 0") == is_ipad


@pytest.mark.parametrize(
    ("script", "words"),
    [
        ("delete window.WebAssembly", "can't run the game"),
        ("window.Worker = class { terminate() {} }", "can't run the game"),
        ("delete window.structuredClone", "too old"),
    ],
    ids=["no WebAssembly", "no module workers", "older still"],
)
def test_a_browser_that_cannot_run_it_gets_a_plain_message(visit, script, words):
    tab = visit(wait=False, script=script).allow_errors("structuredClone")
    assert words in tab.wait_for("#notice p").notice
