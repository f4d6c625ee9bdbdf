"""Opening a record, sharing a game, and setting up a position."""

import pytest

from morris.records.limits import LARGEST_FILE
from tests.browser.matches import load, saved
from tests.browser.records import PHONE, downloaded, drop, news, on_side_board, paste, pick
from tests.records.examples import NUMBERED, OPENING, moves_of, only

MARKUP = "<img src=x onerror=alert(1)>"
LONGER = "a1 {a game that needs a longer part of the file} *\n"
NAMED = f'[Event "<b>Club</b>"]\n[White "{MARKUP}"]\n{NUMBERED}{{<i>well</i>}} 0-1'


def test_a_pasted_game_opens_beside_my_own(tab):
    load(tab, "a1 g7")
    mine = tab.stored("match")

    on_side_board(paste(tab, NAMED), 6).axe()
    assert tab.moves == OPENING
    assert "White resigned" in tab.status
    assert tab.page.text_content(".seat.near .name") == MARKUP
    assert tab.page.locator("#panel p:visible").all_inner_texts() == ["<i>well</i>", "<b>Club</b>"]
    tab.act("step-back")
    assert tab.page.text_content(".move-comment") == ""

    paste(tab, "1. d6 f4\n2. b6 d4\n3. a1")
    assert news(tab, "Line") == "Line 2, turn 4 (d4): The board has no point “d4”."
    assert tab.page.evaluate("String(getSelection())") == "2. b6 d4"
    on_side_board(tab.axe().act("open-so-far"), 3)

    paste(tab, "1. e4 e5 2. Nf3 Nc6")
    assert "chess" in news(tab, "another game")
    news(paste(tab, "Hello"), "no moves and no position")
    assert not tab.page.locator("[data-action=open-so-far]").count()

    on_side_board(paste(tab, "*O*@***@/O*@*****/**@***OO b m s 4 0 4 0 0 0"), 0)
    assert (len(tab.pieces), tab.pieces["a7"]) == (8, "white")
    on_side_board(paste(tab, "1. 5 14\n14 was <b>bad</b>"), 2)
    assert "Line 2: The text “14 was <b>bad</b>” was left out." in tab.notice
    on_side_board(paste(tab, "1. d6 f4\n2. b4\nwow\nnice\nok\na1 a4"), 3)
    assert "And 1 more" in tab.notice
    assert "“a1 a4”" in tab.act("warnings").axe().page.inner_text("dialog")
    tab.act("close")

    news(paste(tab, "a7 d7 b6 d6 c5xd7"), "no diagonals")
    offered = tab.axe().page.locator(".record-found button").all_inner_texts()
    assert offered[1:] == ["Open as Twelve Men's Morris", "Open as Morabaraba"]
    assert on_side_board(tab.act("open-as-morabaraba"), 5).moves[-1] == "c5xd7"

    paste(tab, "d6 f4 *\nb2 a3 c3 (b1) {hm} *").wait_for("h2:has-text('There are 2 games')")
    on_side_board(tab.act("open-as-three"), 3)
    assert tab.pieces == {"b2": "white", "a3": "black", "c3": "white"}
    pgn = downloaded(tab.act("share-game"), "download-pgn")
    assert pgn.endswith('[Rules "three"]\n\n1. b2 a3\n2. c3 {hm} (2. b1) *\n')
    assert tab.page.input_value("dialog input").endswith("#game=b2,a3,c3&rules=three")
    tab.act("close")

    assert tab.go("play").moves == ["a1", "g7"]
    assert tab.stored("match") == mine


@pytest.mark.as_built
def test_files_are_picked_or_dropped_in_filipino_and_offline(visit, host):
    tab = visit("?lang=fil", viewport=PHONE, service_workers="allow").wait_offline()
    host.stop()
    tab.reload()

    for encoding in ("utf-8-sig", "utf-16", "utf-16-be", "utf-32", "cp1252"):
        data = f'[White "Ni\xf1o \u2013 {encoding}"]\r\n1. d6 f4'.encode(encoding)
        on_side_board(pick(tab.act("open-game"), "pick-record", data), 2)
        assert tab.page.text_content(".seat.near .name") == f"Ni\xf1o \u2013 {encoding}"

    news(pick(tab.act("open-game"), "pick-record", b" " * (LARGEST_FILE + 1)), "Hanggang 2 MB")
    news(pick(tab, "pick-record", b"\x89PNG\0\0\0\r d6"), "Hindi iyon plain text")
    news(drop(tab, "d6", "f4"), "Isang file lang")

    drop(tab, "d6 d6 *\n" + "f4 {😀} *\n" * 49 + LONGER * 50 + NUMBERED)
    tab.wait_for("h2:has-text('unang 50 laro')")
    first = tab.page.locator(".record-list li").first.text_content()
    assert "Linya 1, tira 2 (d6): May laman na" in first
    tab.axe().act("more-games").wait_for("h2:has-text('unang 100 laro')")
    tab.act("more-games").wait_for("h2:has-text('May 101 laro')")
    tab.page.keyboard.press("Enter")
    assert on_side_board(tab, 6).moves == OPENING
    assert "Result" in downloaded(tab.act("share-game"), "download-pgn")
    host.start()


def test_a_game_is_shared_as_a_link_and_as_pgn(visit):
    sheet = "navigator.share = async (shared) => { window.shared = shared }"
    tab = visit("?lang=en", script=sheet, permissions=["clipboard-read", "clipboard-write"])
    start = "W.W.W.W./......../B.B.B.B. b 0 0"
    load(tab, "c5-d5 a7-d7", rules="no-flying", start=start, white=3)

    news(tab.act("share-game").wait_for("dialog input").act("copy-link"), "Copied")
    link = tab.axe().page.evaluate("navigator.clipboard.readText()")
    assert link == f"{tab.url}#game=c5-d5,a7-d7&rules=no-flying&from={start.replace(' ', '%20')}"
    assert tab.act("send-link").page.evaluate("shared.url") == link

    pgn = downloaded(tab, "download-pgn")
    record = only(pgn)
    assert (moves_of(record), record.game.rules.flying) == (["c5-d5", "a7-d7"], False)
    assert (record.tags["White"], record.tags["Black"]) == ("AI (level 3)", "Human")
    news(tab.act("copy-pgn"), "Copied")
    assert tab.page.evaluate("navigator.clipboard.readText()").splitlines() == pgn.splitlines()

    pieces = tab.act("close").pieces
    tab.page.goto(link.replace("#", "?lang=en#"))
    assert on_side_board(tab, 2).pieces == pieces

    on_side_board(paste(tab, NAMED), 6)
    again = only(downloaded(tab.act("share-game"), "download-pgn"))
    assert (again.tags["White"], again.comments) == (MARKUP, {6: "<i>well</i>"})
    assert again.result == "0-1"


def test_a_position_is_set_up_then_analysed_and_played(phone):
    tab = load(phone, "a1 g7")
    mine = tab.stored("match")

    def verdict(part):
        tab.page.locator(".set-up .record-news", has_text=part).wait_for()

    tab.act("set-up")
    verdict("A game can start")
    assert tab.pieces == {"a1": "white", "g7": "black"}
    assert tab.act("clear-board").pieces == {}
    tab.tap("a7", "d7", "a4", *["g7", "a1", "b4"] * 2, *["c3"] * 3).act("play-position")
    tab.wait_for("dialog").act("close")

    tab.point("d6").focus()
    for _ in range(2):
        tab.page.keyboard.press("Enter")
    assert tab.page.locator("#announcer p").last.text_content() == "d6, black piece"

    tab.page.select_option("[name=black-hand]", "1")
    verdict("can't leave White 0 in hand and Black 1")
    tab.act("play-position").wait_for("#status :text('Taking turns')").axe()
    tab.page.select_option("[name=black-hand]", "0")
    tab.page.click(".set-up details:not(.variants) summary")
    tab.page.check("[value=no-flying]")
    verdict("White is to move, but is blocked")
    tab.page.check("[name=turn][value=black]")
    verdict("A game can start")

    tab.act("analyse-position").wait_for("#title:text('Analyse')").play("a1-d1").wait_moves(1)
    assert tab.stored("match") == mine

    tab.page.keyboard.press("ArrowLeft")
    tab.act("set-up").wait_for(".set-up").act("play-position")
    tab.wait_for("dialog").act("start-game").wait("your-turn")
    match = saved(tab)
    assert (match["start"], match["rules"]) == ("WWB...BW/.B.....B/........ b 0 0", "no-flying")
    assert (match["players"]["black"], match["moves"]) == ("person", [])
