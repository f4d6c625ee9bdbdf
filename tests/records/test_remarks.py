"""Remarks are skipped and quoted, while a slip among the moves stays a fault."""

import textwrap

import pytest
from hypothesis import given
from hypothesis import strategies as st

from morris.records import read_records
from tests.records.examples import NUMBERED, OPENING, WON, moves_of, only

PLAYED = WON[:20]
BESIDE = [
    *("\u2190 here I went wrong", "<- bad", "resign", "a mistake", "should a7-a4", "// b6-b4"),
    *("f4-f6 was better", "f4-e4 was bad", "10... f4-f6 wins", "10 points down", "40"),
    *("(weak 40)", "(40)", "(h9)", "(2,3)", "(f4-f6 was better)", "(or f4-f6", "[White is next]"),
    *("[f4-f6 was better]", "\uff08bad 74\uff09", "\u2190 now 11. b4-a4 wins", "\U0001f62d"),
    *("\u8fd9\u6b65\u4e0d\u597d", "\u043e\u0448\u0438\u0431\u043a\u0430", "dito ako nagkamali"),
]
UNDER = [
    *("f4-e4 looks weak", "f4-e4 (bad)", "b4-a4 10", "b4-a4: 10", "b4-a4 29 lost", "Better: f4-f6"),
    *("10 Black had f4-f6 instead", "10 f4-e4 is bad, should f4-f6", "10. a4-b4 war ein Fehler"),
    *("1. a7 was the mistake", "11 b4-a4 wins", "After 11. b4-a4 e4-f4 White wins", "2nd try"),
    *("e4 is bad, should b2 b4 d3", "\u7b2c10\u6b65 f4-e4\u4e0d\u597d", "Player1 win"),
    *("1/2 of my pieces are stuck", "\xbd of them are stuck"),
]
SLIPS = ["h9", "a7-d7", "ff4-e4", "f4-e", "f4-e44", "4-e4", "f4-4e", "f4-e4x", "f_4-e4", "f4-"]


def in_lines(moves):
    pairs = (" ".join(moves[turn : turn + 2]) for turn in range(0, len(moves), 2))
    return "\n".join(f"{number}. {pair}" for number, pair in enumerate(pairs, 1))


def quotes(record):
    assert record.fault is None
    return [warning.details["text"] for warning in record.warnings]


@pytest.mark.parametrize("remark", BESIDE)
def test_a_remark_beside_the_last_move(remark):
    for listed in (in_lines(PLAYED), in_lines(PLAYED).replace("\n", " ")):
        record = only(f"{listed} {remark}")
        assert (moves_of(record), quotes(record)) == (PLAYED, [remark])


@pytest.mark.parametrize("remark", UNDER)
def test_a_remark_under_the_last_move(remark):
    for gap in ("\n", "\n\n"):
        record = only(in_lines(PLAYED) + gap + remark)
        assert (moves_of(record), quotes(record)) == (PLAYED, [remark])


@pytest.mark.parametrize(
    ("text", "skipped"),
    [
        ("d6 f4 b6 d2 f6xd2 d2 <- bad", ["<- bad"]),
        ("d6 f4 b6 d2 f6xd2 d2\nb4 was better", ["b4 was better"]),
        ("1. 5 14\n2. 4 20\n3. 6x20 20\n\n20 was bad", ["20 was bad"]),
        (f"{NUMBERED}\n4. b4 would win", ["4. b4 would win"]),
        (f"{NUMBERED}Better was:\n3. f6xf4 f4", ["Better was:", "3. f6xf4 f4"]),
        (f"{NUMBERED}0-1\n\nd2 was bad\nSent from my phone", ["d2 was bad"]),
        (f"{NUMBERED}1-0 for me so far, rematch?", ["for me so far, rematch"]),
        (f"{NUMBERED}1-0 Black resigns", []),
        (f"{NUMBERED}oops\n*", ["oops"]),
        (f"{NUMBERED.strip()}\u662f\u574f\u68cb", ["\u662f\u574f\u68cb"]),
        ("1. d6 f4 (hm)\n2. b6 d2 [bad]\n3. f6xd2 d2", ["(hm)", "[bad]"]),
        (f"Before it we had a1 g7 b4\n{NUMBERED}", ["Before it we had a1 g7 b4"]),
    ],
)
def test_whatever_could_be_a_move_is_quoted(text, skipped):
    record = only(text)
    assert (moves_of(record), quotes(record)) == (OPENING, skipped)


@given(
    st.sampled_from(SLIPS),
    st.sampled_from([5, 18, 19]),
    st.sampled_from(["", " <- here", "\n\nWhy?", " 1-0"]),
    st.sampled_from([None, 40, 55, 999]),
)
def test_a_slip_in_the_list_is_a_fault_even_in_its_last_move(slip, turn, tail, width):
    text = in_lines([*PLAYED[:turn], slip, *PLAYED[turn + 1 :]])
    if width:
        text = textwrap.fill(text, width, break_on_hyphens=False)
    record, *_ = read_records(text + tail)
    assert record.fault
    assert len(record.game.moves) <= turn + 1


@pytest.mark.parametrize(
    "last", ["4. oops b4", "4. b4 oops a1", "4. b", "4. 4", "4. b 4", "b4x", "4. b4 4 1-0"]
)
def test_a_word_in_a_moves_place_is_a_fault(last):
    assert only(NUMBERED + last).fault.code == "not-a-move"


def test_warnings_are_few_and_short():
    skipped = quotes(only(NUMBERED + f"{'and so on ' * 30}\n" * 30))
    assert len(skipped) == 10
    assert all(len(text) <= 121 and text.endswith("…") for text in skipped)


def test_chatter_does_not_crowd_out_a_remark_that_could_be_moves():
    assert quotes(only(NUMBERED + "so nice\n" * 30 + "then a1 a4"))[-1] == "then a1 a4"
