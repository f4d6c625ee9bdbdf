"""The related games. The cases and the counts were made apart from our rules."""

import pickle

import pytest
from hypothesis import given, settings

from morris.board import STANDARD_BOARD, Board, points_in, transformed
from morris.errors import MorrisError
from morris.family import FAMILY, Lasker, Morabaraba, SixMens, ThreeMens, TwelveMens
from morris.game import Game
from morris.notation import (
    parse_move,
    parse_position,
    parse_rules,
    write_move,
    write_position,
    write_result,
    write_rules,
)
from morris.rules import Move, Position, Rules, Side
from tests.strategies import FAMILY_CASES, family_rules, games

any_games = games(rules=family_rules())


def played(rules, moves, start=None):
    rules = parse_rules(rules)
    game = Game(rules=rules, start=start and parse_position(start, rules))
    for move in moves.split():
        game.play(parse_move(move, rules.board))
    return game


@pytest.mark.parametrize("case", FAMILY_CASES, ids=lambda case: f"{case['rules']} {case['about']}")
def test_known_games(case):
    game = played(case["rules"], " ".join(case["moves"]))
    board, outcome = game.rules.board, game.outcome()
    assert write_position(game.position, board) == case["position"]
    assert sorted(write_move(move, board) for move in game.legal_moves()) == sorted(case["legal"])
    assert (write_result(outcome), outcome and outcome.reason) == (case["result"], case["reason"])


@pytest.mark.parametrize(
    ("rules", "counts"),
    [
        (ThreeMens(), [9, 72, 504, 3_024, 15_120, 54_720, 199_296]),
        (SixMens(), [16, 240, 3_360, 43_680, 531_648]),
        (Lasker(), [24, 552, 13_552, 319_176]),
        (TwelveMens(), [24, 552, 12_144, 255_024]),
    ],
)
def test_move_counts(rules, counts):
    assert rules.perft(rules.start, len(counts)) == counts[-1]


class TestTheBarredReturn:
    START = "W.W...../WWW...../B.B.B.B. w 0 0"
    SWING = "d6-d7xc5 e3-d3"

    def test_it_is_refused_by_name(self):
        with pytest.raises(MorrisError, match="barred-return turn=3"):
            played("morabaraba", f"{self.SWING} d7-d6xd3", self.START)
        assert played("twelve", f"{self.SWING} d7-d6xd3", self.START).outcome()

    def test_it_lasts_for_one_turn(self):
        game = played("morabaraba", self.SWING, "W.W..W../WWW...../B.B.B.B. w 0 0")
        for move in ("d1-g1", "d3-e3", "d7-d6xe3"):
            game.play(parse_move(move))
        assert game.outcome()

    def test_it_ends_when_the_first_mill_is_broken(self):
        start = "W.W...../WWW...../B.B.BB.B w 0 0"
        game = played("morabaraba", "d6-d7xc5", start)
        assert game.position.barred(Side.WHITE) == parse_move("d7-d6")
        after = game.rules.play(game.position, parse_move("c4-c3xa7"))
        assert after.barred(Side.WHITE) is None


@given(any_games)
def test_a_game_has_either_an_outcome_or_a_move(game):
    assert bool(game.outcome()) != bool(game.legal_moves())
    assert Game(game.moves, game.rules, game.start).positions == game.positions


@given(any_games)
def test_pieces_are_conserved(game):
    for before, move, after in zip(game.positions, game.moves, game.positions[1:], strict=False):
        mover, other = before.turn, before.turn.opponent
        assert (after.turn, after.white & after.black) == (other, 0)
        assert after.count(mover) == before.count(mover)
        assert after.count(other) == before.count(other) - (move.removed is not None)
        assert after.hand(mover) == before.hand(mover) - (move.source is None)


@settings(max_examples=30)
@given(any_games)
def test_the_legal_moves_are_those_that_break_no_rule(game):
    rules, position = game.rules, game.positions[max(0, len(game.moves) - 1)]
    tried = (
        Move(source, target, removed, rules.board.grid)
        for source in (None, *rules.board.points)
        for target in rules.board.points
        for removed in (None, *points_in(position.other))
    )
    faultless = [move for move in tried if not rules.why_illegal(position, move)]
    assert rules.why_lost(position) or set(rules.legal_moves(position)) == set(faultless)


@settings(max_examples=30)
@given(any_games)
def test_symmetries_keep_the_legal_moves(game):
    rules, position = game.rules, game.position.unbarred()
    for symmetry in rules.board.symmetries:
        images = (transformed(pieces, symmetry) for pieces in position[:2])
        assert set(rules.legal_moves(Position(*images, *position[2:]))) == {
            Move(*(None if point is None else symmetry[point] for point in move[:3]), move.grid)
            for move in rules.legal_moves(position)
        }


@given(any_games)
def test_text_forms_follow_the_game(game):
    rules, board = game.rules, game.rules.board
    assert parse_rules(write_rules(rules)) == rules
    assert parse_position(write_position(game.position, board), rules) == game.position.unbarred()
    assert [parse_move(write_move(move, board), board) for move in game.moves] == game.moves


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("lasker,twelve", "two-games"),
        ("no-mill-40,no-mill-100", "conflicting-rules"),
        ("three,no-mill-40", "rule-not-in-game"),
        ("eleven", "unknown-rule"),
    ],
)
def test_bad_rules_get_their_cause(text, code):
    with pytest.raises(MorrisError, match=code):
        parse_rules(text)


def test_a_position_of_another_board_gets_its_cause():
    with pytest.raises(MorrisError, match="other-board"):
        parse_position("......../........ w 6 6")
    with pytest.raises(MorrisError, match="other-board"):
        parse_position("......../......../........ w 3 3", ThreeMens())


def test_the_side_to_move_cannot_have_won_already():
    with pytest.raises(MorrisError, match="game-over"):
        parse_position("WWWB.B../B w 0 0", ThreeMens())


def test_boards_and_rules_are_values():
    assert {Board(STANDARD_BOARD.grid, STANDARD_BOARD.spokes)} == {STANDARD_BOARD}
    assert TwelveMens.board != STANDARD_BOARD
    assert len({Rules(), Rules(no_mill=40), *(game() for game in FAMILY.values())}) == 7
    assert Lasker()._replace(flying=False) == Lasker(flying=False) != Rules(flying=False)
    rules = Morabaraba(no_mill=40)._replace(turn_limit=100)
    assert pickle.loads(pickle.dumps(rules)) == rules == Morabaraba(True, 3, 100, no_mill=40)
    assert eval(repr(rules)) == rules != (True, 3, 100, 40)
