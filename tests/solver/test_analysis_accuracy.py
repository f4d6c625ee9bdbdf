from morris.notation import parse_position
from morris.solver.analysis_accuracy import mark_values

ENDING = parse_position("WW.W.W../.B.B.B../........ w 0 0")


def test_the_tablebases_values_are_marked_right_and_false_ones_are_caught(solution, monkeypatch):
    marks = mark_values(solution, ENDING, 500)
    assert marks["right"] == marks["proven"] == marks["moves"] > 0
    assert not marks["wrong_proofs"]

    scores = solution.move_scores(ENDING)
    monkeypatch.setattr(solution, "move_scores", lambda _: dict.fromkeys(scores, -100))
    assert mark_values(solution, ENDING, 500)["wrong_proofs"] == len(scores)
