"""The coach in the related games, and under the no-mill rule."""

import json
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from morris.api import analysis, ask, read_game
from morris.board import points_in
from morris.cli import main
from morris.coach import hints
from morris.coach.choices import Choice, choices_in, open_mills
from morris.coach.facts import faults
from morris.coach.ideas import TACTICS, Idea
from morris.coach.reasons import reasons
from morris.coach.slips import slip_between
from morris.coach.warning import warning_for
from morris.engine.analysis import Analyst
from morris.engine.every_move import MoveValuer
from morris.engine.slices import finished
from morris.family import FAMILY
from morris.game import Game
from morris.notation import parse_move, write_move, write_position, write_rules
from morris.rules import Side
from tests.api.test_coach import merged, messages
from tests.coach.examples import THREES, TWO_MILLS, game_of, written
from tests.locales import read_words
from tests.strategies import FAMILY_CASES, games

WORDS = read_words("en", "coach")

# White has slid from the mill on a7-g7 into the one on b6-f6, and may not go straight back.
BARRED = written("d7-d6xc3 g1-d1", "WWW.B.../W.W.B.B./..B.B.B. w 0 0", "morabaraba")


@pytest.fixture(scope="module", autouse=True)
def hasty():
    rate = Analyst.rate
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Analyst, "rate", lambda self, at, _, *a, **k: rate(self, at, 100, *a, **k))
        patch.setattr(hints, "HINT_NODES", 100)
        patch.setattr(analysis, "NODE_LIMIT", 200)
        yield


def case_about(about):
    return next(case for case in FAMILY_CASES if case["reason"] == about)


def found_in(answer, name):
    """Every value under this name, however deep."""
    if isinstance(answer, dict):
        own = [answer[name]] if name in answer else []
        return own + found_in(list(answer.values()), name)
    return [one for each in answer for one in found_in(each, name)] if type(answer) is list else []


def coached(game):
    """The hint, the warning and the values before the last move, and the review of it all."""
    board = game.rules.board
    *moves, last = (write_move(move, board) for move in game.moves)
    before = written(" ".join(moves), write_position(game.start, board), write_rules(game.rules))
    sent = messages("coach.review", game={**before, "moves": [*moves, last]})
    return {
        "hint": ask("coach.hint", game=before),
        "warning": ask("coach.warning", game=before, move=last),
        "values": ask("analysis.moves", game=before, look=1)["moves"],
        "remarks": merged(sent),
        "story": sent[-1],
    }


@pytest.mark.parametrize("name", FAMILY)
@settings(max_examples=4)
@given(data=st.data())
def test_the_whole_coach_answers_in_the_terms_of_each_game(name, data):
    limits = st.sampled_from([None] if FAMILY[name].mill_wins else [None, 40])
    rules = st.builds(FAMILY[name], no_mill=limits)
    whole = data.draw(games(rules=rules).filter(lambda game: game.moves))
    game = Game(whole.moves[-4:], whole.rules, whole.positions[-5:][0].unbarred())
    answers, board = coached(game), game.rules.board

    legal = {write_move(move, board) for move in game.after(len(game.moves) - 1).legal_moves()}
    assert answers["hint"]["advised"]["move"] in legal
    assert {value["move"] for value in answers["values"]} == legal
    for ply, remark in answers["remarks"].items():
        assert (
            f"coach.claim.{remark['claim']}.{'proven' if remark['proven'] else 'opinion'}" in WORDS
        )
        for line in found_in(remark, "line"):
            moves = [*game.moves[:ply], *(parse_move(text, board) for text in line)]
            Game(moves, game.rules, game.start)
    assert len(answers["remarks"]) == len(game.moves)
    assert {name for points in found_in(answers, "points") for name in points} <= set(board.names)
    if name != "nine":
        assert not any(found_in(answers, "lesson") + found_in(answers, "practice"))


@pytest.mark.parametrize("name", [name for name in FAMILY if name != "nine"])
def test_what_is_said_of_a_move_is_true_in_its_game(name):
    cases = [case for case in FAMILY_CASES if name in case["rules"] and case["legal"]]
    rng, codes = Random(name), set()
    for case in rng.sample(cases, min(12, len(cases))):
        game = read_game(case)
        rules, position = game.rules, game.position
        choices = choices_in(rules, position)
        for choice in rng.sample(choices, min(3, len(choices))):
            after, side = choice.after, choice.side
            for each in Side:
                targets = {step.target for step in rules.threats(after, each)}
                assert set(points_in(open_mills(rules, after, each))) == targets
            replies = [rules.play(after, reply) for reply in rules.legal_moves(after)]
            is_forcing = not rules.threats(after, after.turn) and all(
                rules.threats(reply, side) for reply in replies
            )
            assert choice.forces_mill == (is_forcing and bool(replies))
            told = reasons(rules, position, choice.move) + faults(rules, position, choice.move)
            for fact in told:
                assert bool(fact.points) or "{points}" not in WORDS[f"coach.fact.{fact.code}"]
            codes |= {fact.code for fact in told}
    assert codes
    assert not codes & {*Idea, "takes-crossing"} - set(TACTICS)


def test_a_mill_that_wins_takes_no_piece():
    game = game_of("a1 a3 b1", rules="three")
    rules, board = game.rules, game.rules.board
    idle, block = (Choice(rules, game.position, parse_move(at, board)) for at in ("b3", "c1"))
    assert [fact.code for fact in faults(rules, game.position, idle.move)] == ["allows-win"]
    assert slip_between(idle, block).kind == "allows-win"
    hint = ask("coach.hint", game=written("a1 a3 b1 b3", rules="three"))
    assert hint["matters"] == [{"code": "can-win", "points": ["c1"]}]
    assert hint["advised"]["merits"] == [{"code": "wins-by-mill", "points": []}]


def test_filling_the_board_is_neither_a_loss_nor_a_win_let_slip():
    whole = read_game(case_about("full-board"))
    answers = coached(Game(whole.moves[-2:], whole.rules, whole.positions[-3]))
    assert [value["value"] for value in answers["values"]] == ["draw"]
    assert answers["warning"] is None
    assert (answers["remarks"][1]["claim"], answers["remarks"][1]["symbol"]) == ("draw-draw", None)


def test_a_barred_return_is_no_mill_to_be_had():
    game = read_game(BARRED)
    rules, barred, free = game.rules, game.position, game.position.unbarred()
    assert len(choices_in(rules, free)) > len(choices_in(rules, barred))
    assert open_mills(rules, free, Side.WHITE)
    assert not open_mills(rules, barred, Side.WHITE)
    first = game.after(0)
    assert Idea.RUNNING_MILL not in [
        fact.code for fact in reasons(rules, first.position, game.moves[0])
    ]


def test_mirrored_moves_are_no_twins_if_a_barred_reply_tells_them_apart():
    game = game_of("a4-b4xd3", "WBW.WBWW/W.WWW.W./.B...B.. w 0 0", "morabaraba")

    def are_twins(position):
        values = finished(MoveValuer(Game(rules=game.rules, start=position)).run(1)).values
        twins = {write_move(value.rating.move): value.twin for value in values}
        return twins["d5-c5"] == twins["d5-e5"]

    assert are_twins(game.position.unbarred())
    assert not are_twins(game.position)


def waited(start, turns, no_mill):
    """A game that has stood still for some turns, as far as the no-mill rule can tell."""
    game = game_of(start=start)
    game.rules = game.rules._replace(repetitions=99, no_mill=no_mill)
    game.moves, game.positions = [None] * turns, game.positions * (turns + 1)
    return game


@pytest.mark.parametrize(("turns", "moves"), [(37, 2), (38, None)])
def test_a_win_is_counted_only_if_it_comes_before_the_no_mill_draw(turns, moves):
    game = waited(THREES, turns, 40)
    (best,) = finished(Analyst(game.rules).rate(game.position, 100))
    assert hints.wins_in(game, best) == moves


def test_a_winner_is_warned_before_the_no_mill_draw():
    game, idle = waited(TWO_MILLS, 39, 40), parse_move("b6-b4")
    assert finished(warning_for(game, idle)).code == "runs-out"
    assert finished(warning_for(waited(THREES, 39, 40), parse_move("a7-d7"))) is None


def test_the_commands_name_the_points_of_the_board(tmp_path, capsys):
    record = tmp_path / "game.txt"
    record.write_text("b2 a2 a1 c3")
    for command in ("review", "analyse"):
        assert main([command, str(record), "--rules", "three", "--json"]) == 0
    review, values = map(json.loads, capsys.readouterr().out.splitlines())
    assert [each["move"] for each in review["moves"]] == ["b2", "a2", "a1", "c3"]
    assert {each["move"] for each in values["moves"]} == {"a3", "b3", "c2", "c1", "b1"}
