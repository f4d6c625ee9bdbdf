"""Learn's overview and the drills, in one visit."""

import json
import re

from morris.api import ask
from morris.engine.parts import parts_for
from morris.game import Game
from morris.learn import drill_file
from morris.learn.drills import HOLD_MOVES
from morris.notation import write_move
from morris.rules import DEFAULT_RULES
from tests.browser.matches import choose, saved

STOCK = list(drill_file.load())
SHORT_WIN = next(drill for drill in STOCK if drill.balance == "5-3" and drill.plies)
BOOK_WIN = next(drill for drill in STOCK if drill.balance == "6-4" and drill.plies)
HOLD = next(drill for drill in STOCK if drill.balance == "5-4" and not drill.plies)


def line_of(drill, plies):
    moves = []
    for _ in range(plies):
        moves.append(ask("drills.move", id=drill.id, moves=moves)["move"])
    return moves


def drawn_line(drill, plies):
    """Slides that the tablebase calls draws, with no repetition to end the game sooner."""
    game, tablebase = Game(start=drill.position), parts_for(DEFAULT_RULES).tablebase
    for _ in range(plies):
        values = tablebase.move_values(game.position, game.legal_moves())
        draws = (move for move in values if not values[move].result and move.removed is None)
        game.play(
            next(
                move
                for move in draws
                if DEFAULT_RULES.play(game.position, move) not in game.positions
            )
        )
    return [write_move(move) for move in game.moves]


def first_slip(drill):
    position = ask("drills.open", id=drill.id, done=[])["drill"]["position"]
    legal = ask("game.view", game={"start": position, "moves": []})["legal"]
    verdicts = ((move, ask("drills.judge", id=drill.id, moves=[move])) for move in legal)
    return next(move for move, said in verdicts if said["state"] == "slipped")


def open_drill(tab, drill):
    task = "Win with" if drill.plies else "Hold with"
    tab.follow(f"learn/drills/{drill.id}").wait_for(f"#status :text('{task}')")
    return tab.wait("your-turn")


def progress_of(tab):
    return json.loads(tab.stored("learning"))["value"]


def focused(tab):
    return tab.page.evaluate("document.activeElement.dataset.action")


def test_the_overview_leads_to_drills_and_opponents(visit):
    tab = visit("#learn", viewport={"width": 360, "height": 640}).wait_for(".up-next")
    choose(tab, pace="fast")
    assert tab.page.get_attribute(".up-next a", "href") == "#learn/placing"
    assert tab.in_sight(".up-next a")

    # A win, from the balance's tile, with a hint.
    tab.click(tab.page.locator(".tiles a", has_text="5 against 3"))
    tab.wait_address(f"#learn/drills/{SHORT_WIN.id}").wait_for(".drill h2").wait("your-turn")
    assert tab.status == "Win with 5 against 3 You play White. Best play wins in 2 moves."
    assert tab.in_sight("#status, #bar button")
    tab.act("drill-hint").wait_for("#status :text('Move the piece')").act("drill-hint")
    tab.wait_for("#status :text('Play ')").play(re.search(r"Play (\S+)\.", tab.status)[1])
    tab.wait_moves(2).wait("your-turn")
    assert tab.status == "Still winning You can win in 1 move."
    tab.play(line_of(SHORT_WIN, 3)[-1]).wait("over")
    assert tab.status.startswith("You won!")
    assert (progress_of(tab)["drills"], focused(tab)) == ([SHORT_WIN.id], "next-drill")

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

    # A draw is held with its last move.
    *earlier, last = drawn_line(HOLD, 2 * HOLD_MOVES - 1)
    resume = "async ({features}, route) => (await features.drills.load()).route(route)"
    tab.run(resume, {"name": HOLD.id, "kept": {"stages": [{"moves": earlier}]}})
    tab.play(last).wait("over")
    assert tab.status.startswith("You held the draw!")

    # An address that no drill has leads to the list.
    tab.follow("learn/drills/gone").wait_address("#learn/drills").wait_for(".drills").axe()
    assert "no drill at that address" in tab.notice
    assert tab.page.locator(".drills .done").count() == 2

    # Another tab's progress shows, and a portrait starts a game.
    moment = dict.fromkeys(("id", "rules", "position", "move", "kind"), "") | {"solved": False}
    learnt = progress_of(tab) | {"beaten": [1, 2], "moments": [moment]}
    tab.go("learn").wait_for(".opponents").speak("fil")
    tab.hand_over("learning", json.dumps({"version": 2, "value": learnt}))
    tab.wait_for("[data-level='2'][data-beaten]").wait_for("[data-level='3'][aria-current]").axe()
    assert tab.page.get_attribute(".up-next a", "href") == "#learn/moments"
    tab.click(tab.page.locator("[data-level='3']")).wait_for("[data-place=play][aria-current]")
    tab.play("d6").wait_for("#moves [data-move=d6]")
    assert saved(tab)["players"] == {"white": "person", "black": 3}
