"""Two tabs on one saved match."""

from tests.browser.matches import load, match_text, saved, settings_text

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


def test_saves_that_cross_in_flight_are_put_right(visit, host):
    host.fault("pyodide", "held")
    tab = visit(wait=False).play("d6")
    newer = tab.stored("match")
    older = match_text(series=saved(tab)["series"], revision=0)
    tab.hand_over("match", older)
    assert (tab.moves, tab.stored("match")) == (["d6"], newer)

    tab.page.evaluate(LATE_NEWS, [tab.key("match"), older])
    assert (tab.moves, tab.stored("match")) == ([], None)
