"""One tab that the page's tests share, since starting Python is most of what a test costs."""

import pytest

from tests.browser.host import Host
from tests.browser.matches import choose, load
from tests.browser.records import PHONE, archive_text
from tests.browser.tab import HARMLESS, Profile

DESKTOP = {"width": 1100, "height": 700}
# The nodes that are left out count as spent, so that a review takes as many steps as ever.
HURRY = """
from morris.coach import hints
from morris.engine.analysis import Analyst

thorough = Analyst.rate, hints.HINT_NODES

def rate(self, at, node_limit, *others, **options):
    spent = self.search.nodes + node_limit
    ratings = yield from thorough[0](self, at, node_limit // 16, *others, **options)
    self.search.nodes = max(self.search.nodes, spent)
    return ratings

Analyst.rate, hints.HINT_NODES = rate, hints.HINT_NODES // 16
"""


@pytest.fixture(scope="session")
def shared_tab(browser, site):
    host, profile = Host(site), Profile(browser, viewport=DESKTOP)
    yield profile.tab(host.url).open()
    profile.context.close()
    host.stop()


@pytest.fixture
def tab(shared_tab):
    """The page in English, with a new game for two and a computer that doesn't pause."""
    tab = shared_tab
    tab.resize(DESKTOP)
    tab.page.emulate_media(color_scheme="light", reduced_motion="reduce", forced_colors="none")
    tab.page.evaluate("for (const open of document.querySelectorAll('dialog')) open.close()")
    tab.speak("en").run("({loadFeatures}) => loadFeatures()")
    tab.run("({stage}) => stage.goHome()")
    tab.run("({visits}) => visits.erase()")
    tab.store("games", archive_text([])).store("analyses", "").store("learning", "")
    tab.store("summaries", "")
    load(choose(tab, pace="fast", sound=False))
    tab.page.evaluate("document.activeElement.blur(), scrollTo(0, 0)")
    yield tab
    errors = tab.profile.unexpected_errors()
    tab.profile.errors, tab.profile.allowed = [], list(HARMLESS)
    assert not errors


@pytest.fixture
def phone(tab):
    return tab.resize(PHONE)


@pytest.fixture
def hasty_coach(tab):
    """Shorten the coach's searches, for tests of what the page does with its answers."""
    worker, run = tab.page.workers[-1], "code => void pyodide.runPython(code)"
    worker.evaluate(run, HURRY)
    yield
    if worker in tab.page.workers:  # A reload brings a new one.
        worker.evaluate(run, "Analyst.rate, hints.HINT_NODES = thorough")


@pytest.fixture
def held(tab):
    """Holds back the computer's real answers, until `held()` lets them all through."""
    tab.run(
        """({python}) => {
            const request = python.request;
            const gate = new Promise((resolve) => (window.release = () => {
                python.request = request;
                resolve();
            }));
            window.answers = [];
            python.request = async (op, fields, options) => {
                const answer = await request(op, fields, options);
                if (op !== "game.move") return answer;
                answers.push(answer.move);
                // Past level 2 a search can be stopped; below, the answer just comes late.
                if (fields.level <= 2) return gate.then(() => answer);
                return new Promise((resolve, reject) => {
                    options.signal.addEventListener("abort", reject);
                    gate.then(() => resolve(answer));
                });
            };
        }""",
    )

    def release():
        tab.page.evaluate("release()")
        tab.settle()

    yield release
    release()
