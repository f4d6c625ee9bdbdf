"""A worksheet has six puzzles of the kind asked for, and answers that solve them."""

import pytest

from morris.api import ask
from morris.api.exercise.puzzle import all_puzzles
from morris.learn import basics
from morris.learn.puzzles import GRADES
from morris.learn.themes import THEMES
from tests.locales import PARTS, read_words

KEYS = {key for part in PARTS for key in read_words("en", part)}


def make(grade=0, theme="", seed=1):
    return ask("worksheet.make", grade=grade, theme=theme, seed=seed)


def test_the_seed_decides_the_sheet():
    assert make(seed=1) == make(seed=1) != make(seed=2)


def test_the_easiest_sheet_has_only_basic_puzzles():
    assert {puzzle["id"] for puzzle in make(grade=1)["puzzles"]} <= {
        one.id for one in basics.load()
    }


def test_answers_speak_of_the_chosen_theme_and_show_the_piece_that_is_given_up():
    for puzzle in make(theme="sacrifice")["puzzles"]:
        moves = [one["values"]["move"] for one in puzzle["answer"] if one["key"] == "puzzle.step"]
        assert puzzle["theme"]["key"] == "puzzle.theme.sacrifice"
        assert moves[0] == puzzle["move"]
        assert "x" in moves[1]


@pytest.mark.parametrize(
    ("grade", "theme"),
    [*((grade, "") for grade in GRADES), *((0, theme) for theme in THEMES), (1, "zugzwang")],
)
def test_the_puzzles_fit_and_the_answers_name_every_solution(grade, theme):
    stock = {entry.id: entry for entry in all_puzzles()}
    fitting = {
        key for key, one in stock.items() if grade in (0, one.grade) and theme in ("", *one.themes)
    }
    sheet = make(grade, theme)
    ids = {puzzle["id"] for puzzle in sheet["puzzles"]}
    assert len(ids) == 6
    assert len(ids & fitting) == min(6, len(fitting))
    assert sheet["isAsChosen"] == (ids <= fitting)
    for puzzle in sheet["puzzles"]:
        said = {words["key"]: words["values"] for words in reversed(puzzle["answer"])}
        others = said["print.also"]["moves"].split(", ") if "print.also" in said else []
        solutions = [str(line.move) for line in stock[puzzle["id"]].puzzle().solutions]
        assert [said["puzzle.step"]["move"], *others] == solutions
        assert {*said, puzzle["theme"]["key"], *(words["key"] for words in puzzle["goal"])} <= KEYS
