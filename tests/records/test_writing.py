from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from morris.game import Game
from morris.notation import parse_move, parse_position, parse_rules
from morris.records import Record, write_link, write_pgn
from morris.records.sanmill import parse_any_position, write_sanmill_position
from tests.records.examples import OPENING, WON, only
from tests.strategies import family_rules, games, positions

HOUSE_GAME = Game(
    map(parse_move, ["g4-g1", "a7-d7"]),
    parse_rules("no-flying,turns-100"),
    parse_position("W..B...W/.W.B..../B.W.B... b 0 0"),
)
awkward_text = st.text() | st.text('"\\[]{}();\n d6\u201d*')


def same(one, other):
    return (one.moves, one.rules, one.start) == (other.moves, other.rules, other.start)


def test_pgn_has_sanmills_tags_and_counts_removals_as_plies():
    record = Record(Game(map(parse_move, OPENING)), {"White": 'Ana "A"'}, {5: "mill"}, "1-0")
    assert write_pgn(record) == (
        '[Event "?"]\n[Site "?"]\n[Date "????.??.??"]\n[Round "-"]\n[White "Ana \\"A\\""]\n'
        '[Black "?"]\n[Result "1-0"]\n[Variant "Nine Men\'s Morris"]\n[PlyCount "7"]\n\n'
        "1. d6 f4\n2. b6 d2\n3. f6xd2 {mill} d2 1-0\n"
    )


def test_pgn_carries_house_rules_and_the_start():
    assert write_pgn(Record(HOUSE_GAME)).endswith(
        '[Rules "no-flying,turns-100"]\n'
        '[FEN "*O*@***@/O*@*****/**@***OO b m s 4 0 4 0 0 0 0 0 0 0 0 0 1"]\n'
        '[SetUp "1"]\n\n1... g4-g1\n2. a7-d7 *\n'
    )


def test_a_link_names_only_what_departs_from_the_default():
    assert write_link(Game(map(parse_move, OPENING))) == "#game=d6,f4,b6,d2,f6xd2,d2"
    assert write_link(HOUSE_GAME) == (
        "#game=g4-g1,a7-d7&rules=no-flying,turns-100&from=W..B...W/.W.B..../B.W.B...%20b%200%200"
    )


@given(games(rules=family_rules()), st.sampled_from(["*", "1-0", "0-1", "1/2-1/2"]))
def test_pgn_reads_back_the_same(game, result):
    record = Record(game, result=result)
    read = only(write_pgn(record))
    assert (read.fault, read.warnings) == (None, ())
    assert same(read.game, game)
    assert read.outcome() == record.outcome()


@given(games(rules=family_rules()), st.sampled_from(["*", "1-0", "0-1", "1/2-1/2"]))
def test_a_link_reads_back_the_same(game, result):
    read = only(f"https://example.org/{write_link(game, result)}")
    assert (read.fault, read.warnings) == (None, ())
    assert same(read.game, game)
    assert read.outcome() == Record(game, result=result).outcome()


def test_a_link_names_a_result_only_if_the_board_does_not_show_it():
    going, won = (Game(map(parse_move, moves)) for moves in (["d6"], WON))
    assert write_link(going, "0-1") == "#game=d6&result=0-1"
    assert write_link(going, "1/2-1/2") == "#game=d6&result=draw"
    assert write_link(won, "1-0") == write_link(won)


def test_playoks_name_would_make_sanmill_expect_numbered_points():
    assert '[Site "playok.com"]' in write_pgn(only('[Site "PlayOK"]\n1. 5 14'))


def wandering(start, rules, turns):
    """Return a game without a removal or a repeated position."""
    game, random = Game(rules=rules, start=parse_position(start, rules)), Random(1)
    while len(game.moves) < turns:
        quiet = [move for move in rules.legal_moves(game.position) if move.removed is None]
        move = random.choice(quiet)
        if rules.play(game.position, move) not in game.positions:
            game.play(move, past_draw=True)
    return game


@pytest.mark.parametrize(
    ("start", "rules", "most"),
    [
        ("W.W.W.W./......../B.B.B.B. w 0 0", "nine", 100),
        ("W.W.W.../......../B.B.B.B. w 0 0", "twelve", 100),
        ("W.W.W.W./......../B.B.B.B. w 0 0", "morabaraba", 100),
        ("W.W.W.../......../B.B.B.B. w 0 0", "morabaraba", 10),
    ],
)
def test_a_game_that_outlasts_sanmills_draw_is_custom(start, rules, most):
    game = wandering(start, parse_rules(rules), most + 1)
    assert "Custom" not in write_pgn(Record(game.after(most)))
    read = only(write_pgn(Record(game)))
    assert read.tags["Variant"] == "Custom"
    assert same(read.game, game)


@pytest.mark.parametrize("line", ["{}", "g7-g4 ({})"])
def test_any_line_that_goes_on_past_a_third_repetition_is_custom(line):
    twice = "a7-d7 c5-d5 d7-a7 d5-c5 " * 2
    for moves, is_custom in ((twice, False), (f"{twice} g1-g4", True)):
        record = only(f"W.W.W.W./......../B.B.B.B. w 0 0\n{line.format(moves)}")
        assert ("Custom" in write_pgn(record)) == is_custom


@given(family_rules(), st.data())
def test_sanmills_position_text_reads_back_the_same(rules, data):
    position = data.draw(positions(rules))
    assert parse_any_position(write_sanmill_position(position), rules) == position


@given(awkward_text, awkward_text)
def test_names_and_comments_stay_text(name, comment):
    written = write_pgn(Record(HOUSE_GAME, {"White": name, "Black": "Ben"}, {1: comment}))
    read = only(written)
    assert same(read.game, HOUSE_GAME)
    assert (read.fault, read.tags["Black"], read.result) == (None, "Ben", "*")
    assert write_pgn(read) == written


def test_a_comment_keeps_its_line_breaks_even_where_a_line_looks_like_a_game():
    comment = 'Plan:\n1. d6 f4\n\n[Event "Next"]\n; 0-1\n% done'
    read = only(write_pgn(Record(HOUSE_GAME, comments={1: comment})))
    assert (read.comments, read.warnings) == ({1: comment}, ())


def test_a_name_keeps_its_quotes_and_brackets():
    name = 'Ana "] [Result "0-1"] \\ <b>'
    assert only(write_pgn(Record(HOUSE_GAME, {"White": name}))).tags["White"] == name
