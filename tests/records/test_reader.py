import pytest

from morris.errors import MorrisError
from morris.notation import parse_rules, write_position, write_result
from morris.records import read_records
from morris.rules import Reason
from tests.records.examples import NUMBERED, OPENING, WON, moves_of, only

TAGS = '[Event "Club night"]\n[White "Ana"]\n[Variant "Custom"]\n[PlyCount "7"]\n\n'
OPEN_BOARD = '[FEN "W.W.W.W./......../B.B.B.B. w 0 0"]\n'
THERE_AND_BACK = "a7-d7 c5-d5 d7-a7 d5-c5 "

SPELLINGS = [
    "d6 f4 b6 d2 f6xd2 d2",
    "D6 F4 B6 D2 F6XD2 D2",
    "d6\nf4\nb6\nd2\nf6\nxd2\nd2",
    "d6,f4,b6,d2,f6xd2,d2.",
    "d6;f4;b6;d2;f6xd2;d2;",
    "d6; f4; b6; d2; f6xd2; d2 ; a comment",
    "d6\tf4\xa0b6 \u200bd2 f6 \xd7 d2 d2",
    "1.d6 f4 2.b6 d2 3.f6xd2 d2 *",
    "1. d6 1... f4 2. b6 2. ... d2 3. f6 xd2 3… d2",
    "1.\nd6 f4 2.\n\nb6\nd2 3. f6x\nd2 d2",
    " 1.    d6    f4\n 2.    b6    d2\n 3.    f6xd2    d2",
    "1) d6 f4 2) b6 d2 3) f6xd2 d2",
    "1. d6 2. f4 3. b6 4. d2 5. f6xd2 6. d2",
    "1. d6 f4 2. b6 d2 3. f6 xd2 4. d2",
    "No,White,Black\n1,d6,f4\n2,b6,d2\n3,f6xd2,d2",
    '"1";"d6";"f4"\n"2";"b6";"d2"\n"3";"f6xd2";"d2"',
    "| 1 | d6 | f4 |\n|---|---|---|\n| 2 | b6 | d2 |\n| 3 | f6xd2 | d2 |",
    "* d6 f4\n* b6 d2\n* f6xd2 d2",
    "- d6\n- f4\n- b6\n- d2\n- f6xd2\n- d2",
    '["d6", "f4", "b6", "d2", "f6xd2", "d2"]',
    "> 1. d6 f4\n> 2. b6 d2\n> 3. f6xd2 d2",
    "1. d6!? f4?? $2 2. b6 {or (b4; d4} d2 ; f6 was needed\n3. f6xd2 d2",
    "; d2 b4\n1. d6 (1. d2 (1. b4 {)} a4) b4 ; or ) so\n) f4 2. b6 (d2; b4) d2 3. f6xd2 (xf4) d2",
    "1.d6 f4 / 2.b6 d2 / 3.f6/xd2 d2",
    "Last night: 1.d6 f4/2.b6 d2/3.f6-/xd2 d2",
    "d6/f4/b6/d2/f6xd2/d2",
    "d6\u3001f4\u3001b6\uff0cd2\uff0cf6xd2 d2",
    "1. 5 14/2. 4 20/3. 6/x20 20",
    "1\tPlace to d6\tPlace to f4\n2\tPlace to b6\tPlace to d2\n"
    "3\tPlace\xa0to f6,\xa0take d2\tPlace to d2",
    "(2,1) (2,3) (2,8) (2,5) (2,2) -(2,5) (2,5)",
    "1. 5 14 2. 4 20 3.\n6x20 20",
    "5 14 4 20 6 x20 20",
    "position startpos moves d6 f4 b6 d2 f6 xd2 d2",
    "See https://example.org/morris/?lang=fil#game=d6%2Cf4,b6,d2,f6xd2,d2",
    "[25/12/2026, 10:15] Ana: d6 f4 b6 d2 f6xd2 d2",
    "Laro namin kahapon 1. d6 f4 2. b6 d2 3. f6xd2 d2",
    "Game 2: 1. 5 14 2. 4 20 3. 6x20 20",
    "Game 3, 12 March 2026\n\n5 14 4 20 6x20 20",
    f"Hi :) here's our game (the long one)!\n2026-03-11\n{NUMBERED}",
    f"Ana 1-0 Ben\n=====\n{NUMBERED}",
    f"My d6 opening\n{NUMBERED}",
    f"```\n{NUMBERED}```",
    f"{TAGS}White Black\n{NUMBERED}*\n\nSent from my phone",
    f"{TAGS}{NUMBERED}".replace('"]', "\u201d]").replace(' "', " \u201c"),
    f"{TAGS}{NUMBERED}".replace(" ", "\n"),
]


@pytest.mark.parametrize("text", SPELLINGS)
def test_a_game_reads_the_same_however_it_is_typed(text):
    record = only(text)
    assert (record.fault, record.warnings) == (None, ())
    assert moves_of(record) == OPENING
    assert record.outcome() is None


@pytest.mark.parametrize("dash", ["\u2013", "\u2014", "\u2212", " - ", "->", " \u2192 ", "-\n", ""])
def test_any_dash_joins_a_slide(dash):
    assert moves_of(only(" ".join(WON).replace("-", dash))) == WON


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
def test_encodings_and_line_ends(encoding, line_end):
    name = "Jos\xe9 \u2013 Ni\xf1o\u2019s \u20ac"
    text = f'[White "{name}"]\n; a comment\n{NUMBERED}4. d4'.replace("x", "\xd7")
    record = only(text.replace("\n", line_end).encode(encoding))
    assert record.tags["White"] == name
    assert moves_of(record) == OPENING
    assert record.fault.details["line"] == 6


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be"])
def test_utf_16_needs_no_mark_even_under_a_title_in_another_script(encoding):
    assert (
        moves_of(only(f"\u041f\u0430\u0440\u0442\u0438\u044f\n{NUMBERED}".encode(encoding)))
        == OPENING
    )


def test_a_name_in_windows_1252_does_not_spoil_the_utf_8_around_it():
    record = only(b'[White "Ni\xf1o"]\n' + NUMBERED.replace("x", "\xd7").encode())
    assert (record.tags["White"], moves_of(record)) == ("Ni\xf1o", OPENING)


def test_older_sanmill_counts_rings_from_the_inside_and_points_from_the_top():
    record = only(f"{OPEN_BOARD}(3,8)->(3,1) (1,8)->(1,1) (3,4)->(3,5)")
    assert moves_of(record) == ["a7-d7", "c5-d5", "g1-d1"]


@pytest.mark.parametrize("recent", ["", " moves (1,1)"])
def test_sanmills_report_is_a_position_and_then_the_whole_game(recent):
    position = "********/O*@*****/******** w p p 1 8 1 8 0 0 0 2"
    first, game = read_records(f"PiecesCount = 9\nposition fen {position}{recent}\n{NUMBERED}")
    assert write_position(first.game.start) == "......../.W.B..../........ w 8 8"
    assert (first.fault, game.fault, moves_of(game)) == (None, None, OPENING)


def test_sanmills_finished_position():
    record = only("********/********/@O@O@O@O w o ? 4 0 4 0 0 0 0 0 0 0 0 0 1")
    assert (record.fault, write_position(record.game.start)[:8]) == (None, "WBWBWBWB")


def test_playok_numbers_its_points_in_reading_order():
    names = "a7 d7 g7 b6 d6 f6 c5 d5 e5 a4 b4 c4 e4 f4 g4 c3 d3 e3 b2 d2 f2 a1 d1 g1"
    for number, name in enumerate(names.split(), 1):
        assert moves_of(only(f"1. {number}")) == [name]


def test_playoks_closing_result_is_no_slide():
    record = only(f"{OPEN_BOARD}1.1-2 7-8 1-0")
    assert moves_of(record) == ["a7-d7", "c5-d5"]
    assert write_result(record.outcome()) == "1-0"


@pytest.mark.parametrize(
    "text",
    [
        "W..B...W/.W.B..../B.W.B... b 0 0",
        "*O*@***@/O*@*****/**@***OO b m s 4 0 4 0 0 0 -1 -1 -1 -1 0 3 15 ids:nodes",
        "*O*@***@/O*@*****/**@***OO b m p 4 0 4 0 0 12 20",
    ],
)
def test_a_position_alone_in_a_tag_or_above_moves(text):
    for source in (text, f'[FEN "{text}"]\n[SetUp "1"]', f"Try this: {text}"):
        record = only(source)
        assert record.fault is None
        assert write_position(record.game.start) == "W..B...W/.W.B..../B.W.B... b 0 0"
    for moves in ("15... g4-g1 16. a7-d7", "1. g4-g1 a7-d7", "g4-g1 a7-d7"):
        assert moves_of(only(f"{text}\n{moves}")) == ["g4-g1", "a7-d7"]


@pytest.mark.parametrize(
    ("text", "result", "reason"),
    [
        (f'[Result "0-1"]\n{NUMBERED}*', "0-1", Reason.RESIGNATION),
        (f'[Result "*"]\n{NUMBERED}1\u20130 (on time)', "1-0", Reason.RESIGNATION),
        (f"{NUMBERED}Black resigns, 1-0", "1-0", Reason.RESIGNATION),
        (f"{NUMBERED}\xbd-\xbd", "1/2-1/2", Reason.AGREEMENT),
        (f'[result "1/2-1/2"] {NUMBERED} 1/2-1/2', "1/2-1/2", Reason.AGREEMENT),
        (" ".join([*WON, "*"]), "1-0", Reason.TWO_PIECES),
        (OPEN_BOARD + THERE_AND_BACK * 2 + "1/2-1/2", "1/2-1/2", Reason.REPETITION),
        (OPEN_BOARD + THERE_AND_BACK * 2 + "0-1", "0-1", Reason.RESIGNATION),
        (OPEN_BOARD + THERE_AND_BACK * 3 + "g7-g4", "*", None),
    ],
)
def test_results(text, result, reason):
    record = only(text)
    outcome = record.outcome()
    assert (record.fault, record.warnings) == (None, ())
    assert (write_result(outcome), outcome and outcome.reason) == (result, reason)


@pytest.mark.parametrize("closing", ["", "0-1", "1-0"])
def test_a_win_on_the_board_overrules_the_tag_with_a_warning(closing):
    record = only(f'[Result "0-1"]\n{" ".join(WON)} {closing}')
    assert write_result(record.outcome()) == "1-0"
    assert [warning.code for warning in record.warnings] == ["wrong-result"]


def test_words_after_the_last_move_get_a_warning():
    record = only(f"{NUMBERED}Salamat po")
    assert moves_of(record) == OPENING
    assert record.warnings == (MorrisError("words-skipped", text="Salamat po", line=4),)


def test_a_records_own_rules_come_before_the_readers():
    rules = parse_rules("turns-100")
    assert only(NUMBERED, rules=rules).game.rules == rules
    tagged = only(f'[Rules "no-flying"]\n{NUMBERED}', rules=rules)
    assert tagged.game.rules == parse_rules("no-flying")


def test_comments_keep_their_turn():
    record = only("{Start} 1. d6 {good\n  move} {<b>} f4 ; as usual")
    assert record.comments == {0: "Start", 1: "good\nmove <b>", 2: "as usual"}


@pytest.mark.parametrize(
    "text",
    [
        f"{TAGS}{NUMBERED}1-0\n\n{TAGS}1. a1 g7 0-1\n",
        f"{TAGS}{NUMBERED}\n\ufeff{TAGS}1. 22 3",
        f"{NUMBERED}\n1. a1 g7",
        f"Game 1\n{NUMBERED}\nGame 2\n1. a1 g7",
        f"{' '.join(OPENING)} * a1 g7 *",
        f"#game={','.join(OPENING)}\n#game=a1,g7",
    ],
)
def test_several_games(text):
    records = list(read_records(text))
    assert [moves_of(record) for record in records] == [OPENING, ["a1", "g7"]]
    assert not any(record.fault for record in records)


def test_a_bad_game_does_not_spoil_the_next():
    first, second, third = read_records("d6 *\nd6 d6 f4 *\na1 *")
    assert (first.fault, third.fault, moves_of(third)) == (None, None, ["a1"])
    assert second.fault.details == {"game": 2, "line": 2, "turn": 2, "move": "d6"}


@pytest.mark.parametrize(
    ("data", "code"),
    [
        (b"", "no-game"),
        (b"Hello, world\n{d6}\n1-0", "no-game"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR d6", "not-text"),
        (b"{\\rtf1 d6 f4}", "not-text"),
    ],
)
def test_a_file_without_a_game(data, code):
    with pytest.raises(MorrisError, match=code):
        only(data)
