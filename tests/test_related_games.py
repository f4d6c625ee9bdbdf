"""A related game is a few lines of data and overrides. The counts were made apart from ours."""

import pytest

from morris.board import STANDARD_BOARD, Board, transformed
from morris.errors import MorrisError
from morris.game import Game
from morris.notation import parse_move, parse_position, write_move, write_position
from morris.rules import DEFAULT_RULES, Rules
from tests.related_games import Lasker, SixMens, ThreeMens, TwelveMens

GAMES = [ThreeMens(), SixMens(), Lasker(), TwelveMens()]


@pytest.mark.parametrize(
    ("rules", "depth", "count"),
    [(ThreeMens(), 6, 54_720), (SixMens(), 5, 531_648), (Lasker(), 4, 319_176)],
)
def test_move_counts(rules, depth, count):
    assert rules.perft(rules.start, depth) == count


def test_a_diagonal_is_a_mill_only_on_a_board_that_has_it():
    moves = [parse_move(text) for text in ("a7", "d1", "b6", "d2", "c5xd1")]
    assert Game(moves, TwelveMens()).position.black_hand == 10
    with pytest.raises(MorrisError, match="no-mill"):
        Game(moves)


def test_a_game_ends_by_its_own_rules():
    rules = ThreeMens()
    moves = [parse_move(text, rules.board) for text in ("a3", "b3", "b2", "a2", "c1")]
    assert Game(moves, rules).outcome() == ("white", "mill")
    assert rules.defeat(Game(moves[:4], rules).position) is None


@pytest.mark.parametrize(("rules", "count"), [*zip(GAMES, [8, 16, 16, 16], strict=True)])
def test_symmetries_keep_the_mills_and_the_neighbours(rules, count):
    board = rules.board
    assert len(set(board.symmetries)) == len(board.symmetries) == count
    for symmetry in board.symmetries:
        assert {transformed(mill, symmetry) for mill in board.mills} == set(board.mills)
        moved = [board.neighbours[symmetry[point]] for point in board.points]
        assert [transformed(each, symmetry) for each in board.neighbours] == moved


@pytest.mark.parametrize("rules", GAMES)
def test_text_forms_follow_the_board(rules):
    game = Game(rules=rules)
    for _ in range(4):
        move = game.legal_moves()[-1]
        assert parse_move(write_move(move, rules.board), rules.board) == move
        game.play(move)
        assert parse_position(write_position(game.position, rules.board), rules) == game.position
    with pytest.raises(MorrisError, match="not-a-position"):
        parse_position(write_position(rules.start, rules.board))


def test_boards_and_rules_are_values():
    assert {Board(STANDARD_BOARD.rings, STANDARD_BOARD.spokes)} == {STANDARD_BOARD}
    assert TwelveMens.board != STANDARD_BOARD
    assert len({DEFAULT_RULES, Rules(), *GAMES}) == 1 + len(GAMES)
    assert Lasker()._replace(flying=False) == Lasker(flying=False) != Rules(flying=False)
