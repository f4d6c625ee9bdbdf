"""Every screen size, scheme and state, and the app that it installs as."""

import base64
import json

import pytest

from tests.browser.matches import MILL_DUE, SLIDING, load, shortest_game
from tests.locales import LANGUAGES, read_words

# Width, height, and the least width of a point. 640 by 360 is also a laptop at 200% zoom.
SCREENS = [(320, 568, 40), (740, 360, 40), (360, 560, 44), (412, 780, 44), (640, 360, 44)]
SCREENS += [(640, 480, 44), (768, 1024, 44), (900, 800, 44), (1920, 1000, 44)]
STATUS_KEYS = ("turn.", "refusal.", "end.", "browse.", "delete.done", "erase.done")


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_board_and_every_status_fit_every_screen(tab, language):
    words = read_words(language, "page") | read_words(language, "settings")
    statuses = [(key, text) for key, text in words.items() if key.startswith(STATUS_KEYS)]
    tab.speak(language)
    load(tab, MILL_DUE, black=4)
    for width, height, least in SCREENS:
        tab.page.set_viewport_size({"width": width, "height": height})
        faults = tab.page.evaluate(
            """([statuses, least]) => {
                const [board, status, bar] = ["#board", "#status", "#bar"].map(
                    (name) => document.querySelector(name));
                const boxOf = (node) => node.getBoundingClientRect();
                const places = () => JSON.stringify([board, bar].map(boxOf));
                const outside = ({left, top, right, bottom}) =>
                    left < 0 || top < 0 || right > innerWidth || bottom > innerHeight;
                const header = document.querySelectorAll(".top a, .top button");
                const faults = [board, status, bar, ...header]
                    .filter((node) => outside(boxOf(node))).map((node) => node.id || node.text);
                if (document.documentElement.scrollWidth > innerWidth) faults.push("too wide");
                if (board.querySelector("[data-point]").offsetWidth < least) faults.push("points");

                const [before, [headline, sentence]] = [places(), status.children];
                const shown = sentence.textContent;
                for (const [key, text] of statuses) {
                    headline.hidden = /^(refusal|delete|erase)/.test(key);
                    sentence.textContent = text;
                    if (places() !== before) faults.push(`${key} moves the page`);
                    if (status.scrollHeight > status.clientHeight) faults.push(`${key} is cut`);
                }
                [headline.hidden, sentence.textContent] = [false, shown];
                return faults;
            }""",
            [statuses, least],
        )
        assert not faults, f"{width} by {height}"


def test_large_text_clips_no_result(tab):
    tab.page.set_viewport_size({"width": 360, "height": 640})
    tab.page.evaluate("document.documentElement.style.fontSize = '200%'")
    load(tab, shortest_game("ends: 1-0 two-pieces"), black=2).wait("over")
    clipped = tab.page.locator(".top, #status, #bar").evaluate_all(
        """(all) => all.filter((node) => node.scrollHeight > node.clientHeight + 2
            || node.scrollWidth > node.clientWidth).map((node) => node.id || node.className)"""
    )
    tab.page.evaluate("document.documentElement.style.fontSize = ''")
    assert not clipped


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_axe_finds_nothing_in_any_state_or_dialog(tab, held, scheme):
    tab.page.emulate_media(color_scheme=scheme)
    tab.wait_for(f'html[data-scheme="{scheme}"]').wait_for("#guide svg").axe()
    # The guide has passed, and is most of what axe would look at again.
    tab.page.evaluate("document.querySelector('#guide').hidden = true")
    load(tab, MILL_DUE).tap("f6", "a1").wait("remove").axe()
    load(tab, start=SLIDING, rules="no-flying").tap("d6").axe()
    load(tab, "d6", black=2).wait("thinking").axe()
    for dialog in ("menu", "languages", "new-game", "settings", "delete-game"):
        tab.act(dialog).wait_for("dialog").axe().act("close")
    tab.act("resign").act("confirm").wait_for('[data-action="guide-me"]').axe()
    load(tab, shortest_game("flying")).act("step-back").axe()
    tab.page.evaluate("location.hash = 'game=d6,f4'")
    tab.wait_moves(2).page.focus("#typed input")
    tab.axe().page.evaluate("document.querySelector('#guide').hidden = false")


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_axe_finds_nothing_while_python_loads_or_fails(visit, host, scheme):
    host.fault("pyodide", "held")
    host.fault("/replies/", "held")
    tab = visit(
        "?lang=fil", wait=False, color_scheme=scheme, viewport={"width": 320, "height": 568}
    )
    tab.allow_errors("404")
    tab.play("d6").axe()
    host.fault("pyodide", "missing")
    tab.reload(wait=False).wait("failed").axe()


def brightness(tab, point):
    """Of a piece as it reaches the screen, from 0 to 255."""
    picture = base64.b64encode(tab.point(point).screenshot()).decode()
    return tab.page.evaluate(
        """async (picture) => {
            const image = Object.assign(new Image(), {src: `data:image/png;base64,${picture}`});
            await image.decode();
            const canvas = new OffscreenCanvas(image.width, image.height).getContext("2d");
            canvas.drawImage(image, 0, 0);
            const {data} = canvas.getImageData(image.width / 4, image.height / 2, 1, 1);
            return (data[0] + data[1] + data[2]) / 3;
        }""",
        picture,
    )


@pytest.mark.parametrize("forced", ["dark mode", "colours"])
def test_the_sides_stay_apart_when_the_browser_forces_its_colours(tab, forced):
    browser = tab.page.context.new_cdp_session(tab.page)
    if forced == "colours":
        tab.page.emulate_media(forced_colors="active", color_scheme="dark")
    else:
        browser.send("Emulation.setAutoDarkModeOverride", {"enabled": True})
    load(tab, "d6 f4 b4")
    white, black = brightness(tab, "d6"), brightness(tab, "f4")
    browser.send("Emulation.setAutoDarkModeOverride")
    browser.detach()
    assert white > 160
    assert black < 70


def test_it_installs_as_an_app(tab, site):
    browser = tab.page.context.new_cdp_session(tab.page)
    assert browser.send("Page.getAppManifest")["errors"] == []
    obstacles = browser.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {obstacle["errorId"] for obstacle in obstacles} <= {"in-incognito"}

    icons = json.loads((site / "manifest.webmanifest").read_text(encoding="utf-8"))["icons"]
    pictures = tab.page.locator('link[rel$="icon"], [property="og:image"]').evaluate_all(
        "all => all.map((node) => node.content ?? node.getAttribute('href'))"
    )
    assert all((site / name).is_file() for name in [*pictures, *(icon["src"] for icon in icons)])
