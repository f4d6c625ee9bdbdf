"""The limits on analyses, and the room that every write leaves for the game in play."""

import json

import pytest

from morris.records.limits import LARGEST_TREE
from tests.browser.matches import load, saved
from tests.browser.records import (
    archive_text,
    backup_text,
    compact,
    downloaded,
    fill_storage,
    my_games,
    news,
    on_side_board,
    pick,
    resigned,
)
from tests.browser.trees import bushy_tree


@pytest.fixture
def tab(tab):
    yield tab
    tab.page.evaluate("localStorage.removeItem('another-app')")


def analysis(number, size=3):
    game = {"rules": "", "start": None, "moves": [node["move"] for node in bushy_tree(size)[1:5]]}
    saved = f"2026-01-01T00:{number // 60:02}:{number % 60:02}.000Z"
    entry = {"game": game, "outcome": None, "nodes": bushy_tree(size)}
    return entry | {"keptAs": f"a{number}", "saved": saved}


def restore(tab, entries, games=()):
    text = backup_text(games, stored={"analyses": {"version": 2, "value": entries}})
    return news(pick(tab, "restore", text), "added")


def stored(tab):
    return [entry["keptAs"] for entry in json.loads(tab.stored("analyses"))["value"]]


def rows(tab):
    while tab.page.locator("[data-action=more-games]").count():
        tab.act("more-games")
    return tab.page.locator("[data-action=open-analysis]")


def test_a_backup_too_large_gives_as_many_as_fit_and_blocks_nothing(tab):
    entries = [analysis(number, LARGEST_TREE) for number in range(1, 51)] + [analysis(0), None]
    assert restore(my_games(tab), entries, [resigned(1)]) == (
        "1 game was added. 22 analyses were added. 1 damaged analysis was left out. "
        "29 analyses could not be added. There is room for 100 analyses, or 3 MB of them. "
        "Save a backup, then delete some."
    )
    assert stored(tab) == [f"a{number}" for number in [*range(50, 29, -1), 0]]
    assert rows(tab).count() == 22

    tab.act("delete-analysis").act("confirm").wait_for("[data-kept-game]:focus")
    tab.go("analyse").play("d6").act("keep-analysis")
    assert (len(stored(tab)), "a0" in stored(tab)) == (22, False)
    assert "The analysis is kept" in tab.notice


def test_the_limits_fit_together(tab):
    longest = [resigned(number, ["a1-a4"] * 400) for number in range(500)]
    tab.store("games", archive_text(longest))
    report = restore(my_games(tab), [analysis(number, 1100) for number in range(100)])
    assert "100 analyses were added." in report
    assert len(tab.stored("analyses")) > 2_950_000
    assert len(downloaded(tab, "back-up").encode()) < 8 << 20


def test_every_write_leaves_the_match_its_room(tab):
    fill_storage(load(tab, "d6 f4"), spare=100_000)
    report = restore(my_games(tab), [analysis(number, 40) for number in range(100)])
    count = len(stored(tab))
    assert 30 < count == rows(tab).count() < 100
    assert f"{count} analyses were added. {100 - count} analyses could not be added." in report
    assert "storage is nearly full" in report

    tab.go("play").go("analyse").wait_for("[data-mode=analysis]")
    tab.act("annotate").page.fill("dialog textarea", "x" * 19_000)
    assert "not saved in My games" in tab.act("save-comment").notice
    for move in ["b4", "d2", "a1", "g7"]:
        tab.go("play").play(move).wait("your-turn")
    assert len(saved(tab)["moves"]) == 6
    assert len(stored(tab)) == count
    assert len(tab.go("analyse").wait_for("#moves .comment, [data-mode=analysis]").moves) == 6


def test_the_limit_holds_replacing_works_and_versions_differ(tab):
    first = [analysis(number) for number in range(99)]
    restore(my_games(tab), first)
    on_side_board(tab.click(rows(tab).last), 3).play("d5").wait("your-turn")
    assert "1 analysis was added. 98 were already here." in restore(my_games(tab), first)
    assert "Version 2 of 2" in rows(tab).first.inner_text()
    assert "Version 1 of 2" in rows(tab).last.inner_text()

    report = restore(my_games(tab), [analysis(number) for number in range(100, 200)])
    assert "0 analyses were added. 100 analyses could not be added." in report
    on_side_board(tab.click(rows(tab).first), 4).play("e4").wait("your-turn")
    assert (len(stored(tab)), tab.notice) == (100, "")
    assert '"e4"' in tab.stored("analyses")

    tab.act("empty-board").play("c3").wait("your-turn")
    assert "There is room for 100 analyses" in tab.notice
    assert tab.go("play").go("analyse").wait_moves(1).moves == ["c3"]


def test_more_analyses_than_the_limit_from_an_earlier_release_can_all_be_edited(tab):
    tab.store("analyses", compact({"version": 2, "value": list(map(analysis, range(202)))}))
    on_side_board(tab.click(my_games(tab).page.locator("[data-kept-game]").first), 3).play(
        "d5"
    ).wait("your-turn")
    assert (len(stored(tab)), stored(tab)[0], tab.notice) == (202, "a201", "")
