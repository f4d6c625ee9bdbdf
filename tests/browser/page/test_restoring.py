"""Backups as they come back: cut short, overlarge, from another device or another release."""

import json

from tests.browser.matches import SLIDING, load, match_text, saved
from tests.browser.records import (
    archive_text,
    backup_text,
    kept,
    listed,
    my_games,
    news,
    on_side_board,
    pick,
    resigned,
    sample,
)


def restore(tab, text):
    return news(pick(my_games(tab), "restore", text), "added")


def test_an_indented_backup_that_is_cut_short_gives_all_that_is_whole(tab):
    backup = json.loads(sample("backup.v1.json"))
    assert "cut short" in restore(tab, json.dumps(backup, indent=2)[:-200])
    assert kept(tab) == backup["games"][:-1]
    assert saved(tab)["id"] == backup["match"]["id"]


def test_an_older_backup_keeps_both_a_resignation_and_the_game_that_went_on(tab):
    match = json.loads(match_text("d6 f4 b4 d2", black=2, id="game-1"))
    assert "is now your game" in restore(tab, backup_text([resigned(1)], match=match))
    assert (kept(tab), saved(tab)["moves"]) == ([resigned(1)], match["moves"])


def test_a_set_up_game_without_a_move_is_not_replaced_unasked(tab):
    report = restore(load(tab, start=SLIDING), backup_text([], match=json.loads(match_text("d6"))))
    assert "also holds a game in progress" in report
    assert saved(tab)["start"] == SLIDING


def test_no_more_games_are_checked_than_can_be_kept(tab):
    tab.store("games", archive_text([resigned(number) for number in range(380)]))
    # The oldest is illegal, which only a check would find.
    games = [resigned(400, ["d6", "d6"]), *map(resigned, range(401, 3401))]
    my_games(tab).page.evaluate("""() => {
        const line = document.querySelector("h3 ~ .record-news");
        window.lines = [];
        new MutationObserver(() => lines.push(line.textContent)).observe(line, {childList: true});
    }""")
    report = news(pick(tab, "restore", backup_text(games)), "added")
    assert report.startswith("120 games were added. 2881 could not be added")
    assert kept(tab)[:120] == games[:-121:-1]
    assert "Restoring: 50 of 120 games…" in tab.page.evaluate("lines")


def test_a_level_that_this_release_lacks_is_shown_by_its_number(tab):
    restore(tab, backup_text([resigned(1) | {"players": {"white": "person", "black": 9}}]))
    assert listed(tab) == ["Lost to level 9"]
    assert tab.page.inner_text(".tallies tbody th") == "9"
    assert tab.page.get_attribute("[data-kept-game]", "data-turns") == "2"
    assert on_side_board(tab.act("open-kept"), 2).page.inner_text(".seat.far .name") == "Level 9"
