"""Stored progress: old versions, backups, damage and full storage."""

import json

from tests.browser.matches import settings_text
from tests.browser.puzzles import open_puzzle, posed, progress, solve
from tests.browser.records import backup_text, downloaded, my_games, news, pick, sample

NO_ROOM = """Storage.prototype.setItem = new Proxy(Storage.prototype.setItem, {
    apply(set, storage, pair) {
        if (window.full) throw new DOMException("No room", "QuotaExceededError");
        return set.apply(storage, pair);
    },
})"""


def backed_up(tab):
    return json.loads(downloaded(tab, "back-up"))["stored"]["learning"]


def solve_another(tab, done):
    done.append(open_puzzle(tab, lambda entry: entry.plies == 1 and entry.id not in done).id)
    return solve(tab)


def test_progress_opens_whole_is_backed_up_and_is_never_written_over_unseen(visit):
    first, second = sample("learning.v1.json").strip(), sample("learning.v2.json").strip()
    old, new = json.loads(first)["value"], json.loads(second)["value"]
    tab = visit(storage={"settings": settings_text(pace="fast"), "learning": first}, script=NO_ROOM)
    copy = backed_up(my_games(tab))
    assert (old.pop("day"), copy["version"]) == (0, 2)
    assert copy["value"].items() >= old.items()
    assert backed_up(tab.store("learning", second))["value"] == new

    in_version_1 = {"version": 1, "value": old | {"day": 20_000}}
    news(pick(tab, "restore", backup_text([], stored={"learning": in_version_1})), "added")
    merged = progress(tab)
    assert set(merged["lessons"]) == {*old["lessons"], *new["lessons"]}
    assert merged["days"] == [20_000, *new["days"]]
    assert merged["results"] == old["results"] + new["results"]
    tab.go("play").store("learning", first)
    restored = backup_text([], stored={"learning": {"version": 2, "value": new}})
    news(pick(my_games(tab), "restore", restored), "added")
    for field in ("drills", "beaten", "moments", "solvedLater", "days"):
        assert progress(tab)[field] == merged[field][-len(new[field]) :] == new[field] != []

    cut = first[: first.rindex('"solved"')]
    posed(tab.go("play").store("learning", cut).go("puzzles"))
    assert "damaged" in tab.notice
    assert tab.stored("learning.aside.1") == cut
    assert progress(tab)["lessons"] == old["lessons"]
    assert progress(tab)["results"] == old["results"][:-1] != []

    done = [result["id"] for result in progress(tab)["results"]]
    tab.page.evaluate("window.full = true")
    assert "storage is full" in solve_another(tab, done).notice
    tab.page.evaluate("window.full = false")
    assert solve_another(tab, done).notice == ""
    assert [result["id"] for result in progress(tab)["results"]] == done

    newer = '{"version":3,"value":"of some later shape"}'
    assert "newer version" in solve_another(tab.store("learning", newer), done).notice
    assert tab.stored("learning") == newer
