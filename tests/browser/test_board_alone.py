"""`?view=board`, and the frame and the QR code that Share offers."""

import base64

from morris.learn import puzzle_file
from morris.tools.builder.node import NODE_MODULES
from tests.browser.host import Host

FRAME = {"width": 320, "height": 400}
PROJECTOR = {"width": 1920, "height": 1080}
STORED = "JSON.stringify([localStorage, sessionStorage].map((all) => Object.entries(all).sort()))"
CONTROLS = ":is(a, button, input):not(.point):visible"
DECODE = """async (png) => {
  const bytes = Uint8Array.from(atob(png), (letter) => letter.charCodeAt());
  const picture = await createImageBitmap(new Blob([bytes]));
  const {width, height} = picture;
  const context = new OffscreenCanvas(width, height).getContext("2d");
  context.drawImage(picture, 0, 0);
  return jsQR(context.getImageData(0, 0, width, height).data, width, height).data;
}"""


def fits(tab):
    assert tab.in_sight("#board .point, #status, #bar button, #whole-page")
    assert tab.page.evaluate("document.documentElement.scrollHeight <= innerHeight")


def test_the_board_alone_fits_and_leaves_what_is_stored_alone(visit):
    tab = visit(viewport=FRAME).play("a1").wait_moves(2).wait("your-turn")
    tab.open("manifest.webmanifest", wait=False)
    before = tab.page.evaluate(STORED)
    assert "a1" in before

    assert not tab.open("?view=board&lang=fil").wait("your-turn").pieces
    tab.play("g7").wait_moves(2).follow("game=d6,f4,d2").wait_moves(3).act("step-back")
    assert tab.pieces == {"d6": "white", "f4": "black"}
    names = tab.page.locator(CONTROLS).evaluate_all(
        "all => all.map((e) => e.dataset.action ?? e.id)"
    )
    assert names == ["step-first", "step-back", "step-forward", "step-last", "whole-page"]
    link = tab.page.evaluate("document.links['whole-page'].href")
    assert link == f"{tab.url}?lang=fil#game=d6,f4,d2"
    fits(tab.play("a1").wait_for("[data-action=main-line]"))
    assert tab.act("main-line").act("step-last").pieces.keys() == {"d6", "f4", "d2"}
    fits(tab.axe())
    fits(tab.resize(PROJECTOR))
    assert tab.page.locator(".coordinates text").first.bounding_box()["height"] > 50

    fits(tab.resize(FRAME).follow("games").wait_address(""))
    assert "ibaba" not in tab.follow("analyse/set-up").wait_for(".set-up").status
    tab.follow(f"puzzles/{puzzle_file.load()[0].id}")
    fits(tab.wait_for('[data-mode="puzzle"]').wait("your-turn").act("hint").settle())
    assert "?view=board&lang=fil#puzzles/" in tab.page.url
    assert tab.open("manifest.webmanifest", wait=False).page.evaluate(STORED) == before


def test_share_gives_a_code_that_scans_and_a_frame_that_opens_on_another_site(visit, site):
    tab = visit("#game=d6,f4,d2").wait_moves(3).act("share-game").act("show-qr-code")
    picture = base64.b64encode(tab.page.locator("dialog .qr-code").screenshot()).decode()
    tab.page.evaluate((NODE_MODULES / "jsqr/dist/jsQR.js").read_text(encoding="utf-8") + ";0")
    assert tab.page.evaluate(DECODE, picture) == f"{tab.url}#game=d6,f4,d2"
    assert tab.in_sight(".qr-code")
    html = tab.act("close").act("embed").page.locator("dialog textarea").last.input_value()

    tab.act("close").act("close").page.evaluate("history.replaceState(null, '', 'x'.repeat(1300))")
    tab.act("share-game").act("show-qr-code").wait_for(".record-news.bad:has-text('too long')")

    outer = Host(site)
    tab.profile.origins.add(outer.origin.removeprefix("http://"))
    tab.page.goto(f"{outer.url}licences.txt")
    outer.stop()
    tab.page.evaluate("html => { document.body.innerHTML = html; }", html)
    frame = tab.page.frame_locator("iframe")
    frame.locator('[data-point="d2"][data-piece="white"]').wait_for()
    assert frame.locator("a:visible").count() == 1
    entries = tab.page.evaluate("history.length")
    tab.page.frames[1].evaluate("morris.go('learn/placing')")
    frame.locator('[data-mode="lesson"]').wait_for()
    assert tab.page.evaluate("history.length") == entries
