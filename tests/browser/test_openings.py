"""Opening practice and a trap from both sides, in one visit on a phone."""

from morris.api import ask
from morris.engine.tablebase import BOOK_PLIES

TRAP = ask("openings.trap", name="open-corner")["trap"]
LINE = [step["move"] for step in TRAP["steps"]]


def says(tab, text):
    return tab.wait_for(f"#status:has-text('{text}')")


def play_to_the_end_of_the_book(tab):
    while tab.wait("your-turn", "over").state != "over":
        before = tab.moves
        tab.play(ask("openings.judge", moves=before)["best"][0])
        tab.wait_moves(min(len(before) + 2, BOOK_PLIES))
    says(tab, "The book ends here")


def test_practice_and_a_trap(visit):
    tab = visit("#learn/openings/no-such-trap", viewport={"width": 360, "height": 640})
    tab.wait_for(".traps a").wait_for("#notice :text('No trap has that name')").axe()

    tab.act("practise-black").wait_moves(1).wait_address("#learn/openings/practice/black")
    play_to_the_end_of_the_book(tab)
    played = tab.moves
    assert tab.in_sight("#status, #bar button")
    assert tab.page.get_attribute("#bar .primary", "data-action") == "play-on"
    tab.act("analyse-opening").wait_address(f"#analyse&game={','.join(played)}")
    says(tab.back(), "The book ends here")
    assert tab.moves == played

    says(tab.follow("learn/openings/open-corner"), "leaves b6 open")
    assert len(tab.pieces) == len(TRAP["leadIn"])
    says(tab.act("step-forward"), "Proven: d7 loses")
    says(tab.act("step-forward"), "block both").axe()
    assert tab.in_sight("#status, #bar button")

    says(tab.act("avoid-trap"), "18 of your 21 moves lose").play("d7")
    says(tab, "A proven win")
    assert tab.moves[:4] == LINE[:4]
    assert len(tab.pieces) == 5
    says(tab.act("step-forward"), "Only the computer").axe()
    tab.act("retry").wait_moves(3).wait("your-turn")
    says(tab.act("safe-moves"), "These keep the draw: b6, f4, d2.")

    verdicts = TRAP["tasks"][0]["verdicts"]
    slip = next(move for move in verdicts if verdicts[move] == "slips")
    says(tab.follow("learn/openings/open-corner/punish"), "Find a move that wins").play("a4")
    says(tab, "a4 wins too").play(slip)
    says(tab, "lets the win slip").wait("your-turn")
    for ply in range(4, 4 + 2 * len(TRAP["tasks"]), 2):
        tab.wait_moves(ply).play(LINE[ply])
    says(tab, "You punished it").wait("over")
    tab.act("next-trap").wait_address(f"#learn/openings/{TRAP['next']}")
