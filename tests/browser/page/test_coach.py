"""Hints, the warning, the review and the analysis, on the built page."""

import json
import re
from urllib.parse import quote

from playwright.sync_api import expect

from tests.browser.matches import load, marked, saved
from tests.browser.tab import PATIENCE_MS
from tests.coach.examples import DAWDLING, LOSING_MILL, THREAT, THREES, THROWN_AWAY, TWO_MILLS
from tests.strategies import RULE_CASES

PHONE = {"width": 320, "height": 568}
WINS = "(a7-g4|e4-g7|e4-a1)"
MOVE_THEN_MENU = """({typeMove, python}, move) => {
  const {request} = python;
  python.request = (...all) => {
    python.request = request;
    return python.request(...all).finally(() => (window.checked = true));
  };
  typeMove(move);
  return document.querySelector("[data-action=menu]").onclick();
}"""
HINT_ARROW = "hint:not(:has([stroke-dasharray]))"


def says(tab, pattern):
    expect(tab.page.locator("#status")).to_contain_text(re.compile(pattern), timeout=PATIENCE_MS)
    assert tab.page.evaluate(
        "(({scrollHeight, clientHeight}) => scrollHeight <= clientHeight + 1)"
        "(document.querySelector('#status'))"
    ), f"too long for the status line: {tab.status}"
    return tab


def advice(tab, kind):
    return tab.page.locator(f"#board .advice .{kind}").count()


def unfold(tab):
    return tab.click(tab.page.locator(".review details:not([open]) summary"))


def test_hints_and_the_warning(tab, hasty_coach):
    load(tab.resize(PHONE), THREAT)
    says(tab.act("hint"), "Black threatens a mill on f2").axe()
    assert advice(tab, "hint") == 1
    says(tab.act("hint"), r"Try [a-g]\d\. It ").act("hint-lesson").wait_address("#learn/blocking")
    tab.back().wait_address("")

    # The warning is off at first, and a hint ends with its position.
    tab.play("c5").wait_moves(5)
    assert advice(tab, "hint") == 0
    assert saved(tab)["helped"]

    load(tab, "a7 b2 d7 d2").tap("g7").wait("remove")
    says(tab.act("hint"), r"Try g7x[bd]2\. It closes a mill")

    load(tab, start=THREES)
    says(tab.act("hint"), "White has a forced win")
    says(tab.act("switch-language"), "May siguradong panalo rito ang Puti")
    says(tab.act("hint"), f"Subukan ang {WINS}. Panalo ito sa loob ng 2 tira")
    tab.act("switch-language")

    tab.act("settings").page.get_by_label("Warn me").check()
    load(tab.act("close"), THREAT).play("c5").wait_for("dialog[open]").axe()
    assert "lets Black close a mill on f2" in tab.page.inner_text("dialog")
    assert advice(tab, "bad") == 1
    board, dialog = (tab.page.locator(name).bounding_box() for name in ("#board", "dialog"))
    assert board["y"] + board["height"] <= dialog["y"]
    upright = tab.page.viewport_size
    tab.page.set_viewport_size({"width": 740, "height": 360})
    tab.until("""document.querySelector("dialog").offsetLeft >=
        document.querySelector("#board").getBoundingClientRect().right""")
    tab.page.set_viewport_size(upright)
    tab.act("take-back").wait("your-turn")
    assert ("c5" in tab.pieces, advice(tab, "bad")) == (False, 0)
    assert (saved(tab)["moves"], saved(tab)["helped"]) == (THREAT.split(), True)

    # It waits for a dialog that opened while the move was being checked.
    load(tab, THREAT).run(MOVE_THEN_MENU, "c5")
    tab.wait_for("dialog.menu").until("window.checked")
    assert tab.page.locator("dialog").count() == 1
    tab.act("close").wait_for("[data-action=play-anyway]").act("play-anyway").wait_moves(5)
    assert not saved(tab).get("helped")

    load(tab, start=THREES).play("a7-g4").wait_moves(1)

    # The best removal can't save a mill that loses, and asking for it silences no warning.
    load(tab, start=LOSING_MILL).tap("f4", "f6").wait("remove")
    says(tab.act("hint"), "a better move than this mill")
    tab.tap(min(marked(tab, "removable"))).wait_for("dialog[open]")


def test_a_lost_game_is_reviewed_tried_again_and_played_on(tab, hasty_coach):
    load(tab.resize(PHONE), THROWN_AWAY, start=THREES, black=2)
    kept = tab.stored("match")
    says(tab.wait("over").act("review"), r"Turning point: a7-d7 It misses [^.]*\.$").axe()
    assert tab.in_sight("#board, #status, #bar button")
    unfold(tab).axe()
    assert "Proven: White had a win" in tab.page.inner_text(".review")
    assert not advice(tab, HINT_ARROW)
    assert not re.search(WINS, tab.page.inner_text(".review"))
    assert tab.page.get_attribute("[data-move=a7-d7] b", "aria-label") == "Mistake"

    tab.act("share-game").wait_for("dialog textarea")
    pgn = tab.page.locator("dialog textarea").evaluate_all("all => all.map((one) => one.value)")
    assert re.search(
        rf"a7-d7\?\? {{It misses [^}}]*}}\s\(1\. {WINS}", " ".join(" ".join(pgn).split())
    )
    tab.act("close")

    says(tab.act("review-better"), f"Instead of a7-d7: {WINS} It wins within 2 moves")
    says(tab.act("step-forward").act("step-forward"), "The line ends here")
    assert len(tab.pieces) == 5

    says(tab.act("review-to-review"), f"Turning point.* Better was {WINS}")
    assert advice(tab, HINT_ARROW) == 1
    says(tab.act("review-retry"), "White played a7-d7 here").axe()
    says(tab.play("a7-d7"), "That is the move from the game")
    says(tab.play("a7-b6"), "Not a7-b6")
    says(tab.play("a7-f4"), "Right!")
    assert tab.stored("match") == kept

    tab.act("play-on").page.check("[name=level][value='5']", force=True)
    assert "Your side (Black is to move)" in tab.page.inner_text("dialog")
    tab.act("start-game").wait("your-turn")
    assert saved(tab)["moves"][0] == "a7-f4"
    assert saved(tab)["players"] == {"white": "person", "black": 5}

    load(tab, DAWDLING, start=TWO_MILLS, rules="repetition-2").wait("over")
    says(tab.act("review"), "A win slipped away: b4-b6 .* repeated it into a draw")
    tab.act("analyse").wait_for("[data-mode=analysis] #moves button:has-text('x')")


def test_a_moment_is_explained_and_returns_until_it_is_solved(phone, hasty_coach):
    tab = phone
    load(tab, f"{THREAT} c5 f2xe4", black=2).act("review-game")
    moment = "c5 It lets Black close a mill on f2.$"
    says(tab, moment)
    assert advice(tab, "bad") == 1
    shown = tab.page.locator(":is(#bar, .review) :is(button, a, input):visible")
    assert shown.all_text_contents() == ["Back", "Try again", "Forward"]
    assert tab.in_sight("#board, #bar button, .review summary")
    unfold(tab).until("scrollY > 0")
    assert tab.in_sight("[data-point], .review-moments button")
    assert "The better move leaves Black no mill" in tab.page.inner_text(".review-details")
    assert "threatens" not in tab.page.inner_text(".review-details")
    assert tab.run("({match}) => match.saved.helped")

    tab.click(tab.page.locator(".lesson-link")).wait_address("#learn/blocking")
    says(tab.back(), moment).act("review-retry")
    says(says(tab, "White played c5").back(), moment)
    says(tab.act("review-line-played"), "After c5: … [a-g]")
    shown = tab.status
    tab.reload().wait_for("[data-action=review-moment]")
    assert tab.status == shown
    says(tab.act("review-to-review"), moment)
    says(unfold(tab).act("review-other-side").act("review-praise"), "Well played: .* It ")
    tab.page.go_forward()
    says(tab, "White played c5").act("review-to-review")
    tab.page.set_viewport_size({"width": 1440, "height": 900})
    assert tab.page.locator("#moves").bounding_box()["height"] >= 8 * 30

    def moments():
        return json.loads(tab.stored("learning"))["value"]["moments"]

    learning = json.loads(tab.stored("learning"))
    (own,) = [each for each in moments() if each["move"] == "c5"]
    assert all(" w " in each["position"] for each in moments())
    learning["value"]["moments"] = [own | {"id": "damaged", "position": "?"}, own]
    tab.hand_over("learning", json.dumps(learning)).follow("learn/moments")
    says(tab, "A piece given away White played c5 here").axe()
    says(tab.play("c3"), "Not c3 It lets Black close a mill on f2")
    says(tab.act("review-answer"), "Better was f2. It blocks a mill")
    assert [each["solved"] for each in moments()] == [True, False]
    says(tab.act("continue"), "White played c5 here")
    says(tab.play("f2"), "Right!").act("continue").wait_for(".boardless :text('All solved')").axe()
    assert all(each["solved"] for each in moments())


def test_a_related_game_is_coached_without_the_lessons_of_nine(tab):
    load(tab.resize(PHONE), "a1 b2 c3 a3", rules="three", black=2)
    says(tab.act("hint"), "Black threatens a mill on c1")
    says(tab.act("hint"), r"Try c1\. ")
    assert not tab.page.locator("[data-action=hint-lesson]").count()

    load(tab, "a1 b2 c3 a3 b1 c1", rules="three", black=2).wait("over").act("review")
    says(tab, "b1 It lets Black win at once, on c1")
    assert not tab.page.locator(".lesson-link").count()
    says(tab.act("review-retry"), "White played b1 here")
    says(tab.play("c2"), "Not c2")
    says(tab.play("c1"), "Right!")
    assert not (tab.stored("learning") or "").count("allows-win")

    # With no player and no loser, the review is of the side whose move decided the game.
    tab.follow("analyse/review&game=a3,c2&rules=three")
    unfold(says(tab, "Turning point: c2"))
    assert tab.page.inner_text("[data-action=review-other-side]") == "Show White's moments"
    assert "c2" in tab.page.inner_text("[data-action=review-moment]")


def test_a_loss_without_a_mistake_does_not_lead_with_praise_of_the_winner(tab):
    lost = "...WW.../.B....B./...W..B. b 0 0"
    tab.follow(f"analyse/review&game=d6-f4,e4-g7xf4&from={quote(lost)}")
    says(tab, "found no move that changed the result")
    says(unfold(tab).act("review-other-side").act("review-praise"), "Well played")


def test_a_linked_game_is_reviewed_by_keyboard_in_filipino(visit):
    link = f"#game={THROWN_AWAY.replace(' ', ',')}&from={quote(THREES)}"
    tab = visit(f"?lang=fil{link}", viewport=PHONE, color_scheme="dark")
    keys = tab.page.keyboard
    tab.page.press("[data-action=review]", "Enter")
    says(tab, "Dito nagbago ang laro: a7-d7 Pinalampas").axe()

    tab.page.press(".review summary", "Enter")
    graph = tab.page.get_by_role("slider", name="Sino ang lamang")
    graph.focus()
    keys.press("End")
    says(tab, "d6-b4xa7")
    assert graph.get_attribute("aria-valuetext") == "d6-b4xa7. Pinakamahusay. Lamang ang Itim."
    tab.page.press("[data-action=review-moment]", "Enter")
    says(tab, "a7-d7")
    tab.page.press("[data-action=review-retry]", "Enter")
    tab.page.press("[data-action=review-answer]", "Enter")
    says(tab, f"Mas mabuti ang {WINS}")
    assert tab.page.evaluate("document.activeElement !== document.body")
    assert not tab.stored("learning"), "A stranger's game left moments to practise."

    # A move of the player's own leaves the game, and the computer gives its view.
    tab.act("review-to-review").act("step-back").play("e4-a1")
    says(tab, "Tira ng Itim: .* Kayang manalo ng Puti. Sigurado iyon")


def test_a_review_shows_its_progress_and_can_be_stopped(tab):
    moves = max((case["moves"] for case in RULE_CASES if "rules" not in case), key=len)
    load(tab, moves)
    tab.wait("over").act("review").wait_for(".review-graph .curve").act("review-stop")
    assert 0 < tab.page.evaluate("document.querySelector('.review progress').value") < 1
    assert "Review this game" in tab.page.inner_text("#bar")
    assert "no verdict yet" in tab.act("step-first").act("step-forward").status
    tab.axe().act("review-game").wait_for("[data-action=review-stop]")

    load(tab.go("play"), black=2).play("d6").wait_moves(2)
    assert not tab.notice


def test_a_link_to_a_retry_keeps_its_address_while_the_game_is_reviewed(tab):
    seen = tab.run("""async ({stage, go}) => {
        const addresses = new Set();
        const note = () => addresses.add(stage.address);
        stage.addEventListener("refresh", note);
        await go("analyse/review&retry=1&game=a2,b2&rules=three");
        stage.removeEventListener("refresh", note);
        return [...addresses];
    }""")
    says(tab, "White played a2 here")
    assert {"retry=1" in address for address in seen} == {True}


def test_tried_moves_are_returned_to_and_analysed_where_they_stand(phone, hasty_coach):
    tab = says(phone.follow("analyse/review&game=d6,f4,d7"), "d7").wait_for("#bar .primary")
    tab.play("g7").go("play").wait_address("").go("analyse").wait_for("[data-mode=review]")
    assert tab.wait_for("#moves [data-move=g7]").moves == ["d6", "f4", "d7", "g7"]
    tab.act("step-back").act("analyse").wait_for("[data-mode=analysis]").settle()
    assert (tab.moves[-1], list(tab.pieces)) == ("g7", ["d7", "d6", "f4"])

    comment = tab.page.inner_text("#moves .comment")
    tab.act("main-line").act("review").wait_for("[data-action=review-retry]").speak("fil")
    assert "d7??" in tab.page.locator("#moves li.white button").all_inner_texts()
    tab.act("analyse").wait_for("[data-mode=analysis]")
    assert tab.page.inner_text("#moves .comment") == comment


def test_the_review_of_a_loss_on_time_names_the_clock(phone, hasty_coach):
    says(phone.follow("analyse/review&game=d6,f4&result=0-1&reason=time"), "White ran out of time")
    assert "found no move that changed the result" in phone.status
