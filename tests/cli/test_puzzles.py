import json

import pytest

from morris.api import ask
from morris.engine import datafile
from morris.learn import puzzle_file


def test_json_has_a_line_for_each_puzzle(morris):
    status, out, _ = morris("puzzles", "--json")
    puzzles = [json.loads(line) for line in out.splitlines()]
    assert (status, len(puzzles)) == (0, len(puzzle_file.load()))
    for puzzle in puzzles[::10]:
        assert list(puzzle) == ["id", "position", "goal", "solutions", "plies", "themes"]
        legal = ask("game.view", game={"start": puzzle["position"], "moves": []})["legal"]
        assert set() < set(puzzle["solutions"]) < set(legal)
    kinds = {(puzzle["goal"], puzzle["plies"]) for puzzle in puzzles}
    assert kinds == {("draw", None), *(("win", plies) for plies in (None, 1, 3, 5, 7, 9))}


def test_plain_text_gives_the_position_grade_goal_and_solutions(morris):
    lines = morris("puzzles").out.splitlines()
    assert any(" grade 2  win in 2  " in line for line in lines)
    assert len(lines) == len(puzzle_file.load())


@pytest.mark.parametrize("contents", [None, b"morris\x01cut"])
def test_a_missing_or_damaged_file_is_named(morris, tmp_path, monkeypatch, contents):
    if contents:
        (tmp_path / "puzzles.bin").write_bytes(contents)
    monkeypatch.setattr(datafile, "DATA_FOLDER", tmp_path)
    puzzle_file.load.cache_clear()
    status, out, err = morris("puzzles")
    assert (status, out) == (2, "")
    assert "puzzles.bin" in err
