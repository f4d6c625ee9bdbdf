"""The library, as its manual shows it."""

import copy
import doctest
import pickle
import re
import subprocess
import sys
from importlib import import_module
from pathlib import Path

import pytest
from hatchling.builders.wheel import WheelBuilder
from hypothesis import given, settings

import morris
from morris import Game, MorrisError, Record, Rules, read_records, write_pgn
from morris.family import FAMILY
from morris.notation import parse_move, parse_position, parse_rules, write_move, write_position
from tests.strategies import family_rules, games

ROOT = Path(__file__).parents[1]
PAGE = ROOT / "docs/library.md"
MANUAL = PAGE.read_text(encoding="utf-8")


def test_the_manual_is_a_doctest():
    failed, tried = doctest.testfile(str(PAGE), module_relative=False, encoding="utf-8")
    assert failed == 0 < tried


def test_the_worked_examples_run(capsys):
    example, related = re.findall(r"```python\n(.*?)```", MANUAL, re.DOTALL)
    script = {}
    exec(example, script)
    assert script["record"].game == script["game"]
    assert re.fullmatch(r"Ana (1-0|0-1|1/2-1/2) \d+\n", capsys.readouterr().out)
    exec(related, {})
    assert capsys.readouterr().out.startswith("three ......../W b 2 3\n['a3', 'b3', 'c3', ")


def test_each_name_that_is_called_public_is_there():
    rows = re.findall(r"^\| `(morris[.\w]*)` \| (.*) \|$", MANUAL, re.MULTILINE)
    public = {module: re.findall(r"\w+", names) for module, names in rows}
    assert sorted(public["morris"]) == sorted(morris.__all__)
    for module, names in public.items():
        assert [name for name in names if not hasattr(import_module(module), name)] == []


def test_importing_the_package_loads_none_of_its_modules():
    code = "import morris, sys; print(*(name for name in sys.modules if 'morris' in name))"
    assert subprocess.check_output([sys.executable, "-c", code], cwd=ROOT).split() == [b"morris"]


@settings(max_examples=30)
@given(games(rules=family_rules()))
def test_a_value_holds_all_that_it_means(game):
    rules, position = game.rules, game.position
    assert pickle.loads(pickle.dumps(game)) == game
    assert eval(repr(game), {each.__name__: each for each in (Game, *FAMILY.values())}) == game
    assert rules.legal_moves(morris.Position(*position)) == rules.legal_moves(position)
    assert parse_position(write_position(position), rules) == position.unbarred()
    for move in game.legal_moves():
        assert parse_move(write_move(move), rules.board) == move


def test_values_that_mean_different_things_differ():
    plain, varied = (next(read_records(text)) for text in ("1. d6 f4", "1. d6 f4 (1... b4)"))
    assert varied == next(read_records("1. d6 f4 (1... b4)")) != plain
    assert write_pgn(Record(*varied)) == write_pgn(varied) != write_pgn(plain)
    assert Game("d6") != Game("d6", "twelve")
    assert Game(rules="three").legal_moves()[0] != Game().legal_moves()[0]
    assert repr(parse_rules("no-mill-40")) != repr(Rules())


def test_a_move_of_another_board_is_played_by_its_name():
    assert Game([parse_move("b2")], "three") == Game("b2", "three")


def test_undo_takes_back_one_move_and_leaves_a_copy_alone():
    game = Game("d6 f4")
    kept = copy.copy(game)
    assert (str(game.undo()), game) == ("f4", Game("d6"))
    assert kept == Game("d6 f4")


@pytest.mark.parametrize(
    ("call", "kind", "words"),
    [
        (lambda: Game().play("z9"), MorrisError, "has no point 'z9'"),
        (lambda: Game().play(4), TypeError, "a move or its text"),
        (lambda: Game().play(morris.Move(None, 24)), MorrisError, "has no point '24'"),
        (lambda: Game().play(morris.Move("a1", "a4")), TypeError, "a point's number"),
        (lambda: Rules().legal_moves(Game()), TypeError, "game.position"),
        (lambda: Rules().legal_moves(Game(rules="three").position), MorrisError, "another game"),
        (lambda: Game().undo(), IndexError, "no move to undo"),
        (lambda: Game().after(-1), ValueError, "no position after -1"),
        (lambda: Game(rules="tree"), MorrisError, "'tree' is not a house rule"),
        (lambda: Game(rules=3), TypeError, "rules, or their words"),
        (lambda: Game(Rules()), TypeError, "moves before the rules"),
        (lambda: Game(rules=Rules("three")), TypeError, "True or False for flying"),
        (lambda: Game(rules="six", start=Rules().start), MorrisError, "another game's board"),
        (lambda: write_move(parse_move("b2"), FAMILY["three"].board), MorrisError, "another game"),
        (lambda: parse_move("b2", parse_rules("three")), TypeError, "a board"),
        (lambda: morris.choose_move(Game(), 9), MorrisError, "no level 9"),
        (lambda: morris.choose_move(Game(), "3"), TypeError, "a whole number as the level"),
        (lambda: morris.analyse("d6 f4"), TypeError, "a Game"),
        (lambda: morris.review(Record(Game())), TypeError, "a Game"),
        (lambda: next(read_records(PAGE)), TypeError, "text or bytes"),
    ],
)
def test_a_wrong_argument_is_named_in_words(call, kind, words):
    with pytest.raises(kind, match=words):
        call()


def test_the_wheel_says_that_it_is_typed():
    files = WheelBuilder(str(ROOT)).recurse_included_files()
    assert Path("morris/py.typed") in {Path(file.distribution_path) for file in files}


def test_a_side_given_as_text_means_that_side():
    game = Game("d6 f4 d7")
    assert [str(move) for move in game.rules.threats(game.position, "white")] == ["d5"]
    assert (game.position.hand("white"), game.position.hand("black")) == (7, 8)
