"""The requests of a game in play: the computer's move, a draw offer, a link."""

import json

import pytest
from hypothesis import given

from morris.api import ask, read_game, respond
from morris.errors import MorrisError
from morris.notation import write_move
from morris.records.limits import LONGEST_GAME
from morris.records.link import write_link
from tests.engine.known import DEAD_DRAW, wandering
from tests.records.examples import WON
from tests.strategies import RULE_CASES, games

OPENING = {"moves": ["d6", "f4", "b4"]}
QUIET_MOVES = "d6-d5 c3-c4 b2-d2 c4-c5 e3-e4 b6-b4 d2-d1 b4-b2 d1-g1 d7-g7"
QUIET = {
    "start": "WB.....B/BW....W./....W.B. w 0 0",
    "moves": QUIET_MOVES.split(),
}


def fault_of(op, **fields):
    with pytest.raises(MorrisError) as raised:
        ask(op, **fields)
    return raised.value.code, raised.value.details


@pytest.mark.parametrize("level", [1, 2, 5])
def test_every_slice_has_a_legal_move_and_the_last_is_the_answer(level):
    request = json.dumps({"op": "game.move", "game": OPENING, "level": level, "seed": 3})
    *slices, last = map(json.loads, respond(request))
    legal = ask("game.view", game=OPENING)["legal"]
    assert all(message["progress"]["move"] in legal for message in slices)
    assert last["answer"] == slices[-1]["progress"]


def test_a_seed_repeats_a_move_and_seeds_differ():
    def moves():
        return [ask("game.move", game=OPENING, level=2, seed=seed)["move"] for seed in range(8)]

    assert moves() == moves()
    assert len(set(moves())) > 1


def test_a_move_that_cannot_be_made_is_refused():
    over = next(case for case in RULE_CASES if case["reason"] == "blocked")
    assert fault_of("game.move", game=over, level=2, seed=0)[0] == "game-over"
    assert fault_of("game.move", game=OPENING, level=8, seed=0) == ("no-such-level", {"level": 8})
    assert fault_of("game.move", game=OPENING, level="2") == ("bad-request", {"field": "level"})


def test_a_draw_is_taken_only_after_a_quiet_spell():
    assert ask("game.draw", game=QUIET, side="black", level=2) is True
    assert ask("game.draw", game=OPENING, side="black", level=2) is False
    assert fault_of("game.draw", game=QUIET, side="red", level=2)[1] == {"field": "side"}


def test_a_high_level_offers_a_draw_now_and_then_in_a_dead_game():
    def offers(plies, level=5, start=DEAD_DRAW):
        game = {"start": start, "moves": wandering(start, plies)}
        side = read_game(game).position.turn.opponent
        return ask("game.draw_offer", game=game, side=side, level=level)

    assert [plies for plies in range(20, 52, 2) if offers(plies)] == [24, 48]
    assert not offers(24, level=4)
    assert not offers(24, start="WW.W.W../.W.W.W.W/B.B.B.B. w 0 0")


@given(games())
def test_a_link_opens_as_the_game_that_wrote_it(game):
    answer = ask("game.link", link=write_link(game))
    assert answer["fault"] is None
    assert answer["game"]["moves"] == [write_move(move) for move in game.moves]
    assert write_link(read_game(answer["game"])) == write_link(game)


def test_a_link_reads_as_a_chat_app_may_have_changed_it():
    answer = ask("game.link", link="#game=D6%2Cf4,+b4,&fbclid=1")
    assert (answer["game"], answer["fault"]) == ({"rules": "", "start": None, **OPENING}, None)


@pytest.mark.parametrize(
    ("moves", "result", "reason", "warning"),
    [
        (["d6"], "0-1", "resignation", None),
        (["d6"], "draw", "agreement", None),
        (["d6"], "2-0", None, "unknown-result"),
        (WON, "1-0", None, None),
        (WON, "0-1", None, "wrong-result"),
    ],
)
def test_a_link_brings_a_result_that_the_board_does_not_show(moves, result, reason, warning):
    answer = ask("game.link", link=f"#game={','.join(moves)}&result={result}")
    assert (answer["game"]["moves"], answer["fault"]) == (moves, None)
    assert (answer["ending"] or {}).get("reason") == reason
    assert (answer["warning"] or {}).get("code") == warning


@pytest.mark.parametrize(("word", "code"), [("d6", "point-taken"), ("h9", "no-such-point")])
def test_a_link_keeps_the_moves_before_its_fault(word, code):
    answer = ask("game.link", link=f"#game=d6,f4,{word},b4")
    assert answer["game"]["moves"] == ["d6", "f4"]
    assert answer["fault"]["code"] == code
    assert answer["fault"]["details"].items() >= {"turn": 3, "move": word}.items()


def test_a_link_past_the_limit_is_refused():
    link = "#game=" + "d6," * (LONGEST_GAME + 1)
    assert fault_of("game.link", link=link) == ("link-too-long", {"limit": LONGEST_GAME})
