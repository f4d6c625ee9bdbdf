"""A link reads wherever a chat puts it, in the box and in the address bar."""

from urllib.parse import quote

import pytest

from morris.api import ask
from morris.errors import MorrisError
from morris.records import read_records
from tests.records.examples import moves_of, only

PAGE = "a1.example.org/morris/?lang=fil"
FROM = "W.W.W.W./......../B.B.B.B. w 0 0"
LINKS = {
    "#game=d6,f4": (["d6", "f4"], "", "*"),
    "#game=d6%2Cf4&rules=no-flying": (["d6", "f4"], "no-flying", "*"),
    "#game=d6&amp;result=draw": (["d6"], "", "1/2-1/2"),
    "%23game%3Dd6%252Cf4%26result%3D0-1": (["d6", "f4"], "", "0-1"),
    f"#game=a7-d7&from={quote(FROM)}": (["a7-d7"], "", "*"),
    f"#game=a7-d7&from={FROM}": (["a7-d7"], "", "*"),
}
CHATS = [
    *(
        "{0}.",
        "{0},",
        "{0}?!",
        "{0}/",
        "have a look ({0}).",
        "(see {0}",
        "<https://{0}>",
        "**{0}**",
    ),
    *("[my game](https://{0})", "[{0}](https://{0})", "\u201c{0}\u201d", "`{0}`", "1. {0}"),
    *("[10:15] Ana: My d6 game {0}", "\u770b\uff1a{0}\u3002\u597d"),
]


@pytest.mark.parametrize("chat", CHATS)
def test_a_link_in_a_chat(chat):
    for link, (moves, rules, result) in LINKS.items():
        text = chat.format(PAGE + link)
        record = only(text)
        assert (moves_of(record), record.result, record.fault) == (moves, result, None), text
        assert record.game.rules.flying == (not rules)

        address = quote(text[text.index(link) :], safe="#%&=,/[]()")
        answer = ask("game.link", link=address)
        assert (answer["game"]["moves"], answer["game"]["rules"]) == (moves, rules), address
        assert (answer["ending"] or {"result": "*"})["result"] == result
        assert (answer["fault"], answer["warning"]) == (None, None)


@pytest.mark.parametrize("moves", ["d6,f4,oops", "d6,f44.", "d6,f4q", "d6,f4).b4", "d6,f4,b"])
def test_a_slip_at_a_links_end_is_not_taken_for_punctuation(moves):
    assert only(f"#game={moves}").fault
    assert ask("game.link", link=f"#game={moves}")["fault"]


def test_a_link_to_the_empty_board():
    assert only("(example.org/#game=).").fault is None


def test_a_bad_result_is_left_out_with_a_warning():
    record = only("#game=d6&result=won")
    assert (moves_of(record), record.result) == (["d6"], "*")
    assert record.warnings == (MorrisError("unknown-result", text="won", line=1),)


def test_two_links_need_no_space_between_them():
    records = read_records("https://example.org/#game=d6,https://example.org/#game=f4")
    assert list(map(moves_of, records)) == [["d6"], ["f4"]]
