import json

from morris.coach import review


def test_the_measure_of_weaknesses_reviews_each_game_once(morris, tmp_path, monkeypatch):
    monkeypatch.setattr(review, "SHALLOW_NODES", 50)
    monkeypatch.setattr(review, "NODES_A_PLY", 50)
    monkeypatch.setattr("morris.tools.measure.weaknesses.LONGEST_GAME", 6)
    slip = {"ply": 4, "side": "white", "phase": "placing", "kind": "loses-room"}
    lines = [json.dumps([f"placing {number}", ["white", [], [slip]]]) for number in range(19)]
    marks = tmp_path / "marks"
    marks.write_text("\n".join([*lines, ""]), encoding="utf-8")
    command = "coaching", "weaknesses", "--only", "placing", "--count", 20, "--marks", marks
    assert "separate sets: 1 of 1" in morris(*command).out
    assert len(marks.read_text(encoding="utf-8").splitlines()) == 20

    marks.write_text('["placing", 0]', encoding="utf-8")
    assert "not a line of marks" in morris(*command).err
