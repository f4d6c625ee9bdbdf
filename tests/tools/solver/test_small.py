from itertools import product

import pytest

from morris.board import point_set
from morris.cli import main
from morris.engine.datafile import read_data
from morris.engine.levels import LEVELS
from morris.engine.parts import parts_for
from morris.engine.values import LOST, Result, Value
from morris.family import Lasker, SixMens, ThreeMens, TwelveMens
from morris.notation import parse_move
from morris.rules import Position
from morris.tools.measure.matches import match
from morris.tools.measure.openings import drawn_openings
from morris.tools.measure.players import Level
from morris.tools.solver import workspace
from morris.tools.solver.opponents import PerfectPlayer
from morris.tools.solver.solve import solution_of
from morris.tools.solver.tables import GAMES
from morris.tools.solver.verify import inconsistent


class FourMens(SixMens):
    """Removals, on a board that is solved in a moment."""

    board, pieces = ThreeMens.board, 4


class SmallLasker(Lasker):
    """Slides and flights with pieces in hand, and results without distances."""

    board, pieces = SixMens.board, 5


class FullBoard(TwelveMens):
    board, pieces = SixMens.board, 8


@pytest.fixture(scope="module")
def three():
    with solution_of(None, ThreeMens()) as solution:
        yield solution


def test_the_centre_wins_in_nine_plies_a_corner_draws_and_a_side_loses(three):
    rules = three.rules
    results = three.move_results(rules.start)
    assert three.value(rules.start) == Value(Result.WIN, 9)
    assert [results[parse_move(point, rules.board)] for point in ("b2", "a1", "b1")] == [1, 0, -1]


@pytest.mark.parametrize("rules", [ThreeMens(), FourMens(), SmallLasker(), FullBoard()])
def test_each_value_follows_from_those_after_the_legal_moves(rules, monkeypatch):
    monkeypatch.setitem(GAMES, "own", rules)
    monkeypatch.setattr(workspace, "MOST_REMOVALS", 1 << 18)
    with solution_of(None, rules) as solution:
        wrong = [each for table in solution.tables for each in inconsistent(solution, table, 40, 0)]
    assert not wrong


def test_the_shipped_file_gives_every_value_of_the_moving_phase(three):
    tablebase, values = parts_for(three.rules).tablebase, set()
    for owners in product(range(3), repeat=9):
        if owners.count(1) == owners.count(2) == 3:
            sides = (point_set(at for at in range(9) if owners[at] == side) for side in (1, 2))
            position = Position(*sides, white_hand=0, black_hand=0, grid=three.rules.board.grid)
            assert tablebase.value(position) == three.value(position)
            values.add(three.score(position))
    assert {LOST, 0} < values


def test_the_command_makes_the_shipped_file_without_any_tables(tmp_path, monkeypatch):
    assert main(["data", "--only", "family/three", "--out", str(tmp_path)]) == 0
    shipped = read_data("family/three.bin", 2)
    monkeypatch.setattr("morris.engine.datafile.DATA_FOLDER", str(tmp_path))
    assert read_data("family/three.bin", 2) == shipped


def test_the_top_level_holds_every_draw_against_traps(three):
    games = match(Level(LEVELS[-1]), PerfectPlayer(three), drawn_openings(three, range(10)))
    assert {played.outcome.winner for played in games} == {None}
