import json
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from morris.errors import MorrisError
from morris.game import Game
from morris.records import read_records
from morris.records.limits import DEEPEST_VARIATION, LARGEST_FILE, LONGEST_GAME
from morris.words import WORDS
from tests.records.examples import NUMBERED, WON, moves_of, only

LOCALES = Path(__file__).parents[2] / "site/locales"
ON_THE_PAGE = {key for file in LOCALES.glob("en/*.json") for key in json.loads(file.read_bytes())}
PLACED = " ".join(WON[:18])
OPEN_BOARD = '[FEN "W.W.W.W./......../B.B.B.B. w 0 0"]\n'


@pytest.mark.parametrize(
    ("text", "code", "line", "turns_read"),
    [
        ("d6 f4\nd4 b4", "no-such-point", 2, 2),
        ("h9\n1. d6 f4", "no-such-point", 1, 0),
        ("d6 f4 1-0\nh9", "no-such-point", 2, 0),
        ("1. 5 25", "no-such-point", 1, 1),
        ("1. 5 14\n2. h9 11", "no-such-point", 2, 2),
        ("d6 f4 b6 d2 f6x20", "no-such-point", 1, 4),
        ("d6;f4;h9;b4", "no-such-point", 1, 2),
        ("My h9 game\n1. d6 f4", "not-a-move", 1, 0),
        ("dd6\nf4\nb4", "not-a-move", 1, 0),
        ("dsix f4 b4\nd2", "not-a-move", 1, 0),
        ("d6\nf4\n4b", "not-a-move", 3, 2),
        ("d6 f4 oops b4", "not-a-move", 1, 2),
        ("d6 f4\noops\nb4", "not-a-move", 2, 2),
        ("d6;f4;oops;b4", "not-a-move", 1, 2),
        ("d6 f4 b4- ", "not-a-move", 1, 2),
        ("1. 5 oops 2. 20 19", "not-a-move", 1, 1),
        ("White: d6 d2\nBlack: f4 b4", "not-a-move", 2, 2),
        ("d6 f4) b4", "not-a-move", 1, 2),
        ("#game=d6,,oops", "not-a-move", 1, 1),
        ("1. d6 f4\n2. d2\n3. b4 a1", "wrong-number", 3, 3),
        ("1. d6 f4 d2\n2. b4 a1", "wrong-number", 2, 3),
        ("1. d6 f4\n3. b4 a1", "wrong-number", 2, 2),
        ("2. d6 f4", "wrong-number", 1, 0),
        ("1. d6 f4 20 b4", "wrong-number", 1, 2),
        ("d6\nd6", "point-taken", 2, 1),
        ("d6 f4 b6 d2\nf6\nb4", "must-remove", 2, 4),
        ("d6 f4 b6 d2 f6", "must-remove", 1, 4),
        ("d6 f4 b6 d2 f6xd2xf4", "stray-removal", 1, 5),
        (" ".join([*WON, "a1-a4"]), "game-over", 1, len(WON)),
        ("d6 f4\n{never closed\nb4", "unclosed-comment", 2, 2),
        ("d6 f4\n(b4 (d2)\nb4", "unclosed-variation", 2, 2),
        ('[White "Ana\n[Black "Ben"]\nd6', "broken-tag", 1, 0),
        ("[Rules no-flying]\nd6", "broken-tag", 1, 0),
        ('[White "Ana"]\n', "no-moves", 1, 0),
        ('\n[Rules "diagonals"] d6', "unknown-rule", 2, 0),
        (f'[Result "1-0"]\n{NUMBERED}0-1', "conflicting-results", 5, 6),
        ("WW....../BBB...../........ w 0 0", "too-few-pieces", 1, 0),
        ("WWW..../BBB...../........ w 0 0", "not-a-position", 1, 0),
        ("OOO*****/@@******/******** w p r 3 6 2 7 1 0", "removal-due", 1, 0),
        ("OOO*****/@@******/******** b p p 2 6 2 7 0 0", "miscounted-position", 1, 0),
        ("********/********/******** w p p 0 12 0 12 0 0", "more-pieces", 1, 0),
        ('[Variant "Cham Gonu"]\nd6', "other-game", 1, 0),
        ('[Variant "Ten Men\'s Morris"]\nd6', "other-game", 1, 0),
        ('[Variant "Lasker Morris"]\n[Rules "twelve"]\nd6', "conflicting-tags", 2, 0),
        ('[Rules "six"]\n[Variant "Nine Men\'s Morris"]\nd2', "conflicting-tags", 1, 0),
        ("#game=d6&rules=lasker,twelve", "two-games", 1, 0),
        ('[Variant "Tapatan"]\n[Rules "no-mill-40"]\nb2', "rule-not-in-game", 2, 0),
        (f'[Rules "six"]\n{OPEN_BOARD}', "other-board", 2, 0),
        ('[Rules "six"]\n********/********/******** w p p 0 6 0 6 0 0', "other-board", 2, 0),
        ("......../. w 3 3", "other-board", 1, 0),
        ('[Rules "three"]\n1. 5 14', "no-such-point", 2, 0),
        ('[Rules "three"]\n(1,1) (2,3)', "no-such-point", 2, 0),
        ('[Rules "three"]\na1 a2 b1 b2 c1xa2', "mill-wins", 2, 4),
        ('[Rules "six"]\na5 a3 e5 c5 a1 c1 e1 e3 b2 b3 d2 d3 a5-b4', "not-adjacent", 2, 12),
        ("X*******/********/******** w p p 0 9 0 9 0 0", "other-rules", 1, 0),
        ('[Site "PlayOK"] [GameType "21,0"]\n1. 11-15 22-18', "other-game", 2, 0),
        ("SkillLevel = 3\nPiecesCount = 12\n1. d6 f4", "other-rules", 2, 0),
        ("MayMoveInPlacingPhase = true\n1. d6 f4\n2. d6-d5", "other-rules", 3, 2),
        ("-1," * 23 + "0,1,0,0,1,1,0,1,0,False,1,0,0,0,malom2", "foreign-format", 1, 0),
        ("r2 s050 t00\n(2,6) 00:00\n(2,8) 00:00", "foreign-format", 1, 0),
        ("(2,1) (4,1)", "no-such-point", 1, 1),
        ("d6 f4 b6 4 d2", "not-a-move", 1, 3),
        (f"{PLACED} c3 d3", "tenth-piece", 1, 18),
        ("a7 d6 b6 f4 c5xd6", "diagonal", 1, 4),
        (f"{OPEN_BOARD}a7-b6", "diagonal", 2, 0),
        ("1. e4 e5 2. Nf3 Nc6", "chess", 1, 2),
        ("1. d4 d5\n2. c4 dxc4 3. Nf3", "chess", 1, 0),
        ('[FEN "4k3/8/8/8/8/8/4P3/4K3 w - - 0 1"]', "chess", 1, 0),
    ],
)
def test_a_fault_has_a_cause_a_line_and_the_game_so_far(text, code, line, turns_read):
    *_, record = read_records(text)
    assert (record.fault.code, record.fault.details["line"]) == (code, line)
    assert len(record.game.moves) == turns_read
    assert code in WORDS
    assert f"error.{code}" in ON_THE_PAGE


def test_an_illegal_move_is_quoted_as_it_was_written():
    assert only("1. 5 14\n2. 4 x 14").fault.details == {"line": 2, "turn": 3, "move": "4x14"}


def test_the_size_limit():
    assert moves_of(only(b"d6".ljust(LARGEST_FILE))) == ["d6"]
    with pytest.raises(MorrisError, match="file-too-large"):
        only(b"d6".ljust(LARGEST_FILE + 1))


def test_the_length_limit():
    longest = OPEN_BOARD + "a7-d7 c5-d5 d7-a7 d5-c5 " * (LONGEST_GAME // 4)
    assert only(longest).fault is None
    for tail in ("a7-d7", "a7-d7 " * 300_000):
        record = only(longest + tail)
        assert (record.fault.code, len(record.game.moves)) == ("game-too-long", LONGEST_GAME)


def test_the_depth_limit():
    def nested(depth):
        return only(f"d6 {'(d2 ' * depth}{')' * depth} f4")

    assert moves_of(nested(DEEPEST_VARIATION)) == ["d6", "f4"]
    assert nested(DEEPEST_VARIATION + 1).fault.code == "variations-too-deep"


SCRAPS = [
    *("d6", "f4", "b6", "a1-a4", "xd6", "5", "10-1", "1.", "2.", "1...", "1-0", "İ1", "oops"),
    *'*(){};:[]"\\x-²٣',
    *("\n", " ", " ", '[FEN "', '[Result "', '"]', "#game=", "&from=", "%00", "Nf3", "9" * 5000),
    *(
        "(2,1)",
        "-(9,9)",
        ", take ",
        "/",
        "\n\n",
        "&result=",
        "%23game%3D",
        "\uff08",
        "\uff09",
        "3 ",
    ),
    "W.W.W.W./......../B.B.B.B. w 0 0",
]


@settings(max_examples=600)
@given(st.binary() | st.text() | st.lists(st.sampled_from(SCRAPS), max_size=30).map("".join))
def test_any_bytes_give_games_or_a_named_error(source):
    try:
        records = list(read_records(source))
    except MorrisError as error:
        records, faults = [], [error]
    else:
        faults = [record.fault for record in records if record.fault]
    assert records or faults
    assert all(fault.code in WORDS for fault in faults)
    for game, *_ in records:
        assert Game(game.moves, game.rules, game.start).position == game.position
