"""Long searches rest while the tab is hidden, and a match goes on."""

import pytest

from tests.browser.matches import load
from tests.browser.page.test_analysis import MIDDLE, analyse

WATCH = """({python}, watched) => {
    const request = python.request;
    window.searches = [];
    window.restore = () => (python.request = request);
    python.request = (op, fields, options) => {
        if (op !== watched) return request(op, fields, options);
        const search = {state: "working", news: 0};
        searches.push(search);
        const onProgress = (news) => (search.news++, options.onProgress(news));
        return request(op, fields, {...options, onProgress}).finally(() => (search.state = "over"));
    };
}"""
HIDE = """(hidden) => {
    Object.defineProperty(document, "hidden", {value: hidden, configurable: true});
    document.dispatchEvent(new Event("visibilitychange"));
}"""
OPEN = {
    "coach.review": lambda tab: load(tab, "d6 f4 b4 d2 a7 g1 c4 a4 e4 c3").act("review-game"),
    "analysis.moves": lambda tab: analyse(tab, MIDDLE),
}


@pytest.mark.parametrize("op", OPEN)
def test_a_search_waits_in_a_hidden_tab_and_goes_on_where_it_was(tab, op):
    page, game = tab.page, {"moves": ["d6", "f4", "b4", "d2", "a7", "g1", "c4", "a4"]}
    tab.run(WATCH, op)
    try:
        OPEN[op](tab).until("searches[0]?.news")
        page.evaluate(HIDE, True)
        tab.ask("game.view", game=game)
        paused = page.evaluate("searches")
        # Python takes its requests in turn, so this move's slices would let the search go on.
        assert tab.ask("game.move", game=game, level=7, seed=1)["move"]
        assert page.evaluate("searches") == paused == [paused[0] | {"state": "working"}]
    finally:
        page.evaluate(HIDE, False)
        page.evaluate("void restore()")
    tab.until(f"searches[0].news > {paused[0]['news']}")
