"""One tab on the built site, driven through the page's public hooks."""

import json
import os
import re
from tempfile import TemporaryDirectory
from urllib.parse import urlsplit

from morris.tools.builder.node import NODE_MODULES, install_packages

PATIENCE_MS = int(os.environ.get("MORRIS_PATIENCE", "90")) * 1000
WCAG = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"]
# Playwright keeps service workers out on request, and Chromium guesses an icon for a bare file.
HARMLESS = ["Service Worker registration blocked", "favicon.ico"]
CENTRE = """(node) => {
  node.scrollIntoViewIfNeeded();
  const {x, y, width, height} = node.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}"""
IN_SIGHT = """(nodes) => nodes.length > 0 && nodes.every((node) => {
  const {top, bottom, left, right} = node.getBoundingClientRect();
  const over = document.elementFromPoint((left + right) / 2, (top + bottom) / 2);
  return top >= 0 && bottom <= innerHeight + 0.5 && right <= innerWidth && node.contains(over);
})"""
# Tests click faster than a player who means each click, so two on one spot would pass for a double
# tap. The page's guard remembers one click only, and so is shown another, far away, in between.
# Fingers, the second press of a double click, and a point that is clicked again meet it as it is.
SEPARATE_CLICKS = """{
  let last;
  addEventListener("mousedown", ({x, y, detail, target, sourceCapabilities}) => {
    if (detail > 1 || sourceCapabilities?.firesTouchEvents) return;
    const point = target.closest("[data-point]");
    if (last && Math.hypot(x - last.x, y - last.y) < 12 && !(point && point === last.point)) {
      document.head.dispatchEvent(new MouseEvent("click", {detail: 1, clientX: -99}));
    }
    last = {x, y, point};
  }, true);
}"""
IN_MENU = {"guide", "sheets", "settings", "my-games", "open-game", "set-up"}


def points_of(move):
    return re.split("[-x]", move)


class Profile:
    """A browser profile, and all that went wrong in its tabs."""

    def __init__(self, browser, **options):
        defaults = {"locale": "en-US", "reduced_motion": "reduce", "service_workers": "block"}
        self.context = browser.new_context(**defaults | options)
        self.context.set_default_timeout(PATIENCE_MS)
        self.files = TemporaryDirectory()
        self.origins = set()
        self.errors = []
        self.allowed = list(HARMLESS)
        self.context.on("weberror", lambda error: self.errors.append(f"uncaught: {error.error}"))
        self.context.on("console", self._on_console)
        self.context.on("request", self._on_request)

    def _on_console(self, message):
        if message.type == "error":
            self.errors.append(f"{message.text} ({message.location.get('url')})")

    def _on_request(self, request):
        url = urlsplit(request.url)
        if url.scheme.startswith("http") and url.netloc not in self.origins:
            self.errors.append(f"another origin: {request.url}")

    def unexpected_errors(self):
        return [text for text in self.errors if not re.search("|".join(self.allowed), text)]

    def tab(self, url):
        self.origins.add(urlsplit(url).netloc)
        return Tab(self, url)


class Tab:
    def __init__(self, profile, url):
        self.profile = profile
        self.url = url
        self.page = profile.context.new_page()
        self.page.add_init_script(SEPARATE_CLICKS)

    def open(self, suffix="", *, wait=True):
        self.page.goto(self.url + suffix)
        return self.wait_python() if wait else self

    def reload(self, *, wait=True):
        self.page.reload()
        return self.wait_python() if wait else self

    def another(self, suffix="", *, wait=True):
        return self.profile.tab(self.url).open(suffix, wait=wait)

    def resize(self, size):
        self.page.set_viewport_size(size)
        return self

    def allow_errors(self, *patterns):
        self.profile.allowed += patterns
        return self

    def wait_for(self, selector):
        self.page.locator(selector).first.wait_for(state="attached")
        return self

    def wait_python(self, state="ready"):
        self.wait_for(f'html[data-python="{state}"], html[data-python="failed"]')
        assert self.page.get_attribute("html", "data-python") == state, self.notice
        return self

    def wait_offline(self, state="ready"):
        return self.wait_for(f'html[data-offline="{state}"]')

    def wait(self, *states):
        return self.wait_for(", ".join(f'#board[data-state="{state}"]' for state in states))

    def wait_moves(self, count):
        return self.until(f"document.querySelectorAll('#moves [data-move]').length === {count}")

    def until(self, condition):
        """Wait for a JavaScript expression, which may await, to be true."""
        self.page.evaluate(f"""async () => {{
            const end = performance.now() + {PATIENCE_MS};
            while (!({condition})) {{
                if (performance.now() > end) throw new Error("The condition never came true.");
                await new Promise((resolve) => setTimeout(resolve, 25));
            }}
        }}""")
        return self

    def point(self, name):
        return self.page.locator(f'#board [data-point="{name}"]')

    def tap(self, *points):
        for name in points:
            self.click(self.point(name))
        return self

    def play(self, move):
        """Wait for the player's turn, and click a whole move."""
        step, _, removed = move.partition("x")
        self.wait("your-turn").tap(*step.split("-"))
        return self.wait("remove").tap(removed) if removed else self

    def act(self, action):
        if action in IN_MENU and not self.page.locator("dialog.menu[open]").count():
            self.act("menu")
        return self.click(self.page.locator(f'[data-action="{action}"]:visible').last)

    def go(self, place):
        return self.click(self.page.locator(f'[data-place="{place}"]'))

    def follow(self, address):
        """Go to an address without loading the page again."""
        self.page.evaluate("address => { location.hash = address; }", address)
        return self

    def back(self):
        self.page.evaluate("history.back()")
        return self

    def wait_address(self, address):
        return self.until(f"location.hash === {json.dumps(address)}")

    def in_sight(self, selector):
        """Whether all that matches is on the screen, with nothing over its middle."""
        return self.page.locator(selector).evaluate_all(IN_SIGHT)

    def click(self, locator):
        locator.click()
        return self

    @property
    def state(self):
        return self.page.get_attribute("#board", "data-state")

    @property
    def moves(self):
        found = self.page.locator("#moves [data-move]")
        return found.evaluate_all("all => all.map((move) => move.dataset.move)")

    @property
    def pieces(self):
        found = self.page.locator("#board [data-point]")
        pairs = found.evaluate_all("all => all.map(({dataset}) => [dataset.point, dataset.piece])")
        return {point: piece for point, piece in pairs if piece}

    @property
    def status(self):
        return self.page.text_content("#status").strip()

    @property
    def notice(self):
        notice = self.page.locator("#notice")
        return notice.inner_text().strip() if notice.is_visible() else ""

    def key(self, name):
        return f"morris:{urlsplit(self.url).path}:{name}"

    def stored(self, name):
        return self.page.evaluate("key => localStorage.getItem(key)", self.key(name))

    def store(self, name, text):
        self.page.evaluate(
            "([key, text]) => localStorage.setItem(key, text)", [self.key(name), text]
        )
        return self

    def hand_over(self, name, text):
        """Store a value as another tab would."""
        news = "key => dispatchEvent(new StorageEvent('storage', {key}))"
        self.store(name, text).page.evaluate(news, self.key(name))
        return self

    def run(self, function, argument=None):
        """Call a JavaScript function with what main.js offers as `morris`, and an argument."""
        self.until("window.morris")
        return self.page.evaluate(f"(argument) => ({function})(morris, argument)", argument)

    def ask(self, op, **fields):
        return self.run("({python}, [op, fields]) => python.request(op, fields)", [op, fields])

    def settle(self):
        """Wait until Python has answered all that is quick, and the page has drawn the result."""
        # Python answers in order, and one answer may lead to one more request.
        for _ in range(2):
            self.ask("game.view", game={"moves": []})
        self.page.evaluate("new Promise(requestAnimationFrame)")
        return self

    def speak(self, language):
        if self.page.get_attribute("html", "lang") != language:
            self.page.dispatch_event("[data-action=languages]", "click")
            self.page.dispatch_event(f"[data-language={language}]", "click")
        return self.wait_for(f"html[lang={language}]")

    def axe(self):
        if not self.page.evaluate("'axe' in window"):
            script = NODE_MODULES / "axe-core" / "axe.min.js"
            if not script.exists():
                install_packages(for_tests=True)
            self.page.evaluate(script.read_text(encoding="utf-8") + ";0")
        options = {"runOnly": WCAG, "resultTypes": ["violations"], "preload": False}
        found = self.page.evaluate(
            "async (options) => (await axe.run(options)).violations", options
        )
        faults = [
            f"{violation['id']} at {node['target']}: {node['failureSummary']}"
            for violation in found
            for node in violation["nodes"]
        ]
        assert not faults, "\n".join(faults)
        return self
