"""Two tabs on one saved match."""

import time

from tests.browser.matches import load, match_text, saved, settings_text
from tests.browser.records import kept, resigned, wait_kept

# A frozen tab hears of no change.
DEAFEN = """
window.deaf = false;
addEventListener("storage", (event) => deaf && event.stopImmediatePropagation());
"""
LATE_NEWS = """([key, oldValue]) =>
  dispatchEvent(new StorageEvent("storage", { key, oldValue, newValue: null }))"""


def test_two_tabs_follow_one_game_and_neither_undoes_the_other(visit):
    one = visit(script=DEAFEN, storage={"settings": settings_text(pace="fast")})
    two = one.another()

    one.play("d6").wait_moves(2)
    two.wait_moves(2).wait("your-turn")
    two.play("a1" if "a1" not in two.pieces else "g1").wait_moves(4).wait("your-turn")
    one.wait_moves(4).wait("your-turn")
    assert one.moves == two.moves == saved(one)["moves"]

    # A stale tab's move is not saved over newer ones; the tab catches up instead.
    load(one, "d6 f4")
    two.wait_moves(2).wait("your-turn").page.evaluate("deaf = true")
    one.play("b4").play("d2").wait("your-turn")
    two.until(f'localStorage[{two.key("match")!r}].includes(\'"b4","d2"\')')
    assert two.moves == ["d6", "f4"]
    two.play("a1").wait_moves(4)
    assert two.moves == saved(two)["moves"] == ["d6", "f4", "b4", "d2"]

    # Nor does it bring back a deleted game.
    one.act("delete-game").act("confirm").wait_moves(0)
    two.until(f"!localStorage[{two.key('match')!r}]").play("a1").wait_moves(0)
    assert two.stored("match") is None


def test_tabs_that_write_at_one_instant_lose_no_entry(visit, host):
    host.fault("pyodide", "held")
    one = visit(wait=False).wait("your-turn")
    two = one.another(wait=False).wait("your-turn")
    add = """({archive}, [games, when]) => games.forEach((game, n) =>
        setTimeout(() => archive.add([game]), when + 5 * n - Date.now()))"""
    when = 1000 * time.time() + 700
    for first, tab in enumerate((one, two)):
        tab.run(add, [[resigned(number) for number in range(first, 40, 2)], when])
    for tab in (one, two):
        assert kept(wait_kept(tab, 40)) == [resigned(number) for number in reversed(range(40))]

    # The write of a tab that had not seen the last one is put right; a deletion is not undone.
    before = one.stored("games")
    one.run("({archive}, game) => archive.add([game])", resigned(40))
    wait_kept(wait_kept(two, 41).store("games", before), 41)
    two.run("({archive}, game) => archive.delete([game])", resigned(40))
    assert resigned(40) not in kept(wait_kept(one, 40))


def test_saves_that_cross_in_flight_are_put_right(visit, host):
    host.fault("/replies/", "held")
    host.fault("pyodide", "held")
    tab = visit(wait=False).play("d6")
    newer = tab.stored("match")
    older = match_text(series=saved(tab)["series"], revision=0)
    tab.hand_over("match", older)
    assert (tab.moves, tab.stored("match")) == (["d6"], newer)

    tab.page.evaluate(LATE_NEWS, [tab.key("match"), older])
    assert (tab.moves, tab.stored("match")) == ([], None)
