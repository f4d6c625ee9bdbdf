"""The drills and Learn's overview, through the page's requests."""

import re

import pytest

from morris.api import ask
from morris.engine.parts import parts_for
from morris.errors import MorrisError
from morris.game import Game
from morris.learn import drill_file
from morris.learn.drills import HOLD_MOVES
from morris.learn.progress import no_progress
from morris.notation import write_move
from morris.rules import DEFAULT_RULES
from tests.api.test_corrections import MOMENT
from tests.learn.player import Posed, all_words, in_english, said

STOCK = list(drill_file.load())
BOOK_WIN = next(drill for drill in STOCK if drill.balance == "6-4" and drill.plies)
HOLD = next(drill for drill in STOCK if drill.balance == "5-4" and not drill.plies)


def posed(drill, state=None):
    return Posed(f"learn/drills/{drill.id}", state)


def next_drill(*done):
    overview = ask("learn.overview", progress=no_progress() | {"drills": done})
    return overview["nextDrill"]["address"].removeprefix("learn/drills/")


def first_slip(drill):
    start = posed(drill)
    return next(move for move in start.legal() if start.judge(move)["state"]["halted"])


def drawn_line(drill, plies):
    """Return slides that the tablebase calls draws, with no repetition to end the game sooner."""
    game, tablebase = Game(start=drill.position), parts_for(DEFAULT_RULES).tablebase
    for _ in range(plies):
        values = tablebase.move_values(game.position, game.legal_moves())
        draws = (move for move in values if not values[move].result and move.removed is None)
        after = {move: DEFAULT_RULES.play(game.position, move) for move in draws}
        game.play(next(move for move in after if after[move] not in game.positions))
    return [write_move(move) for move in game.moves]


def test_a_drill_is_played_to_its_end_and_then_starts_afresh():
    first = next_drill()
    start = Posed(f"learn/drills/{first}")
    assert said(start.advice).endswith("Best play wins in 2 moves.")
    assert all(all_words(start.card()))
    later = start.play(start.hinted_move())
    assert said(later.advice) == "Still winning You can win in 1 move."
    assert later.press("undo").task == start.task
    end = later.play(later.hinted_move())
    assert (end.advice, end.memory["kept"]) == ({"tone": "finished"}, {})
    assert end.memory["achieved"]["drills"] == [first]
    assert next_drill(first) != first


def test_a_slip_halts_the_drill_once():
    halted = posed(HOLD).play(first_slip(HOLD))
    assert re.match(
        r"The draw has slipped That is proven. Black can win (with)?in", said(halted.advice)
    )
    going_on = halted.press("drill-on").answered()
    assert len(going_on.game["moves"]) == 2
    assert not going_on.judge(going_on.legal()[0])["state"]["halted"]
    assert going_on.press("undo").game["moves"] == []


def test_a_draw_is_held_with_its_last_move():
    *earlier, last = drawn_line(HOLD, 2 * HOLD_MOVES - 1)
    end = posed(HOLD, {"moves": earlier}).play(last)
    assert said(end.advice).startswith("You held the draw!")
    assert end.memory["achieved"]["drills"] == [HOLD.id]


def test_a_hinted_move_is_not_blamed_when_an_old_slip_is_proven_again():
    moves = "d6-b6 f6-d6 d1-d2 c4-c5 d2-f2 d3-d2 f2-f4 c3-d3 f4-g4 b4-a4xe4"
    opinion = {"state": "slipped", "proven": False, "result": None, "endsIn": None}
    start = Posed("learn/drills/00022028419083", {"moves": moves.split(), "standings": [opinion]})
    hint = start.hint()
    later = start.at(hint["state"]).play(hint["steps"][-1]["arrows"][0]["move"])
    assert len(later.game["moves"]) == 12
    assert said(later.advice) == "The draw has slipped Play on, or undo to try again."


def test_an_unknown_drill_leads_to_the_list():
    gone = Posed("learn/drills/gone")
    assert gone.task["redirect"] == "learn/drills"
    with pytest.raises(MorrisError, match="bad-request"):
        gone.judge("d6")


def test_only_a_legal_move_of_the_players_is_judged():
    start = posed(BOOK_WIN)
    with pytest.raises(MorrisError, match="hand-empty"):
        start.judge("d6")
    computers_turn = start.at({"moves": start.legal()[:1]})
    with pytest.raises(MorrisError, match="bad-request"):
        computers_turn.judge(computers_turn.legal()[0])


def test_the_overview_counts_what_is_done_and_what_awaits_practice():
    drill = next_drill()
    progress = no_progress() | {
        "lessons": ["placing", "gone"],
        "drills": [drill, "gone"],
        "beaten": [1],
        "moments": [MOMENT, MOMENT | {"solved": True}],
    }
    overview = ask("learn.overview", progress=progress)
    assert overview["next"]["address"] == "learn/mill"
    drills = [row for one in overview["balances"] for row in one["drills"].values()]
    lists = [*overview["courses"], *drills, overview["opponents"]]
    assert [name for each in lists for name in each if each[name]] == ["placing", drill, "1"]
    assert [in_english(due["text"]) for due in overview["practice"]] == [
        "1 position has a better move to find."
    ]
    assert overview["nextOpponent"] == 2
    assert ask("learn.overview", progress=progress, withoutDrills=True)["balances"] == []
