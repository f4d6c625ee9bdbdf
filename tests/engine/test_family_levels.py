"""The levels, the tablebases and the prover in the related games."""

from random import Random

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from morris.engine import datafile
from morris.engine.draws import QUIET_PLIES, accepts_draw
from morris.engine.levels import LEVELS, choose_move, levels_for, search_move
from morris.engine.parts import parts_for
from morris.engine.proof import Prover
from morris.engine.slices import finished
from morris.engine.tablebase import read_tables
from morris.engine.values import Result, Value
from morris.errors import MorrisError
from morris.family import FAMILY, Lasker, Morabaraba, SixMens, ThreeMens, TwelveMens
from morris.game import Game
from morris.notation import parse_move, parse_position
from morris.rules import Side
from morris.tools.measure.matches import play_out, random_opening
from morris.tools.measure.players import Level
from tests.engine import plain_search
from tests.strategies import family_rules, games, positions

TOP = LEVELS[-1]


def game_from(rules, position, moves=""):
    played = [parse_move(text, rules.board) for text in moves.split()]
    return Game(played, rules, parse_position(position, rules))


@settings(max_examples=60)
@given(games(rules=family_rules()), st.sampled_from(LEVELS))
def test_every_level_reports_legal_moves_in_every_game(game, level):
    assume(not game.outcome())
    assert {info.move for info in search_move(game, level, 1, 300)} <= set(game.legal_moves())


@pytest.mark.parametrize("game", FAMILY.values())
def test_only_a_solved_small_game_has_fewer_levels(game):
    assert (levels_for(game()) == LEVELS) == (game not in (ThreeMens, SixMens))


@pytest.mark.parametrize("rules", [ThreeMens(), SixMens()])
def test_only_the_top_level_reads_the_solution_and_higher_ones_are_it(rules, tmp_path, monkeypatch):
    *lower, top = levels_for(rules)
    for seed in range(5):
        game = random_opening(seed, 3, rules)
        assert choose_move(game, TOP, seed) == choose_move(game, top, seed)
    monkeypatch.setattr(datafile, "DATA_FOLDER", str(tmp_path))
    read_tables.cache_clear()
    assert all(choose_move(game, level, 0) in game.legal_moves() for level in lower)
    with pytest.raises(MorrisError, match=f"data-missing file='family/{rules.name}.bin'"):
        choose_move(game, top, 0)


@settings(max_examples=150)
@given(positions(SixMens()))
def test_each_value_of_six_mens_morris_follows_from_those_after_the_legal_moves(position):
    rules = SixMens()
    tablebase, moves = parts_for(rules).tablebase, rules.legal_moves(position)
    values = list(tablebase.move_values(position, moves).values())
    assert len(values) == len(moves)
    best = max(values, key=lambda v: (v.result, -v.result * (v.plies or 0)), default=None)
    value = tablebase.value(position)
    assert value.result is (best.result if best else Result.LOSS)
    assert value.plies is None or value.plies == (best.plies if best else 0)


def test_the_top_level_wins_six_mens_morris_by_the_shortest_way():
    rules, rng = SixMens(), Random(1)
    tablebase = parts_for(rules).tablebase
    starts = (random_opening(rng.getrandbits(20), 12, rules).position for _ in range(200))
    start = max(starts, key=lambda each: tablebase.value(each).plies or 0)
    game, (result, plies) = Game(rules=rules, start=start), tablebase.value(start)
    winner = Side.WHITE if result is Result.WIN else Side.BLACK
    assert play_out(game, Level(TOP), Level(TOP), 0).winner is winner
    assert len(game.moves) == plies > 20


def test_the_top_level_sets_the_trap_that_most_replies_fall_into():
    rules = ThreeMens()
    game, tablebase = game_from(rules, "B......W/. w 2 2"), parts_for(rules).tablebase

    def losing_replies(move):
        after = rules.play(game.position, move)
        values = tablebase.move_values(after, rules.legal_moves(after)).values()
        return sum(value.result is Result.LOSS for value in values)

    values = tablebase.move_values(game.position, game.legal_moves())
    traps = [losing_replies(move) for move in values if values[move].result is Result.DRAW]
    assert min(traps) < max(traps)
    assert {losing_replies(choose_move(game, TOP, seed)) for seed in range(10)} == {max(traps)}


@pytest.mark.parametrize("rules", [Lasker(flying=False), TwelveMens(flying=False), Morabaraba()])
def test_no_table_serves_a_game_without_its_own(rules):
    tablebase = parts_for(rules).tablebase
    assert tablebase.value(parse_position("WW.W..../.W..B.../B.B...B. w 0 0", rules)) is None
    assert not tablebase.is_in_book(rules.start)


@settings(max_examples=40)
@given(games(rules=family_rules()))
def test_the_prover_agrees_with_plain_search_before_the_end_of_any_game(game):
    rules, position = game.rules, game.positions[-4:][0]
    prover = Prover(rules)
    for move in rules.legal_moves(position)[::4]:
        expected = plain_search.wins_with(position, move, 3, rules)
        assert finished(prover.wins_with(position, move, 3)) == expected


def test_filling_the_board_is_a_draw_and_no_win():
    game = game_from(TwelveMens(), "WBWBWBW./BWBWBWBW/WBWBWBWB b 0 1")
    (move,) = game.legal_moves()
    assert not finished(Prover(game.rules).wins_with(game.position, move, 3))
    values = parts_for(game.rules).tablebase.move_values(game.position, [move])
    assert values == {move: Value(Result.DRAW)}


@pytest.mark.parametrize(("no_mill", "removes"), [(None, False), (2, True)])
def test_a_short_win_is_not_played_into_the_no_mill_draw(no_mill, removes):
    game = game_from(SixMens(no_mill=no_mill), "BWBBBB.W/W.W..W.. w 0 0")
    assert (choose_move(game, 5, 0).removed is not None) == removes


def test_a_draw_is_agreed_with_pieces_in_hand_once_none_has_been_placed_for_a_while():
    slides = "a7-d7 g1-d1 d7-g7 d1-a1 g7-g4 a1-a4 g4-f4 a4-b4 f4-e4 b4-c4"
    game = game_from(Lasker(), "W...B.../......../........ w 9 9", slides)
    assert len(game.moves) == QUIET_PLIES
    assert accepts_draw(game, Side.BLACK)
    game.play(parse_move("d2"))
    assert not accepts_draw(game, Side.BLACK)
