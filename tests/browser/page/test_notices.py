"""Notices have room of their own, and end with their cause."""

import re

import pytest

from tests.browser.matches import load
from tests.browser.puzzles import says
from tests.locales import LANGUAGES, PARTS, read_words

PHONE = {"width": 360, "height": 640}
SHORT_PHONE = {"width": 360, "height": 560}
# White has three pieces, and may fly.
FLYING = "WW.W..../BB.B.B../........ w 0 0"
TWO_MILLS = "W.WB..../WWW.B..B/.B...... w 0 0"
MODES = {
    "match": "play",
    "puzzle": "puzzles/00000007050010",
    "lesson": "learn/three-each",
    "drill": "learn/drills/00022028419083",
    "analysis": "analyse&game=d6,f4,b4",
    "review": "analyse/review&game=d6,f4,b4",
}
NOTICE_KEYS = re.compile(
    r"notice\.|error\.|games\.|link\.(broken|unknown)|draw\.(declined|offered)"
    r"|learn\.(storage|save|only)|(drill|openings)\.unknown|puzzle\.nearest"
    r"|analysis\.(full|deleted|promoted|kept|not-kept)|records\.(games\.part|analysis\.damaged)"
)
FAULTS = """() => {
  const nodes = [...document.querySelectorAll(".places, #board, #status, #bar, #notice")];
  const boxes = nodes.map((node) => node.getBoundingClientRect());
  const meet = (a, b) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > 0.5
    && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 0.5;
  return nodes.flatMap((node, index) => {
    const box = boxes[index];
    const faults = {
      "is out of sight": !box.height || box.top < 0 || box.bottom > innerHeight + 0.5,
      "meets another": boxes.some((other) => other !== box && meet(box, other)),
      "is cut": node.matches("#status, #notice") && node.scrollHeight > node.clientHeight + 1,
      "is too small": node.id === "board" && Math.min(box.width, box.height) < 239,
    };
    return Object.keys(faults).filter((key) => faults[key]).map((key) => `${node.id} ${key}`);
  });
}"""


@pytest.fixture
def tab(tab):
    tab.page.set_viewport_size(PHONE)
    return tab


def faults(tab):
    """What keeps the places, the board, the status, the buttons or the notice from being seen."""
    return tab.page.evaluate(FAULTS)


def refuse_draw(tab):
    tab.page.dispatch_event("[data-action=offer-draw]", "click")
    return tab.wait_for("#notice p")


def fail_a_press(tab):
    """Bring a notice in whatever mode has the board."""
    tab.run("""({features: {hints}}) => {
        const {load} = hints;
        hints.load = () => { throw {code: "part-missing"}; };
        document.querySelector("[data-action=menu]").click();
        hints.load = load;
    }""")
    return tab.wait_for("#notice p")


def board_box(tab):
    return tab.page.locator("#board").bounding_box()


def notices_in(language):
    for part in PARTS:
        for key, words in read_words(language, part).items():
            if NOTICE_KEYS.match(key):
                yield key, words if isinstance(words, str) else words["other"]


@pytest.mark.parametrize("mode", MODES)
def test_every_notice_is_in_sight_with_the_status_in_every_language(tab, mode):
    """A notice is as wide in every mode, so outside the match the longest stand for all."""
    tab.follow(MODES[mode]).wait_for(f"[data-mode={mode}]").wait("your-turn")
    for language in LANGUAGES:
        texts = sorted(notices_in(language), key=lambda pair: -len(pair[1]))
        assert len(texts) > 50
        found = fail_a_press(tab.speak(language)).page.evaluate(
            f"""(texts) => texts.flatMap(([key, text]) => {{
                document.querySelector("#notice p").textContent = text;
                return ({FAULTS})().map((fault) => `${{key}}: ${{fault}}`);
            }})""",
            texts if mode == "match" else texts[:5],
        )
        assert not found, language


def test_the_rules_news_hides_no_goal_no_hint_and_no_turn(tab):
    def in_every_language():
        for language in reversed(LANGUAGES):
            assert tab.speak(language).notice
            assert not faults(tab), language
        return tab.speak("en")

    assert says(tab.follow(MODES["puzzle"]), "in 2 moves").notice.count("Both sides have") == 1
    in_every_language().go("play").wait_for("[data-mode=match]")
    says(load(tab, start=FLYING, black=2).act("hint"), "f6")
    in_every_language()
    says(load(tab, "d6-d7xf2 g4-g1", rules="morabaraba", start=TWO_MILLS), "White to move")
    in_every_language()


def test_two_notices_cover_nothing_on_any_screen(tab):
    refuse_draw(load(tab, start=FLYING, black=2)).wait_for("#notice :text('plays on')").speak("de")
    assert tab.page.locator("#notice p").count() == 2
    for width, height in [(320, 568), (360, 640), (640, 360), (640, 480), (768, 1024), (1440, 900)]:
        tab.page.set_viewport_size({"width": width, "height": height})
        assert not faults(tab), (width, height)
        assert tab.in_sight("#bar button, [data-place], [data-point], #notice button")


def test_a_usual_notice_moves_neither_the_board_nor_the_buttons(tab):
    def places():
        return board_box(tab), tab.page.locator("#bar").bounding_box()

    load(tab, "d6 f4", black=2)
    before = places()
    refuse_draw(tab)
    assert places() == before


def test_the_board_keeps_its_size_in_the_middle_of_a_move(tab):
    tab.page.set_viewport_size(SHORT_PHONE)
    before = board_box(load(tab, start=FLYING, black=2).tap("a7"))
    refuse_draw(tab).wait_for("#notice :text('plays on')").page.evaluate("scrollTo(0, 0)")
    assert board_box(tab) == before
    tab.page.keyboard.press("Escape")
    assert not faults(tab)

    smaller = board_box(tab.tap("d7"))
    assert smaller["width"] < before["width"]
    tab.page.locator("#notice button").first.click()
    assert board_box(tab) == smaller


def test_the_computer_plays_on_only_until_the_game_ends(tab):
    load(tab, "d6 f4", black=2).act("offer-draw").wait_for("#notice :text('plays on')")
    assert not faults(tab)
    says(tab.act("resign").act("confirm"), "You resigned.")
    assert (tab.notice, tab.in_sight("#status")) == ("", True)
    assert not tab.act("undo").wait("your-turn").notice


def test_the_news_of_flying_leaves_with_its_position(tab):
    assert "may now fly" in load(tab, start=FLYING, black=2).notice
    assert not tab.go("learn").wait_for(".boardless").notice
    assert "may now fly" in tab.go("play").wait("your-turn").notice
    assert not tab.act("resign").act("confirm").wait("over").notice
