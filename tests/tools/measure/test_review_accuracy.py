import json

from morris.cli import accuracy, main
from morris.coach.review import Review
from morris.engine.parts import parts_for
from morris.engine.slices import finished
from morris.engine.values import Result, Value
from morris.rules import DEFAULT_RULES
from morris.tools.measure import strong_games
from morris.tools.measure.review_accuracy import Marks, mark, report
from tests.coach.examples import THREES, THROWN_AWAY, game_of

ENDGAMES = parts_for(DEFAULT_RULES).tablebase


class AllDrawn:
    def value(self, _):
        return Value(Result.DRAW)


def marks_by(solution):
    game = game_of(THROWN_AWAY, THREES)
    return mark(solution, game, finished(Review(game).run()))


def test_right_verdicts_are_counted():
    lines = report(marks_by(ENDGAMES))
    assert "called a mistake, and changed the result: 1 of 1 (100.0%)" in lines
    assert "mistakes found whose better move keeps the result: 1 of 1 (100.0%)" in lines
    assert "proven, and wrong: 0 of 4 (0.0%)" in lines
    assert not marks_by(ENDGAMES)["proofs wrong"]


def test_wrong_verdicts_are_caught():
    marks = marks_by(AllDrawn())
    assert (marks["mistake"], marks["changed mistake"], marks["proven wrong"]) == (1, 0, 4)
    assert marks["proofs wrong"] == marks["proofs"] > 0


class LateSlips:
    """Every position is drawn, but from the ninth turn on only one move keeps that."""

    value = AllDrawn.value

    def keeping_moves(self, position):
        moves = DEFAULT_RULES.legal_moves(position)
        return moves if position.white_hand > 5 else moves[:1]


def test_a_strong_game_has_a_few_slips_and_may_end_with_one(monkeypatch):
    monkeypatch.setattr(strong_games, "NODE_LIMIT", 1)
    monkeypatch.setattr(strong_games, "LONGEST_GAME", 20)
    solution = LateSlips()
    whole, cut = (strong_games.strong_game(solution, 0, cut_off=each) for each in (False, True))
    played = enumerate(zip(whole.positions, whole.moves, strict=False), 1)
    slips = [turn for turn, (at, move) in played if move not in solution.keeping_moves(at)]
    assert 1 <= len(slips) <= strong_games.MOST_SLIPS
    assert cut.moves == whole.moves[: slips[-1]] != whole.moves


def test_a_run_resumes_from_its_marks(monkeypatch, tmp_path, capsys):
    reviewed = []

    def mark_review(_, number, __):
        reviewed.append(number)
        return Marks(games=1, moves=10)

    monkeypatch.setattr(accuracy, "mark_review", mark_review)
    kept = tmp_path / "marks.jsonl"
    kept.write_text(json.dumps([1, {"games": 1, "moves": 5}]) + "\n")
    command = ["accuracy", str(tmp_path), "--games", "3", "--marks", str(kept)]
    assert main(command) == main(command) == 0
    assert reviewed == [0, 2]
    assert "in all: 3 games, 25 moves" in capsys.readouterr().out

    kept.write_text("[1, 2]\n")
    assert main(command) == 2
    assert "line 1: this is not a line of marks" in capsys.readouterr().err
