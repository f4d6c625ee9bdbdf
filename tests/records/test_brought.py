"""Text from other programs and from chats is read rightly, or refused with its true cause."""

import pytest

from morris.api import ask
from morris.notation import parse_rules
from morris.records import read_records, write_pgn
from tests.records.examples import NUMBERED, OPENING, moves_of, only

AS_PASTED = [
    str,
    str.lower,
    lambda text: text.replace("\n", "\r\n"),
    lambda text: f"Look:\n```\n{text}\n```\nThanks",
    lambda text: f'[Event "Club night"]\n[White "Ana"]\n\n{text}',
]
BARS = "W........B.W...B..B..W..|W|3|3"
AFTER_IT = "\n1. g1 c3\n2. d1 a1"
RINGS = "1. A2 E8\n2. R2 A8\n3. E2xA8 R6"
RINGS_OR_GRID = "1. E3 A7\n2. E4 A1"
REMOVAL_DUE = "1. a7 d2\n2. b6 f4\n3. c5xd2 g4\n4. d6 e4"


def pasted(text):
    return [only(paste(text)) for paste in AS_PASTED]


def codes(record):
    return [warning.code for warning in record.warnings]


@pytest.mark.parametrize(
    ("text", "name"),
    [
        (f"FEN: {BARS}{AFTER_IT}", "NMM_LLM"),
        (f"{BARS}{AFTER_IT}", "NMM_LLM"),
        (f"Start from **{BARS[::-1][6:]}|B|3|3**", "NMM_LLM"),
        (f'[FEN "{BARS}"]{AFTER_IT}', "NMM_LLM"),
        ("b:wd6,f2,a1:bf4,c3:3", "Muhle-Intelligence"),
        (f"FEN: w:wd6:bf4:2{AFTER_IT}", "Muhle-Intelligence"),
        ("h1 c5 r0\nh2 g4 r0\nh1 e5 r0\ng4 f4 r0\nh1 d5 f4\nh2 b2 r0\nd5 d6 r0", "WPI CS4341"),
        ("1. H1 C5 R0\n2. H2 G4 R0", "WPI CS4341"),
    ],
)
def test_a_form_that_is_not_read_is_named(text, name):
    for record in pasted(text):
        assert (record.fault.code, record.fault.details["name"]) == ("foreign-format", name)
        assert not record.game.moves


@pytest.mark.parametrize(
    "line",
    [
        *("FEN: W8/1B1W3B/2B2W2 w", "fen = WB w 8 8", "FEN:\nW8/1B1W3B/2B2W2", BARS[:24]),
        *("W......./.B.W...B/..B..W..", "Board: x--------o-x---o--o--x--", " ".join(BARS[:24])),
        *("100000000201000200200100", f"Start: {', '.join('100000000201000200200100')}"),
    ],
)
def test_a_position_in_an_unknown_form_is_refused(line):
    assert {record.fault.code for record in pasted(line + AFTER_IT)} == {"not-a-position"}


@pytest.mark.parametrize("around", ["({})", "Our game ({})", "[FEN: {}]", '[Start "{}"]', "<- {}"])
def test_a_position_is_never_skipped_in_silence(around):
    for position in (BARS, "W......./.B.W...B/..B..W.. w 6 6"):
        assert all(one.fault or one.warnings for one in pasted(around.format(position) + AFTER_IT))


@pytest.mark.parametrize("title", ["-" * 24, f"Ana {'.' * 24} Ben", "Fen against Ana, 2026"])
def test_a_title_is_no_position(title):
    record = only(f"{title}\n{NUMBERED}")
    assert (moves_of(record), record.fault, record.warnings) == (OPENING, None, ())


def test_an_unread_position_under_a_game_does_not_spoil_it():
    game, position = read_records(f"{NUMBERED}FEN: {BARS}")
    assert (moves_of(game), game.fault, position.fault.code) == (OPENING, None, "foreign-format")


@pytest.mark.parametrize("arrow", ["<-", "<--", "←", "⬅\ufe0f", "<=", "//"])
@pytest.mark.parametrize("words", ["had to stop one", "b4", "3. f6 b4 wins", "h9 (or", "1-0 soon"])
def test_an_arrow_begins_a_remark_anywhere(arrow, words):
    remark = f"{arrow} {words}"
    for text in (
        "1. d6 f4\n2. b6 d2   {}\n3. f6xd2 d2",
        "1. d6 f4 {}\n\n2. b6 d2\n\n3. f6xd2 d2",
        "1. d6 f4\n\n2. b6 d2{}\n\n3. f6xd2 d2",
        "1. d6 f4\n2. b6 {}\n2... d2\n3. f6xd2\nd2",
        "d6\nf4 {}\nb6\nd2\nf6xd2\nd2",
    ):
        record = only(text.format(remark))
        assert (moves_of(record), record.fault) == (OPENING, None), text
        assert [warning.details["text"] for warning in record.warnings] == [remark]


def test_a_result_may_follow_an_arrow():
    assert only(f"{NUMBERED.strip()} <- Black resigns 1-0").result == "1-0"


@pytest.mark.parametrize(
    "prose",
    ["b4 is next", "b4", "4. b4 a1 would follow", "b4 a1 is usual", "h9 is no point", "4. b4, 5x"],
)
def test_prose_after_a_code_fence_is_a_remark(prose):
    for game in (NUMBERED, f"{NUMBERED}1-0\n", NUMBERED.replace("\n", "\n\n"), " ".join(OPENING)):
        record = only(f"```\n{game}```\n{prose}")
        assert (moves_of(record), record.fault) == (OPENING, None)
        assert codes(record) or "h9" in prose


@pytest.mark.parametrize("end", ["", "1-0\n"])
def test_each_code_fence_may_hold_a_game(end):
    text = f"```pgn\n{NUMBERED}{end}```\nAnd then:\n```\n1. a1 g7 <- odd\n2. b4\n```"
    assert list(map(moves_of, read_records(text))) == [OPENING, ["a1", "g7", "b4"]]


@pytest.mark.parametrize(
    ("text", "moves"),
    [
        (RINGS, "d6 a4 d5 b4 d7xb4 d3"),
        ("A2 E8 R2 <- a threat\nA8 E2 xA8", "d6 a4 d5 b4 d7xb4"),
        ("1. A2 E1 2. A3", "d6 a7 f6"),
        (f"Morabaraba, in GAR notation\n\n{RINGS_OR_GRID}", "g7 b2 g4 b6"),
        (f"Generally Accepted Rules: {RINGS_OR_GRID}", "g7 b2 g4 b6"),
    ],
)
def test_ring_names_are_read_as_morabaraba(text, moves):
    for record in pasted(text):
        assert (moves_of(record), record.fault) == (moves.split(), None)
        assert record.game.rules.name == "morabaraba"


def test_ring_names_in_a_variation_and_in_another_game():
    assert write_pgn(only("1. A2 E8 (1... R1)")).endswith("1. d6 a4 (1... c5) *\n")
    assert only(RINGS, rules=parse_rules("twelve")).game.rules.name == "twelve"
    assert only(f'[Variant "Nine Men\'s Morris"] {RINGS}').game.rules.name == "nine"


@pytest.mark.parametrize(
    ("text", "warned"),
    [
        (RINGS_OR_GRID, True),
        (f'[Variant "Morabaraba"] {RINGS_OR_GRID}', True),
        (f"Morabaraba\n{RINGS_OR_GRID.lower()}", True),
        (RINGS_OR_GRID.lower(), False),
        (f"Gar nicht schlecht\n{RINGS_OR_GRID.lower()}", False),
        (f"Under GAR\n{RINGS_OR_GRID} 3. D6", False),
    ],
)
def test_names_that_are_on_the_grid_too_are_its_points(text, warned):
    record = only(text)
    assert moves_of(record)[:4] == ["e3", "a7", "e4", "a1"]
    assert codes(record) == ["may-be-ring-names"] * warned


def test_a_tag_that_says_gar_does_not_change_the_game_that_we_write():
    record = only('[Notation "GAR"] 1. E1 E7')
    assert moves_of(only(write_pgn(record))) == moves_of(record) == ["a7", "a1"]


@pytest.mark.parametrize("text", ["a1 a8", "e5 r4", f"{RINGS} 4. E9"])
def test_a_slip_is_no_ring_name(text):
    assert only(text).fault.code == "no-such-point"


@pytest.mark.parametrize("end", ["", " *", "\n5.", " <- mill"])
def test_a_game_is_offered_although_its_last_removal_is_due(end):
    (record,) = ask("records.read", text=REMOVAL_DUE + end)["records"]
    assert [offer["name"] for offer in record["offers"]] == ["twelve", "morabaraba"]
    offered = record["offers"][0]["record"]
    assert offered["game"]["moves"] == ["a7", "d2", "b6", "f4", "c5xd2", "g4", "d6"]
    assert (offered["fault"], offered["warnings"][-1]["code"]) == (None, "must-remove")


@pytest.mark.parametrize("text", [f"{REMOVAL_DUE}\n5. a1", "d6 f4 b6 d2 f6"])
def test_a_missing_removal_is_no_reason_for_an_offer(text):
    assert "fits" not in only(text).fault.details
