"""The review of many games, what it says to work on, and the practice of an analysis."""

import json

from tests.browser.page.test_coach import says
from tests.browser.records import archive_text, downloaded, my_games, news, pick, resigned, sample
from tests.strategies import RULE_CASES

IMPORTED = {"players": {"white": "person", "black": "other"}, "imported": {"tags": {}}}
# White walks into a trap that the book knows, and the games differ after it.
REPLIES = ["d5", "a1", "a4", "a7", "b2", "b4", "b6", "c3", "c4", "c5"]
GAMES = [resigned(number, ["d6", "f4", "d7", at]) | IMPORTED for number, at in enumerate(REPLIES)]
# Returns the requests in the order of their progress, until the last that a player waits for.
ORDER = """async ({python}) => {
    const order = [];
    const ask = (op, fields, options) =>
        python.request(op, fields, {...options, onProgress: () => order.push(op)});
    const game = {moves: ["d6", "f4", "b4", "d2", "a1", "g7"]};
    const stop = new AbortController();
    const review = ask("coach.review", {game});
    ask("work_on.mistakes", {game}, {givesWay: true, signal: stop.signal}).catch(() => {});
    await review;
    stop.abort();
    return order;
}"""


def stored(tab, name):
    return json.loads(tab.stored(name))["value"]


def counts(tab, text):
    return tab.wait_for(f".review-all :text('{text}')")


def test_all_games_are_reviewed_once_and_lead_to_lessons_and_positions(phone, hasty_coach):
    tab = phone.hand_over("games", archive_text(GAMES, 3))
    tab.follow(f"analyse/review&game={','.join(GAMES[0]['moves'])}&result=0-1")
    tab.wait_for(".review-summary :text('d7')").axe()
    assert tab.in_sight("#board, #bar button, .review-summary, .review summary")
    assert "d7" in [moment["move"] for moment in stored(tab, "learning")["moments"]]

    counts(tab.follow("games/work-on"), "1 of 10").wait_for(".topics :text('9 more')")
    counts(tab.act("review-all"), "10 of 10").wait_for("[data-topic=placing] table").axe()
    assert not stored(tab, "summaries")["isReviewing"]
    assert not tab.page.locator("[data-action=review-all]").count()
    assert tab.in_sight(".topics section:first-child a")

    tab.click(tab.page.locator("[data-topic=placing] a").first).wait_for("[data-mode=lesson]")
    tab.back().click(tab.page.locator("[data-topic=placing] a").last)
    says(tab, "White played d7 here").wait_address("#games/work-on/placing")
    says(tab.play("b4"), "Right!")

    backup, reviewed = downloaded(my_games(tab), "back-up"), stored(tab, "summaries")
    tab.run("({archive}) => archive.delete(archive.games())")
    assert (stored(tab, "summaries")["games"], stored(tab, "learning")["moments"]) == ({}, [])
    news(pick(tab, "restore", backup), "10 games were added")
    assert stored(tab, "learning")["moments"]
    assert stored(tab, "summaries") == reviewed

    tab.run("({archive}, games) => archive.delete(games)", GAMES[:1])
    assert (len(stored(tab, "summaries")["games"]), stored(tab, "learning")["moments"]) == (9, [])
    tab.follow("games/work-on/allows-mill").wait_address("#games/work-on")
    counts(tab, "9 of 9").wait_for(".topics :text('1 more')")


def test_work_that_gives_way_gets_no_slice_while_another_request_is_in_hand(tab, hasty_coach):
    assert set(tab.run(ORDER)) == {"coach.review"}


def test_review_all_goes_on_after_a_reload_and_ends_with_stop_or_an_erase(visit):
    moves = max((case["moves"] for case in RULE_CASES if "rules" not in case), key=len)
    games = archive_text([resigned(10, moves), *GAMES], 3)
    tab = visit(
        "#games/work-on", storage={"games": games, "summaries": sample("summaries.v1.json")}
    )
    counts(tab, "10 of 11").wait_for("[data-topic=placing]").act("review-all").reload()
    counts(tab, "You can play meanwhile").until(
        "document.querySelector('.work-on progress').value > 10 / 11"
    )
    tab.go("play").play("d6").wait_moves(2).back().act("review-all").wait_for(":text('Review all')")
    assert not stored(tab, "summaries")["isReviewing"]
    counts(tab.act("review-all"), "meanwhile").act("settings").act("erase").act("confirm")
    tab.wait_for("#status:has-text('erased')").follow("games/work-on")
    assert counts(tab, "no game").settle().stored("summaries") is None


def test_a_kept_analysis_is_practised(phone):
    tab = phone.follow("analyse").wait_for("[data-mode=analysis]")
    tab.play("d6").play("f4").play("b4").act("step-back").act("step-back").play("g7").play("f4")
    says(tab.act("practise-analysis"), "You play White Find the move").axe()
    says(tab.play("a1"), "Not a1").play("d6").wait_moves(2)
    says(tab.play("b4"), "This line ends here").act("next-line").wait_moves(0)
    tab.play("d6").wait_moves(2).go("play").back().wait_for("[data-mode=repertoire]")
    says(tab.play("f4"), "You have answered every reply")
    address = tab.page.evaluate("location.hash")
    tab.act("analyse").wait_for("[data-mode=analysis] [data-move=b4]")
    tab.store("analyses", "").follow(address).wait_for("#notice :text('not kept on this device')")


def test_imported_games_that_await_a_name_are_mentioned(tab):
    strangers = {"players": {"white": "other", "black": "other"}}
    tab.store("games", archive_text([GAMES[0] | strangers])).follow("games/work-on")
    tab.wait_for(".work-on :text('which name is yours'):visible")
