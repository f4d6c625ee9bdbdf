"""The buttons after a game has ended."""

from tests.browser.matches import load, match_text, shortest_game

RESIGNED = {"result": "0-1", "winner": "black", "reason": "resignation"}


def buttons(tab):
    return tab.page.inner_html("#bar")


def test_the_buttons_are_the_same_before_and_after_python_has_started(visit, host):
    host.fault("pyodide", "held")
    lost = match_text("d6 f4", black=3, ending=RESIGNED)
    tab = visit(wait=False, storage={"match": lost}).wait("over")
    assert tab.page.inner_text("#bar .primary") == "Review"
    before = buttons(tab)
    host.mend()
    tab.wait_for("[data-action=play-easier]").run("({loadFeatures}) => loadFeatures()")
    assert buttons(tab) == before
    tab.act("review").wait_for("[data-mode=review]")


def test_the_offer_of_the_next_level_changes_no_button(tab):
    *moves, last = shortest_game("ends: 1-0 two-pieces")
    load(tab, moves, black=3).page.evaluate("""() => {
        window.mains = new Set();
        const bar = document.querySelector("#bar");
        const note = () => mains.add(bar.querySelector(".primary")?.innerText);
        window.watcher = new MutationObserver(note);
        watcher.observe(bar, {subtree: true, childList: true, attributes: true});
    }""")
    tab.play(last).wait_for("[data-action=play-harder]")
    assert tab.page.evaluate("watcher.disconnect(), [...mains].filter(Boolean)") == ["Play again"]
