"""The backup file: out of one browser and into another."""

import json

from tests.browser.matches import load, saved
from tests.browser.records import (
    archive_text,
    backup_text,
    downloaded,
    drop,
    fill_storage,
    kept,
    my_games,
    news,
    pick,
    resigned,
    sample,
    tallies,
)
from tests.records.examples import NUMBERED


def test_format_1_restores_whole_and_merges_without_doubles(visit):
    text = sample("backup.v1.json")
    backup = json.loads(text)
    tab = my_games(visit(storage={"games": archive_text([resigned(1)])}))

    report = news(pick(tab, "restore", text), "added")
    assert report == "4 games were added. Its game in progress is now your game."
    assert kept(tab) == [*backup["games"], resigned(1)]
    assert saved(tab).items() >= backup["match"].items()
    assert tab.page.get_attribute("html", "data-scheme") == "dark"
    assert tab.axe().go("play").state == "remove"

    report = news(pick(my_games(tab), "restore", text), "already")
    assert report == "0 games were added. 4 were already here."
    again = json.loads(downloaded(tab, "back-up"))
    assert (again["games"], again["match"]) == (kept(tab), backup["match"])
    assert again["stored"]["settings"] == backup["stored"]["settings"]

    load(tab.go("play"), "a1 g7")
    news(drop(tab, json.dumps(backup, indent=2)), "also holds a game in progress")
    assert saved(tab)["moves"] == ["a1", "g7"]
    tab.act("resume-backup").act("confirm").wait("remove")
    assert saved(tab)["id"] == backup["match"]["id"]


def test_a_bad_backup_gives_what_it_can_and_takes_nothing(tab):
    my_games(tab.hand_over("games", archive_text([resigned(1)])))
    for content, cause in [
        (NUMBERED, "not a backup"),
        (backup_text([resigned(2)], version=99), "newer version"),
        (backup_text([resigned(2)])[:-30], "no game in it could be read"),
        (backup_text([resigned(2)]).ljust(8 * 2**20 + 1), "limit is 8 MB"),
    ]:
        news(pick(tab, "restore", content), cause)
        assert kept(tab) == [resigned(1)]

    cut_short = backup_text([resigned(2), resigned(3)])[:-30]
    assert news(pick(tab, "restore", cut_short), "cut short").startswith("1 game was added")

    games = [resigned(4), resigned(4), resigned(5, ["d6", "d6"]), {"id": 6}, None]
    stored = {"settings": {"version": 99, "value": {"scheme": "dark"}}}
    spoiled = backup_text(games, match=resigned(7, ["d4"]), stored=stored)
    report = news(pick(tab, "restore", spoiled), "3 damaged games were left out")
    assert report.startswith("1 game was added")
    assert "game in progress is damaged" in report
    assert "settings could not be restored" in report
    assert tallies(tab) == {2: [0, 0, 3]}

    many = backup_text([resigned(number) for number in range(10, 510)])
    fill_storage(tab, spare=50_000)
    news(pick(tab, "restore", many), "storage is nearly full")
    assert 10 < len(kept(tab)) < 100
    assert kept(tab)[0] == resigned(509)
    tab.page.evaluate("localStorage.removeItem('another-app')")
    news(pick(tab, "restore", many), "3 could not be added to My games. It is full")
    assert kept(tab)[-3:] == [resigned(4), resigned(2), resigned(1)]
