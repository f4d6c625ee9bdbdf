from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from morris.errors import MorrisError
from morris.game import Game
from morris.notation import (
    parse_move,
    parse_position,
    parse_rules,
    parse_start,
    write_move,
    write_position,
    write_rules,
)
from morris.rules import DEFAULT_RULES, Rules
from tests.strategies import games, house_rules, positions


def test_a_position_lists_the_rings_from_the_outside():
    game = Game(map(parse_move, ["d6", "F4"]))
    assert write_position(game.position) == "......../.W.B..../........ w 8 8"


def test_house_rules_name_their_departures():
    assert parse_rules("") == DEFAULT_RULES
    assert write_rules(DEFAULT_RULES) == ""
    assert parse_rules("Turns-100, no-flying,repetition-2") == Rules(False, 2, 100)


@pytest.mark.parametrize(
    ("parse", "text", "code"),
    [
        (parse_move, "d4", "no-such-point"),
        (parse_move, "a1-h9", "no-such-point"),
        (parse_move, "d6xd4", "no-such-point"),
        (parse_move, "", "not-a-move"),
        (parse_move, "xa1", "not-a-move"),
        (parse_move, "a1-a4-a7", "not-a-move"),
        (parse_move, "d6\n", "not-a-move"),
        (parse_position, "......../........ w 9 9", "not-a-position"),
        (parse_position, "......../......../........ x 9 9", "not-a-position"),
        (parse_position, "W......./......../........ w 9 9", "too-many-pieces"),
        (parse_position, "WWW...../BB....../........ w 0 0", "too-few-pieces"),
        (parse_start, "WWW...../BB....../........ b 0 0", "too-few-pieces"),
        (parse_start, "......../......../........ b 9 9", "uneven-hands"),
        (parse_start, "......../......../........ w 8 9", "uneven-hands"),
        (parse_start, "......../......../........ b 9 8", "uneven-hands"),
        (parse_rules, "diagonals", "unknown-rule"),
        (parse_rules, "turns-100,turns-400", "conflicting-rules"),
    ],
)
def test_bad_text_is_named(parse, text, code):
    with pytest.raises(MorrisError) as refusal:
        parse(text)
    assert refusal.value.code == code


@given(positions())
def test_start_positions_and_their_moves_round_trip(position):
    assert parse_start(write_position(position)) == position
    for move in DEFAULT_RULES.legal_moves(position):
        assert parse_move(write_move(move)) == move


@given(games())
def test_every_position_of_a_game_round_trips(game):
    assert [parse_position(write_position(seen)) for seen in game.positions] == game.positions


@given(house_rules)
def test_house_rules_round_trip(rules):
    assert parse_rules(write_rules(rules)) == rules


@given(st.text() | st.text("adgx-147WB./wb 09"))
def test_any_text_is_read_or_named(text):
    for parse in (parse_move, parse_position, parse_rules):
        with suppress(MorrisError):
            assert parse(text) is not None
