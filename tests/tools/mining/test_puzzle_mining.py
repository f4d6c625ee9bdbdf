"""The miner, on the endings that the tests solve."""

from collections import Counter
from itertools import islice
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from morris.board import STANDARD_BOARD, point_set
from morris.engine import datafile
from morris.engine.values import Result, Value
from morris.game import Game
from morris.learn import puzzle_file
from morris.learn.puzzles import Verdict
from morris.rules import DEFAULT_RULES, Position, Side
from morris.tools.mining.puzzles import build, mine, sparse
from morris.tools.mining.puzzles.lookahead import VICTORY, Lookahead, TooWideError
from morris.tools.mining.puzzles.stock import Stock
from morris.tools.solver.solution import Solution
from tests.strategies import positions


def endings():
    """Games that have only their first position."""
    rng = Random(1)
    for _ in range(2000):
        points, split = rng.sample(STANDARD_BOARD.points, 7), rng.choice([3, 4])
        sides = point_set(points[:split]), point_set(points[split : rng.choice([split + 3, 7])])
        yield Game(start=Position(*sides, rng.choice(list(Side)), 0, 0))


@pytest.fixture(scope="module")
def mined(small_tables):
    return list(islice(mine(Solution(small_tables), endings(), Stock()), 15))


def test_every_verdict_is_the_tables(mined, solution):
    assert {puzzle.goal for puzzle in mined} == {"win", "draw"}
    for puzzle in mined:
        assert sorted(DEFAULT_RULES.legal_moves(puzzle.position)) == [
            each.move for each in puzzle.attempts
        ]
        for move, verdict, _ in puzzle.attempts:
            value = solution.value(DEFAULT_RULES.play(puzzle.position, move)).before_move()
            if value.result is Result.WIN:
                in_time = not puzzle.plies or value == Value(Result.WIN, puzzle.plies)
                assert verdict is (Verdict.SOLVES if in_time else Verdict.SLOWER)
            elif value.result is Result.DRAW:
                assert verdict is (Verdict.SOLVES if puzzle.goal == "draw" else Verdict.DRAWS)
            else:
                assert verdict is Verdict.LOSES


def test_no_line_holds_a_mistake(mined, solution):
    for puzzle in mined:
        for move, _, line in puzzle.attempts:
            game = Game((move, *line), start=puzzle.position)
            for position, step in zip(game.positions[1:], line, strict=False):
                assert step in solution.keeping_moves(position)


def test_a_position_is_used_once_also_with_its_colours_swapped(mined, solution):
    first, second = (puzzle.position for puzzle in mined[:2])
    swapped = Position(second.black, second.white, second.turn.opponent, 0, 0)
    games = [Game(start=position) for position in (first, second, swapped, second)]
    assert [puzzle.position for puzzle in mine(solution, games, Stock())] == [first, second]


def test_mining_adds_only_what_the_stock_lacks_and_then_stops(mined, solution):
    kept, *wins = (puzzle for puzzle in mined if puzzle.goal == "win" and puzzle.plies == 3)
    draw = next(puzzle for puzzle in mined if puzzle.goal == "draw")
    stock = Stock([kept], wanted=Counter({("starter", 2): 2}))
    games = (Game(start=puzzle.position) for puzzle in (draw, kept, wins[0], draw))
    assert list(mine(solution, games, stock)) == [wins[0]]
    assert list(stock.puzzles.values()) == [kept, wins[0]]
    assert next(games).start == draw.position


def test_building_keeps_the_shipped_puzzles_and_sets_their_themes_anew(
    mined, solution, tmp_path, monkeypatch
):
    stale = [puzzle._replace(themes=()) for puzzle in mined[:3]]
    monkeypatch.setattr(datafile, "DATA_FOLDER", tmp_path)
    monkeypatch.setattr(puzzle_file, "load", puzzle_file.load.__wrapped__)
    monkeypatch.setattr("morris.tools.mining.puzzles.MOST_GAMES", 0)
    path = tmp_path / puzzle_file.FILE
    assert build(solution, seed=1) == puzzle_file.write([])
    path.write_bytes(puzzle_file.write(stale))
    path.write_bytes(build(solution, seed=1))
    assert {entry.puzzle() for entry in puzzle_file.load()} == set(mined[:3])
    assert build(solution, seed=1) == path.read_bytes()


def test_endings_are_draws_or_wins_that_are_played_out_at_their_quickest(solution, monkeypatch):
    monkeypatch.setattr(sparse, "BALANCES", [(3, 3), (3, 4)])
    games = list(islice(sparse.endings(solution, seed=1), 20))
    assert {bool(game.moves) for game in games} == {True, False}
    for game in games:
        assert len(game.moves) == (solution.value(game.start).plies or 0)
        assert not game.moves or game.outcome().winner is game.start.turn


def test_the_file_gives_back_what_was_written(mined, tmp_path, monkeypatch):
    (tmp_path / puzzle_file.FILE).write_bytes(puzzle_file.write(mined))
    monkeypatch.setattr(datafile, "DATA_FOLDER", tmp_path)
    contents = datafile.read_data(puzzle_file.FILE, puzzle_file.VERSION)
    assert [entry.puzzle() for entry in puzzle_file.read_entries(contents)] == mined


def plain_lead(position, move, plies):
    after = DEFAULT_RULES.play(position, move)
    if DEFAULT_RULES.defeat(after):
        return VICTORY
    if plies == 1:
        return after.count(position.turn) - after.count(after.turn)
    return -max(plain_lead(after, reply, plies - 1) for reply in DEFAULT_RULES.legal_moves(after))


@given(positions(), st.integers(1, 3))
@settings(max_examples=80)
def test_counting_pieces_agrees_with_plain_search(position, plies):
    lookahead = Lookahead()
    lookahead.allow(10**6)
    for move in DEFAULT_RULES.legal_moves(position)[::7]:
        assert lookahead.lead(position, move, plies) == plain_lead(position, move, plies)


def test_counting_stops_at_its_allowance():
    lookahead, start = Lookahead(), Position()
    lookahead.allow(100)
    with pytest.raises(TooWideError):
        lookahead.lead(start, DEFAULT_RULES.legal_moves(start)[0], 10)
