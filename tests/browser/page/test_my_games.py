"""My games: what is kept, and that nothing is lost when storage goes wrong."""

import json

from morris.records import read_records
from tests.browser.matches import load, saved
from tests.browser.records import (
    archive_text,
    downloaded,
    fill_storage,
    kept,
    listed,
    my_games,
    news,
    on_side_board,
    resigned,
    sample,
    tallies,
    wait_kept,
)
from tests.records.examples import WON, moves_of


def resign(tab, moves="d6 f4", **fields):
    return load(tab, moves, black=2, **fields).act("resign").act("confirm").wait("over")


def wait_notice(tab, part):
    tab.page.locator("#notice", has_text=part).wait_for()
    return tab


def test_finished_games_are_kept_counted_reopened_and_deleted(phone):
    tab = phone
    wait_kept(load(tab, WON[:-1], black=3).play(WON[-1]), 1)
    wait_kept(resign(tab), 2)
    tab.act("undo").play("b4").wait_moves(4).act("resign").act("confirm").wait("over")
    wait_kept(load(tab, WON[:-1]).play(WON[-1]), 3)
    wait_kept(resign(tab, given=1), 4)

    my_games(tab).axe()
    titles = ["Lost to level 2", "Two players: White won", "Lost to level 2", "Won against level 3"]
    assert listed(tab) == titles
    assert tallies(tab) == {2: [0, 0, 1], 3: [1, 0, 0]}
    assert "4 of at most 500 games" in tab.page.text_content("dialog")
    exported = list(read_records(downloaded(tab, "export-games")))
    assert [len(moves_of(record)) for record in exported] == [2, len(WON), 4, len(WON)]
    assert [record.result for record in exported] == ["0-1", "1-0", "0-1", "1-0"]

    tab.act("delete-kept").act("cancel")
    tab.page.locator("[data-action=delete-kept]").first.click()
    wait_kept(tab.act("confirm"), 3)
    assert tab.page.evaluate("document.activeElement.dataset.action") == "open-kept"
    assert listed(tab.reload().wait_for("[data-action=back-up]")) == titles[1:]

    assert on_side_board(tab.act("open-kept"), len(WON)).moves == WON
    assert "You won" in tab.status
    tab.act("review").wait_for("#moves b").go("play")

    wait_kept(resign(tab), 4)
    wait_kept(tab.act("delete-game").act("confirm"), 3)
    wait_kept(my_games(tab).act("delete-games").act("confirm"), 0)


def test_format_1_opens_whole_and_follows_another_tab(visit):
    text = sample("games.v1.json")
    games = json.loads(text)["value"]["games"]
    tab = my_games(visit("?lang=fil", storage={"games": text}))
    assert listed(tab) == [
        "Tabla sa antas 1",
        "Talo sa antas 7",
        "Dalawahan: panalo ang Puti",
        "Panalo sa antas 3",
    ]
    assert tallies(tab.axe()) == {3: [1, 0, 0], 7: [0, 0, 1]}
    exported = read_records(downloaded(tab, "export-games"))
    assert [moves_of(record) for record in exported] == [game["moves"] for game in games]
    assert tab.stored("games") == text

    other = tab.another()
    wait_kept(load(other, "d6").act("resign").act("confirm"), 5)
    tab.until("document.querySelectorAll('.record-list li').length === 5")
    assert kept(tab)[1:] == games


def test_a_full_archive_or_storage_drops_nothing_and_lets_the_match_save(visit):
    games = [resigned(number) for number in reversed(range(500))]
    tab = visit(storage={"games": archive_text(games)})
    wait_notice(resign(tab, "a1 g7"), "not added to My games. It is full, at 500 games")
    assert (kept(tab), saved(tab)["ending"]["result"]) == (games, "0-1")

    tab.act("see-games").wait_for("dialog").act("more-games")
    tab.until("document.querySelectorAll('[data-kept-game]').length === 20")
    tab.act("delete-kept").act("confirm").until("document.querySelectorAll('dialog').length === 1")
    assert (len(kept(tab)), kept(tab)[0]["moves"]) == (500, ["a1", "g7"])

    fill_storage(tab.act("close").store("games", archive_text(games[:2])), spare=20_000)
    wait_notice(resign(tab, "b2 f6"), "storage is nearly full")
    assert (kept(tab), saved(tab)["ending"]["result"]) == (games[:2], "0-1")


def test_a_damaged_archive_is_recovered_and_a_newer_one_left_untouched(visit):
    games = [resigned(3), resigned(2, ["d6", "f4", "d6", "a1"]), resigned(1)]
    cut_short = archive_text(games)[:-40]
    tab = wait_notice(visit(storage={"games": cut_short}), "2 games were recovered")
    assert kept(tab) == games[:2]
    assert downloaded(tab.act("see-games"), "save-damaged-games") == cut_short

    assert len(list(read_records(downloaded(tab, "export-games")))) == 1
    news(tab, "1 damaged game was left out")
    on_side_board(tab.act("open-kept"), 2)
    assert "damaged at turn 3" in tab.notice

    wait_kept(my_games(tab).act("delete-kept").act("confirm"), 1)
    aside = tab.stored("games.aside.1")
    assert [game["id"] in aside for game in games] == [True, False, True]

    newer = archive_text([{"shape": "unknown"}], version=99)
    wait_notice(resign(tab.act("close").go("play").store("games", newer)), "from a newer version")
    assert "left untouched" in my_games(tab).page.text_content("dialog .warning")
    assert tab.stored("games") == newer


def test_without_storage_games_last_for_the_visit_and_can_be_backed_up(visit):
    blocked = """Object.defineProperty(window, "localStorage", {
        get() { throw new DOMException("Denied", "SecurityError"); },
    })"""
    tab = visit(script=blocked).play("d6").wait_moves(2).act("resign").act("confirm").wait("over")
    assert listed(my_games(tab)) == ["Lost to level 2"]
    assert "only until you leave" in tab.page.text_content("dialog .warning")
    assert len(json.loads(downloaded(tab, "back-up"))["games"]) == 1
