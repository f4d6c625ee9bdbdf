"""A drill halts only at the player's own slip."""

import re


def play_hint(tab):
    tab.act("drill-hint").wait_for("#status :text('Move the piece')").act("drill-hint")
    tab.wait_for("#status :text('Play ')").play(re.search(r"Play (\S+)\.", tab.status)[1])


def test_a_hinted_move_is_not_blamed_when_an_old_slip_is_proven_again(tab):
    moves = [
        "d6-b6",
        "f6-d6",
        "d1-d2",
        "c4-c5",
        "d2-f2",
        "d3-d2",
        "f2-f4",
        "c3-d3",
        "f4-g4",
        "b4-a4xe4",
    ]
    opinion = {"state": "slipped", "proven": False, "result": None, "endsIn": None, "toHold": 3}
    stages = [{"moves": []}, {"moves": moves, "standing": opinion}]
    resume = "async ({features}, route) => (await features.drills.load()).route(route)"
    tab.run(resume, {"name": "00022028419083", "kept": {"stages": stages}})
    play_hint(tab.wait_moves(10).wait("your-turn"))
    tab.wait_moves(12).wait("your-turn")
    assert tab.status == "The draw has slipped Play on, or undo to try again."
