"""Learn's overview and the drills, in one visit."""

import json
import re

from tests.api.test_drills import BOOK_WIN, HOLD, STOCK, first_slip
from tests.browser.matches import saved
from tests.browser.puzzles import progress

SHORT_WIN = next(drill for drill in STOCK if drill.balance == "5-3" and drill.plies)


def play_hint(tab):
    tab.act("hint").wait_for("#status :text('Move the piece')").act("hint")
    return tab.wait_for("#status :text('Play ')").play(re.search(r"Play (\S+)\.", tab.status)[1])


def open_drill(tab, drill):
    task = "Win with" if drill.plies else "Hold with"
    tab.follow(f"learn/drills/{drill.id}").wait_for(f"#status :text('{task}')")
    return tab.wait("your-turn")


def focused(tab):
    return tab.page.evaluate("document.activeElement.dataset.action")


def test_the_overview_leads_to_drills_and_opponents(phone):
    tab = phone.follow("learn").wait_for(".up-next")
    assert tab.page.get_attribute(".up-next a", "href") == "#learn/placing"
    assert tab.in_sight(".up-next a")

    # A win, from the balance's tile, with a hint.
    tab.click(tab.page.locator(".tiles a", has_text="5 against 3"))
    tab.wait_address(f"#learn/drills/{SHORT_WIN.id}").wait_for(".drill h2").wait("your-turn")
    assert tab.status == "Win with 5 against 3 You play White. Best play wins in 2 moves."
    assert tab.in_sight("#status, #bar button")
    play_hint(tab)
    tab.wait_moves(2).wait("your-turn")
    assert tab.status == "Still winning You can win in 1 move."
    play_hint(tab).wait("over")
    assert tab.status.startswith("You won!")
    assert (progress(tab)["drills"], focused(tab)) == ([SHORT_WIN.id], "continue")

    # A slip halts the drill, outlasts a visit elsewhere, and can be played on or taken back.
    slip = first_slip(BOOK_WIN)
    open_drill(tab, BOOK_WIN).play(slip).wait("over").axe()
    assert tab.status == "The win has slipped That is proven. Black can now hold the draw."
    assert focused(tab) == "undo"
    tab.go("learn").wait_for(".tiles :text('1 of 16 done')").back().wait_for(
        "[data-action=drill-on]"
    )
    assert tab.moves == [slip]
    tab.act("undo").wait_moves(0).wait("your-turn")

    open_drill(tab, HOLD).play(first_slip(HOLD)).wait("over")
    assert re.match(r"The draw has slipped That is proven. Black can win (with)?in \d", tab.status)
    tab.act("drill-on").wait_moves(2).wait("your-turn", "over").act("undo").wait_moves(0)

    # An address that no drill has leads to the list.
    tab.follow("learn/drills/gone").wait_address("#learn/drills").wait_for(".drills").axe()
    tab.wait_for("#notice :text('no drill at that address')")
    assert tab.page.locator(".drills .done").count() == 1

    # Another tab's progress shows, and a portrait starts a game.
    moment = dict.fromkeys(("id", "rules", "position", "move", "kind"), "") | {"solved": False}
    learnt = progress(tab) | {"beaten": [1, 2], "moments": [moment]}
    tab.go("learn").wait_for(".opponents").speak("fil")
    tab.hand_over("learning", json.dumps({"version": 2, "value": learnt}))
    tab.wait_for("[data-level='2'][data-beaten]").wait_for("[data-level='3'][aria-current]").axe()
    assert tab.page.get_attribute(".up-next a", "href") == "#learn/moments"
    tab.click(tab.page.locator("[data-level='3']")).wait_for("[data-place=play][aria-current]")
    tab.play("d6").wait_for("#moves [data-move=d6]")
    assert saved(tab)["players"] == {"white": "person", "black": 3}
