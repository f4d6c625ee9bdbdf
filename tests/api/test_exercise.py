"""What holds for every kind of exercise."""

import re
from pathlib import Path

import pytest

from morris.api import exercise
from morris.api.exercise.base import Exercise
from morris.api.exercise.words import SOLVED, button, right, say, wrong
from morris.engine import datafile
from morris.errors import MorrisError
from morris.learn import drill_file, puzzle_file
from tests.learn.player import WORDS, Posed, said

SOURCE = "".join(
    path.read_text(encoding="utf-8") for path in Path(exercise.__file__).parent.glob("*.py")
)


def test_every_key_and_every_button_that_python_spells_out_has_words():
    keys = set(re.findall(r'\bsay\(\s*"([\w.-]+)"', SOURCE))
    keys |= {f"action.{name}" for name in re.findall(r'\bbutton\("([\w-]+)"(?!.*label)', SOURCE)}
    assert {"exercise.right", "action.restart"} <= keys
    assert not keys - WORDS.keys()


def test_a_new_kind_is_a_class_and_a_path(monkeypatch):
    class TakePoint(Exercise):
        mode, title = "take-point", "place.learn"
        tries: int = 0

        def task(self):
            if self.moves:
                return self.pose({"headline": SOLVED}, button("restart", state={}))
            goal = say("exercise.hint.move", move=self.name)
            return self.pose({"status": [goal]}, goal=goal)

        def judge(self, game):
            self.tries += 1
            return right() if str(game.moves[-1]) == self.name else wrong({})

    monkeypatch.setattr(exercise, "KINDS", {"learn/take/(.*)": TakePoint})
    solved = Posed("learn/take/d6").play("a1").play("d6")
    assert (said(solved.advice), solved.visit["state"]) == (
        "Solved!",
        {"moves": ["d6"], "tries": 2},
    )
    assert said(solved.press("restart").advice) == "Play d6."


PUZZLE = next(entry for entry in puzzle_file.load() if entry.plies == 3).puzzle()
MISS = next(each for each in PUZZLE.attempts if each.verdict != "solves" and each.line)


@pytest.mark.parametrize(
    ("path", "state"),
    [
        ("learn/placing", {"number": 2}),
        ("learn/room", {"number": 1, "moves": ["a1-g7"]}),
        (f"learn/drills/{next(iter(drill_file.load())).id}", {"moves": ["d6"]}),
        ("learn/openings/practice/white", {"moves": "d6"}),
        ("learn/openings/practice/white", {"moves": ["d6"], "lost": True}),
        ("learn/openings/early-threat/punish", {"moves": ["a1"]}),
        ("learn/openings/early-threat/punish", {"found": 9}),
        (f"puzzles/{PUZZLE.id}", {"id": PUZZLE.id, "moves": ["d6", "d6"]}),
        (f"puzzles/{PUZZLE.id}", {"id": PUZZLE.id, "moves": [str(MISS.move), str(MISS.line[0])]}),
    ],
)
def test_a_kept_state_that_no_longer_fits_starts_afresh(path, state):
    kept, fresh = Posed(path, state), Posed(path)
    assert (kept.task, kept.memory) == (fresh.task, fresh.memory)


def test_a_kept_state_is_not_dropped_for_a_file_that_is_missing(monkeypatch):
    def task(self):
        return datafile.read_data("gone.bin", 1) if self.moves else self.pose({})

    monkeypatch.setattr(exercise.Drill, "task", task)
    with pytest.raises(MorrisError, match="data-missing"):
        Posed("learn/drills/any", {"moves": ["d6"]})


def test_a_path_of_no_kind_is_refused():
    with pytest.raises(MorrisError, match="bad-request"):
        Posed("nowhere")
