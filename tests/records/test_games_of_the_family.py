"""Which game a record is read as, and which others it is offered as."""

import pytest

from morris.family import FAMILY
from morris.game import Game
from morris.notation import parse_move, parse_rules, write_rules
from morris.records import Record, read_records, write_pgn
from morris.rules import Reason
from tests.records.examples import WON, moves_of, only
from tests.strategies import FAMILY_CASES

DIAGONAL = "1. a7 d7 2. b6 d6 3. c5xd7 d5"
TWELVE_IN_HAND = "********/********/*******O b p p 1 11 0 12 0 0 0 0 0 0 0 0 1"
FULL_BOARD = next(case["moves"] for case in FAMILY_CASES if case["reason"] == "full-board")


@pytest.mark.parametrize(
    ("tags", "given", "rules"),
    [
        ('[Variant "Twelve Men\'s Morris"]', "", "twelve"),
        ('[Variant "twelve_mens_morris"]', "no-flying", "twelve,no-flying"),
        ('[variant "12 men\u2019s Morris"]', "lasker", "twelve"),
        ('[Variant "Morabaraba"]', "", "morabaraba"),
        ('[Rules "turns-100"] [Variant "Lasker Morris"]', "no-flying", "lasker,turns-100"),
        ('[Variant "standard_9mm"]', "six", ""),
        ('[Variant "Tapatan"]', "no-mill-40", "three"),
        ('[Variant "Custom"]', "lasker", "lasker"),
        ('[Variant "Custom"] [Rules "Six, no-mill-40"]', "", "six,no-mill-40"),
        ('[Rules "no-flying"]', "lasker", "no-flying"),
        (f'[FEN "{TWELVE_IN_HAND}"] [Variant "Morabaraba"]', "", "morabaraba"),
        ("PiecesCount = 12\nHasDiagonalLines = true\n1.", "twelve", "twelve"),
    ],
)
def test_tags_name_the_game(tags, given, rules):
    record = only(f"{tags} b2", rules=parse_rules(given))
    assert (record.fault, write_rules(record.game.rules)) == (None, rules)
    assert moves_of(record) == ["b2"]


def test_sanmills_names_are_written():
    names = [
        only(write_pgn(Record(Game(rules=game())))).tags["Variant"] for game in FAMILY.values()
    ]
    assert {"Lasker Morris", "Twelve Men's Morris", "Morabaraba"} < set(names)


def test_a_game_that_outlasts_sanmills_draw_is_named_by_its_rules_tag():
    moves = map(parse_move, ["a7", "c5", *["a7-d7", "c5-d5", "d7-a7", "d5-c5"] * 26])
    record = only(write_pgn(Record(Game(moves, parse_rules("lasker")))))
    assert (record.tags["Variant"], record.game.rules.name, record.fault) == (
        "Custom",
        "lasker",
        None,
    )


@pytest.mark.parametrize(
    ("text", "given", "code", "fits"),
    [
        (DIAGONAL, "", "diagonal", "twelve morabaraba"),
        (f'[Variant "Custom"] {DIAGONAL}', "", "diagonal", "twelve morabaraba"),
        (f'[Variant "Nine Men\'s Morris"] {DIAGONAL}', "", "diagonal", None),
        (f'[Rules "no-flying"] {DIAGONAL}', "", "diagonal", None),
        (f"{DIAGONAL} 4. d5", "", "diagonal", None),
        (" ".join([*WON[:16], *WON[18:20]]), "no-flying", "must-place", "lasker,no-flying"),
        (" ".join(WON), "twelve", "must-place", "nine lasker"),
        ("a5 c5 e3 b4", "", "no-such-point", "six"),
        ("#game=b2,a3", "", "no-such-point", "three six"),
        ("......../W b 2 3\n1... a1 2. b1", "", "other-board", "three"),
        (f"{TWELVE_IN_HAND}\n1... d6 2. f4", "", "more-pieces", "twelve morabaraba"),
        ("PiecesCount = 10\nMayMoveInPlacingPhase = true\n1. d6 f4", "", "other-rules", "lasker"),
        ("PiecesCount = 12\nHasDiagonalLines = false\n1. d6 f4", "", "other-rules", None),
    ],
)
def test_a_record_without_a_tag_keeps_its_fault_and_is_offered(text, given, code, fits):
    record = only(text, rules=parse_rules(given))
    assert (record.fault.code, record.fault.details.get("fits")) == (code, fits)
    assert record.game.rules.name == parse_rules(given).name
    for rules in map(parse_rules, (fits or "").split()):
        offered = only(text, rules=rules)
        assert (offered.fault, offered.game.rules) == (None, rules)


def test_sanmills_report_of_twelve_pieces_is_a_position_and_then_the_whole_game():
    position, game = read_records(f"{TWELVE_IN_HAND}\n{DIAGONAL}", parse_rules("twelve"))
    assert (position.fault, game.fault, len(game.game.moves)) == (None, None, 6)


def test_a_full_board_is_a_draw_although_sanmill_makes_white_lose_it():
    text = f'[Variant "Twelve Men\'s Morris"] [Result "0-1"] {" ".join(FULL_BOARD)}'
    record = only(text)
    assert record.outcome() == (None, Reason.FULL_BOARD)
    assert [warning.code for warning in record.warnings] == ["full-board-won"]
    assert only(f"{text} a1-a4").fault.code == "game-over"


def test_a_small_boards_points_are_points_in_titles_remarks_and_variations():
    text = "My a3 opening\n1. a3 b2\n\n(1... c2)\n2. b1\n\nc1 was better"
    record = only(text, rules=parse_rules("three"))
    assert write_pgn(record).endswith("\n1. a3 b2 (1... c2)\n2. b1 *\n")
    assert [warning.details["text"] for warning in record.warnings] == ["c1 was better"]
