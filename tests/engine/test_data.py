import gzip
import shutil
from pathlib import Path

import pytest

from morris.engine import datafile
from morris.engine.levels import LEVELS, choose_move
from morris.engine.nets import JUDGEMENT, NetEvaluator, read_nets
from morris.engine.parts import data_files, parts_for
from morris.engine.patch import read_patch
from morris.engine.tablebase import BOOK_PLIES, ENDGAME_PIECES, read_tables
from morris.engine.values import Result
from morris.errors import MorrisError
from morris.game import Game
from morris.notation import parse_position, parse_rules
from morris.rules import DEFAULT_RULES, Rules
from tests.engine.known import KNOWN_VALUES

ENDGAME = parse_position("WW.W..../.W..B.../B.B...B. w 0 0")
CROWDED = parse_position("WB.B..../.W.W.B.W/WBWB.WB. b 2 3")
LEFT_OUT = [(5, 3), (5, 5)]
TABLEBASE = parts_for(DEFAULT_RULES).tablebase


def forget_the_data():
    NetEvaluator(JUDGEMENT).nets.clear()
    read_nets.cache_clear()
    read_tables.cache_clear()
    read_patch.cache_clear()


@pytest.fixture
def data(tmp_path, monkeypatch):
    """A copy of the data that the engine has yet to read."""
    folder = shutil.copytree(datafile.DATA_FOLDER, tmp_path / "data")
    monkeypatch.setattr(datafile, "DATA_FOLDER", str(folder))
    forget_the_data()
    yield folder
    forget_the_data()


def flip_a_bit(path):
    contents = bytearray(path.read_bytes())
    contents[len(contents) // 2] ^= 4
    path.write_bytes(contents)


@pytest.mark.parametrize(
    ("name", "start"),
    [
        ("judgement.bin", DEFAULT_RULES.start),
        ("book.bin", DEFAULT_RULES.start),
        ("endgames.bin", ENDGAME),
        ("patch.bin", CROWDED),
    ],
)
@pytest.mark.parametrize(
    ("spoil", "code"),
    [
        (Path.unlink, "data-missing"),
        (flip_a_bit, "data-damaged"),
        (lambda path: path.write_bytes(path.read_bytes()[:-1]), "data-damaged"),
        (lambda path: path.write_bytes(b"<!doctype html>"), "data-damaged"),
        (lambda path: path.write_bytes(b"morris\x63" + path.read_bytes()[7:]), "data-damaged"),
    ],
)
def test_a_bad_file_is_named(data, name, start, spoil, code):
    spoil(data / name)
    with pytest.raises(MorrisError) as refusal:
        choose_move(Game(start=start), LEVELS[-1], 0, 500)
    assert (refusal.value.code, refusal.value.details) == (code, {"file": name})


@pytest.mark.parametrize("level", [1, 2])
def test_the_easy_levels_need_no_data(data, level):
    shutil.rmtree(data)
    assert choose_move(Game(), level, 0) in DEFAULT_RULES.legal_moves(DEFAULT_RULES.start)


@pytest.mark.parametrize("start", [DEFAULT_RULES.start, ENDGAME])
def test_no_file_of_the_usual_game_is_read_without_flying(data, start):
    for name in ("judgement.bin", "book.bin", "endgames.bin", "patch.bin"):
        (data / name).unlink()
    game = Game(rules=Rules(flying=False), start=start)
    assert choose_move(game, LEVELS[-1], 0, 2_000) in game.legal_moves()


def test_the_engines_data_and_the_teaching_data_fit_their_budgets():
    files = Path(datafile.DATA_FOLDER).glob("*.bin")
    sizes = {path.stem: len(gzip.compress(path.read_bytes())) for path in files}
    assert sum(sizes.pop(name) for name in ("book", "endgames", "judgement", "patch")) <= 1_750_000
    assert sum(sizes.values()) <= 150_000


@pytest.mark.parametrize("rules", ["three", "six", "no-flying", "lasker", "twelve", "morabaraba"])
def test_each_other_games_data_fits_its_budget(rules):
    files = [Path(datafile.DATA_FOLDER, name) for name in data_files(parse_rules(rules))]
    budget = 400_000 if rules in ("three", "six") else 1_500_000
    assert 0 < sum(path.stat().st_size for path in files) <= budget


def test_the_book_and_the_endgames_give_the_known_values():
    book, endgames = 0, 0
    for position, value in KNOWN_VALUES:
        counts = position.mover.bit_count(), position.other.bit_count()
        if position.white_hand + position.black_hand >= 18 - BOOK_PLIES:
            assert TABLEBASE.value(position).result is value.result
            book += 1
        elif not position.black_hand and max(counts) <= ENDGAME_PIECES and counts not in LEFT_OUT:
            assert TABLEBASE.value(position) == value
            endgames += 1
    assert min(book, endgames) > 20


def test_every_first_move_draws():
    for move in DEFAULT_RULES.legal_moves(DEFAULT_RULES.start):
        assert TABLEBASE.value(DEFAULT_RULES.play(DEFAULT_RULES.start, move)).result is Result.DRAW
