"""Opening practice and a trap from both sides, in one visit on a phone."""

from morris.engine.tablebase import BOOK_PLIES
from morris.engine.values import Result
from morris.game import Game
from morris.learn import openings, traps

TRAP = traps.load()["open-corner"]
LINE = [str(move) for move in TRAP.game.moves]


def says(tab, text):
    return tab.wait_for(f"#status:has-text('{text}')")


def play_to_the_end_of_the_book(tab):
    while tab.wait("your-turn", "over").state != "over":
        before = tab.moves
        tab.play(str(openings.best_moves(openings.book_results(Game(before).position))[0]))
        tab.wait_moves(min(len(before) + 2, BOOK_PLIES))
    says(tab, "The book ends here")


def test_practice_and_a_trap(phone):
    tab = phone.follow("learn/openings/no-such-trap")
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
    assert len(tab.pieces) == len(TRAP.lead_in)
    says(tab.act("step-forward"), "d7 loses")
    says(tab.act("step-forward"), "block both").axe()
    assert tab.in_sight("#status, #bar button")

    says(tab.act("avoid-trap"), "18 of your 21 moves lose").play("d7")
    says(tab, "A proven win")
    assert tab.moves[:4] == LINE[:4]
    assert len(tab.pieces) == 5
    says(tab.act("step-forward"), "Only the computer").axe()
    tab.act("retry").wait_moves(3).wait("your-turn")
    says(tab.act("hint"), "These keep the draw: b6, f4, d2.")

    slip = next(str(move) for move, result in TRAP.tasks[0].items() if result is Result.DRAW)
    says(tab.follow("learn/openings/open-corner/punish"), "Find a move that wins").play("a4")
    says(tab, "a4 wins too").play(slip)
    says(tab, "only draws").wait("your-turn")
    for ply in range(4, 4 + 2 * len(TRAP.tasks), 2):
        tab.wait_moves(ply).play(LINE[ply])
    says(tab, "Solved!").wait("over")
    tab.act("continue").wait_address("#learn/openings/third-crossing")
