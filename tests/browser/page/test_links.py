"""Games that come in the address."""

from urllib.parse import quote

import pytest

from tests.browser.matches import SLIDING, load, match_text, saved


def test_a_link_opens_beside_the_saved_game(visit):
    mine = match_text("a1 g7", black=2, id="mine")
    tab = visit("#game=d6,f4,b4", storage={"match": mine}).wait_moves(3)
    assert tab.pieces == {"d6": "white", "f4": "black", "b4": "white"}
    assert tab.play("d2").wait_moves(4).act("main-line").moves == ["d6", "f4", "b4"]

    assert tab.go("play").wait_moves(2).moves == ["a1", "g7"]
    assert "#" not in tab.page.url
    assert saved(tab).items() >= {"moves": ["a1", "g7"], "id": "mine"}.items()


def test_a_link_brings_its_rules_and_start_into_a_game_played_on(tab):
    load(tab, "a1 g7")
    tab.follow(f"#game=d6-d5&rules=no-flying&from={quote(SLIDING)}").wait_moves(1)
    assert "no flying" in tab.page.inner_text("#house-rules")
    tab.act("play-on")
    assert "will be replaced" in tab.page.inner_text("dialog")
    tab.act("start-game").wait("your-turn")
    match = saved(tab)
    assert (match["rules"], match["start"], match["moves"]) == ("no-flying", SLIDING, ["d6-d5"])
    assert match["players"] == {"white": 2, "black": "person"}


def test_a_link_brings_its_result_and_sheds_a_chats_punctuation(tab):
    tab.follow("#game=d6,f4&result=0-1).").wait_moves(2).wait("over")
    assert "White resigned" in tab.status
    tab.follow("#game=d6&result=<b>").wait_moves(1).wait_for("#notice:not([hidden])")
    assert "“<b>” is not a result" in tab.notice


@pytest.mark.parametrize(
    ("link", "words"),
    [
        ("#game=d4", "no point “d4”"),
        ("#game=%3Cb%3Ehi", "“<b>hi” is not a move"),
        ("#game=d6&rules=diagonals", "“diagonals” is not a house rule"),
        ("#game=&from=nowhere", "“nowhere” is not a position"),
    ],
)
def test_a_broken_link_says_what_is_wrong(tab, link, words):
    load(tab, "a1 g7").follow(link).wait_for("#notice:not([hidden])")
    assert words in tab.notice
    assert tab.moves == ["a1", "g7"]


def test_a_broken_link_offers_the_moves_before_its_fault(tab):
    tab.follow("#game=d6,f4,d6,b4").wait_for("#notice:not([hidden])")
    assert "turn 3 (d6). That point is taken." in tab.notice
    assert tab.act("open-part").wait_moves(2).moves == ["d6", "f4"]
