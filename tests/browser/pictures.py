"""Remake the app's icons and the screenshots in docs/images: `python -m tests.browser.pictures`."""

import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

from morris.tools.builder import build
from tests.browser.chromium import launch
from tests.browser.host import Host
from tests.browser.matches import load
from tests.browser.tab import Profile

ROOT = Path(__file__).parents[2]
ICONS = ROOT / "site" / "icons"
IMAGES = ROOT / "docs" / "images"

# Name, pixels, and the margin in pixels. A launcher may cut any shape out of one with a margin.
ICON_SIZES = [("icon-192", 192, 0), ("icon-512", 512, 0), ("icon-180", 180, 8)]
ICON_SIZES += [("maskable", 512, 64)]
MOVES = "d6 f4 b4 d2 d5 d7 a4 c4 g7 f2 f6 b2xf6"


def draw_icons(browser):
    drawing = (ICONS / "icon.svg").read_text(encoding="utf-8")
    for name, size, margin in ICON_SIZES:
        page = browser.new_page(viewport={"width": size, "height": size})
        ground = "#dda45e" if margin else "none"
        style = f"body {{ margin: {margin}px; background: {ground} }} svg {{ display: block }}"
        page.set_content(f"<style>{style}</style>{drawing}")
        page.screenshot(path=ICONS / f"{name}.png", omit_background=True)
        page.close()


def capture(tab, path, width, height):
    tab.page.set_viewport_size({"width": width, "height": height})
    tab.page.mouse.move(0, 0)
    tab.page.screenshot(path=path, quality=80 if path.suffix == ".jpg" else None)


def take_screenshots(tab):
    load(tab, MOVES, black=4).wait_for("[data-action=share-game]")
    tab.wait_for("#readiness[hidden]")
    capture(tab, IMAGES / "phone.png", 390, 720)
    capture(tab, IMAGES / "game.png", 1080, 700)
    capture(tab, ICONS / "preview.jpg", 1200, 630)


def main():
    with sync_playwright() as playwright, tempfile.TemporaryDirectory() as folder:
        browser = launch(playwright)
        draw_icons(browser)
        build(Path(folder))
        host = Host(Path(folder))
        profile = Profile(browser, service_workers="allow")
        take_screenshots(profile.tab(host.url).open().wait_offline())
        host.stop()


if __name__ == "__main__":
    main()
