import lzma
import shutil
from pathlib import Path
from random import Random
from types import SimpleNamespace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from morris.cli import main
from morris.engine.parts import parts_for
from morris.engine.values import LOST
from morris.errors import MorrisError
from morris.notation import parse_position
from morris.rules import DEFAULT_RULES
from morris.tools.measure.analysis_accuracy import mark_values
from morris.tools.solver.machine import pack_by_loop, spread_by_loop
from morris.tools.solver.solution import Solution, table_of
from morris.tools.solver.solve import solve
from morris.tools.solver.tables import GAMES, Folder, Table, Tally, tables_of
from morris.tools.solver.verify import inconsistent, random_position

CASES = Path(__file__).parents[2] / "cases"
SMALL = tables_of(DEFAULT_RULES, 4)


def rows_of(name):
    return [line.split("\t") for line in (CASES / name).read_text().splitlines()]


@pytest.fixture
def copy(small_tables, tmp_path):
    return Folder(shutil.copytree(small_tables, tmp_path / "tables"), DEFAULT_RULES)


def test_solve_prints_the_known_counts(small_tables, capsys):
    assert main(["solve", str(small_tables), "--pieces", "4"]) == 0
    known = [row for row in rows_of("solved-counts.tsv") if {*row[:2]} <= {"3", "4"}]
    assert [line.split("\t") for line in capsys.readouterr().out.splitlines()] == known


def test_probe_prints_the_known_values(small_tables, capsys, monkeypatch):
    known = [
        row for row in rows_of("solved-values.tsv") if table_of(parse_position(row[0])) in SMALL
    ]
    assert len(known) > 20
    lines = [f"{position}\n".encode() for position, _ in known]
    monkeypatch.setattr("sys.stdin", SimpleNamespace(buffer=lines))
    assert main(["probe", str(small_tables)]) == 0
    assert capsys.readouterr().out.splitlines() == [value for _, value in known]


@pytest.mark.parametrize("table", SMALL, ids=str)
def test_values_follow_from_the_plain_rules(solution, table):
    assert not list(inconsistent(solution, table, samples=400, seed=1))


def test_the_check_finds_a_wrong_table(copy):
    table = Table(3, 3)
    copy.write(table, np.zeros(copy.shape(table), np.int8), Tally(0, 0, 0, 0))
    assert list(inconsistent(Solution(copy.path), table, samples=100, seed=1))


def test_a_table_of_version_1_opens_and_is_solved_again_only_to_build_on(solution, tmp_path):
    folder, table = Folder(tmp_path, DEFAULT_RULES), Table(3, 3)
    released = lzma.decompress(Path(__file__).with_name("moving-3-3.v1.table.xz").read_bytes())
    folder.file(table).write_bytes(released)
    old, keys = Solution(tmp_path), solution.keys_by_sides(table).ravel()
    assert np.array_equal(old.scores(keys), solution.scores(keys))
    position = random_position(table, Random(1))
    assert old.move_scores(position) == solution.move_scores(position)

    assert solve(folder, pieces=3) == {table: solution.folder.read(table).tally}
    assert folder.file(table).read_bytes() == released
    solve(folder, pieces=4)
    assert folder.file(table).read_bytes() == solution.folder.file(table).read_bytes()


@pytest.mark.parametrize("game", ["twelve", "no-flying"])
def test_another_game_s_endings_follow_from_its_rules_and_are_those_shipped(game, tmp_path):
    assert main(["solve", str(tmp_path), "--game", game, "--pieces", "3"]) == 0
    solution, table, rng = Solution(tmp_path), Table(3, 3), Random(3)
    assert solution.rules == GAMES[game]
    assert not list(inconsistent(solution, table, samples=200, seed=1))
    for position in (random_position(table, rng) for _ in range(200)):
        assert parts_for(solution.rules).tablebase.value(position) == solution.value(position)
    with pytest.raises(MorrisError, match="is not the table"):
        solve(Folder(tmp_path, DEFAULT_RULES), pieces=3)


@pytest.mark.parametrize("table", SMALL, ids=str)
def test_the_shipped_endgames_equal_the_solution(solution, table):
    rng, tablebase = Random(3), parts_for(DEFAULT_RULES).tablebase
    for position in (random_position(table, rng) for _ in range(300)):
        assert tablebase.value(position) == solution.value(position)


def test_a_stopped_run_goes_on_and_gives_the_same_bytes(small_tables, copy):
    lost = [Table(4, 3), Table(4, 4)]
    for table in lost:
        copy.file(table).unlink()
    (copy.path / "unfinished.part").write_bytes(b"half a table")
    kept = copy.file(Table(3, 3)).stat().st_mtime_ns
    solve(copy, pieces=4)
    assert copy.file(Table(3, 3)).stat().st_mtime_ns == kept
    assert sorted(copy.path.iterdir()) == list(map(copy.file, SMALL))
    for table in lost:
        assert copy.file(table).read_bytes() == (small_tables / copy.file(table).name).read_bytes()


@pytest.mark.parametrize(
    ("spoil", "fault"),
    [
        (lambda path: path.unlink(), "is missing"),
        (lambda path: path.write_bytes(b""), "is cut off"),
        (lambda path: path.write_bytes(path.read_bytes()[:99]), "is cut off"),
        (lambda path: path.write_bytes(bytes(path.stat().st_size)), "is not the table"),
        (lambda path: path.write_bytes(path.read_bytes() + b"more"), "is too long"),
        (lambda path: shutil.copy(path.with_name("moving-3-4.table"), path), "is not the table"),
    ],
)
def test_a_bad_table_is_named(copy, spoil, fault):
    table = Table(4, 3)
    spoil(copy.file(table))
    with pytest.raises(MorrisError) as refusal:
        Solution(copy.path).value(random_position(table, Random(0)))
    assert f"{copy.file(table)} {fault}" in refusal.value.cause


def test_solving_leaves_a_foreign_file_alone(copy):
    path = copy.file(Table(3, 4))
    path.write_bytes(b"somebody else's")
    with pytest.raises(MorrisError, match="is not the table"):
        solve(copy, pieces=4)
    assert path.read_bytes() == b"somebody else's"


@pytest.mark.parametrize(("game", "gigabytes"), [("nine", 28), ("twelve", 41), ("lasker", 33)])
def test_too_little_disk_is_refused_before_any_work(tmp_path, monkeypatch, game, gigabytes):
    monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=10**9))
    with pytest.raises(MorrisError, match="GB is free") as refusal:
        solve(Folder(tmp_path, GAMES[game]))
    assert float(refusal.value.cause.split()[2]) == pytest.approx(gigabytes, abs=1)
    assert not list(tmp_path.iterdir())


def test_a_side_with_two_pieces_has_lost_without_any_table(tmp_path):
    position = parse_position("WW....../BBB...../........ w 0 0")
    assert Solution(tmp_path).score(position) == LOST


@given(st.integers(0, 2**24 - 1), st.integers(0, 2**24 - 1))
def test_the_loops_that_stand_in_for_pext_and_pdep(bits, mask):
    under_mask = [
        bit for bit, kept in zip(f"{bits:024b}", f"{mask:024b}", strict=True) if kept > "0"
    ]
    assert pack_by_loop(bits, mask) == int("0" + "".join(under_mask), 2)
    assert spread_by_loop(pack_by_loop(bits, mask), mask) == bits & mask


def test_the_tablebases_values_are_marked_right_and_false_ones_are_caught(solution, monkeypatch):
    ending = parse_position("WW.W.W../.B.B.B../........ w 0 0")
    marks = mark_values(solution, ending, 500)
    assert marks["right"] == marks["proven"] == marks["moves"] > 0
    assert not marks["wrong_proofs"]

    scores = solution.move_scores(ending)
    monkeypatch.setattr(solution, "move_scores", lambda _: dict.fromkeys(scores, -100))
    assert mark_values(solution, ending, 500)["wrong_proofs"] == len(scores)
