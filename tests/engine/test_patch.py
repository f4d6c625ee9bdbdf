import pytest

from morris.board import STANDARD_BOARD, transformed
from morris.engine.analysis import Analyst
from morris.engine.levels import choose_move
from morris.engine.packed import SIDE_MASK
from morris.engine.parts import parts_for
from morris.engine.patch import read_patch
from morris.engine.slices import finished
from morris.engine.values import Result
from morris.family import Lasker
from morris.game import Game
from morris.notation import parse_position
from morris.rules import DEFAULT_RULES, Position, Side

TABLEBASE = parts_for(DEFAULT_RULES).tablebase
HIDDEN_WIN = parse_position(".B.B.W.W/.W.W.B.B/.B...W.W b 3 4")
"""One move wins, and the nets like another better."""


def images(position):
    for symmetry in STANDARD_BOARD.symmetries:
        white, black = (transformed(pieces, symmetry) for pieces in position[:2])
        yield position._replace(white=white, black=black)


def is_quickest(position, move):
    return TABLEBASE.move_values(position, [move]).get(move) == TABLEBASE.value(position)


@pytest.mark.parametrize("position", list(images(HIDDEN_WIN))[::5])
def test_the_top_level_and_the_analyst_find_a_hidden_win_in_any_image(position):
    (rating,) = finished(Analyst(DEFAULT_RULES).rate(position, 500))
    assert rating.value.result is Result.WIN
    assert choose_move(Game(start=position), 7, 0, 500) == rating.move


def test_level_5_and_an_unsolved_game_have_no_patch():
    assert parts_for(Lasker(flying=False)).tablebase.value(HIDDEN_WIN) is None
    moves = [choose_move(Game(start=HIDDEN_WIN), 5, seed, 200) for seed in range(6)]
    assert not all(is_quickest(HIDDEN_WIN, move) for move in moves)


def long_wins(count):
    keys = [key for key, score in read_patch("patch.bin").items() if score > 0 and not key >> 48]
    for key in keys[:: len(keys) // count]:
        yield Position(key & SIDE_MASK, key >> 24, Side.WHITE, 0, 0)


def test_no_listed_move_wins_sooner_than_its_position():
    compared = 0
    for position in long_wins(200):
        plies = TABLEBASE.value(position).plies
        for value in TABLEBASE.move_values(position, DEFAULT_RULES.legal_moves(position)).values():
            assert value.result is not Result.WIN or value.plies >= plies
            compared += 1
    assert compared > 200


def test_the_top_level_takes_the_quickest_way_through_a_long_win():
    guided = [
        p
        for p in long_wins(30)
        if any(is_quickest(p, move) for move in DEFAULT_RULES.legal_moves(p))
    ]
    assert len(guided) > 20
    assert all(is_quickest(p, choose_move(Game(start=p), 7, 0, 300)) for p in guided)
