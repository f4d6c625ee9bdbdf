import pytest
from hypothesis import given, settings

from morris.board import STANDARD_BOARD, points_in
from morris.coach.choices import Choice, choices_in
from morris.coach.reasons import LESSONS
from morris.coach.slips import Kind, slip_between
from morris.learn.lessons import COURSES
from morris.notation import parse_move, parse_position, write_move
from morris.rules import DEFAULT_RULES
from tests.strategies import games

# Each is a position, the move played, a move that avoids the slip, and what is said.
EXAMPLES = [
    ("WB...WBW/W...W.WB/W..W.... w 0 0", "d1-g1", "d1-d2xb4", "misses-win d2"),
    ("BWWBW.WB/.B...BB./........ w 0 0", "a1-d1", "g1-d1", "allows-shut-in a1 by a4-a1"),
    ("....BW.W/.......B/.....W.B w 6 6", "c5", "d2xg1", "misses-mill d2"),
    ("WW.W..B./W...B.../.B.WB.W. w 0 0", "d7-g7", "g4-g7xa1", "misses-mill a7 d7 g7"),
    ("...W..../.BW...../.B...... w 7 7", "b2", "d7", "allows-mill d7 by d7"),
    ("W.WB.W.W/B.....W./WWW.W.BB w 0 0", "d1-a1xg4", "b2-d2", "allows-flight a1 d3"),
    ("BB....../.BBBB..W/WBWWBWWW b 0 0", "a7-a4", "d6-b6", "misses-running-mill d6 f6"),
    ("...W..W./.....B../...B.... w 7 7", "f6", "g1", "misses-double-threat g7 d1"),
    (".B....../WB.B.B../WB..W.WW w 0 0", "e3-d3", "c3-d3", "allows-running-mill d6 f6 by d2-f2"),
    ("...BW.../.W....../....B... w 7 7", "b4", "e4", "allows-double-threat f4 e5 by e4"),
    ("W....WBW/W...WBWB/...W...W w 0 0", "a7-d7", "e4-e3", "misses-zugzwang a1 d2 b4"),
    ("W..BBBB./B...BW../..WW.W.. w 0 0", "d3-e3xb6", "a7-a4", "allows-opening a1 by a1-a4"),
    (".W....../.W.B.B.B/B.W..W.. w 5 5", "d5xc5", "d5xd2", "wrong-piece d2"),
    ("....BBB./...BB.../..WWW... w 0 0", "e4-c5", "e3-a4", "unsafe-opening e4 by f4-e4"),
    ("...W..../.B....../........ w 8 8", "f4", "c4", "rushes-mill e4"),
    ("......../......../........ w 9 9", "c4", "d6", "misses-crossing d6"),
    ("......../......../........ w 9 9", "b4", "d6", None),
    ("..B...../......../...W.... w 8 8", "e3", "c5", "loses-room e3"),
]


def slip_in(text, played, other):
    position = parse_position(text)
    moves = [parse_move(played), parse_move(other)]
    assert set(moves) <= set(DEFAULT_RULES.legal_moves(position))
    return slip_between(*(Choice(DEFAULT_RULES, position, move) for move in moves))


@pytest.mark.parametrize(("position", "played", "other", "expected"), EXAMPLES)
def test_the_plainest_slip_is_named_with_its_points(position, played, other, expected):
    slip = slip_in(position, played, other)
    reply = ["by", write_move(slip.reply)] if slip and slip.reply else []
    assert expected == (
        slip
        and " ".join(
            [slip.kind, *(STANDARD_BOARD.names[at] for at in points_in(slip.points)), *reply]
        )
    )


def test_every_slip_and_reason_leads_to_a_lesson_that_exists():
    lessons = {name for course in COURSES for name in course}
    named = {slip.lesson for *example, said in EXAMPLES if said and (slip := slip_in(*example))}
    assert {*named, *LESSONS.values()} - {None} <= lessons


@settings(max_examples=40)
@given(games())
def test_a_mill_is_allowed_or_missed_exactly_as_the_rules_say(game):
    rules, position = game.rules, game.positions[len(game.moves) * 2 // 3]

    def reply_can_mill(choice):
        return any(reply.removed is not None for reply in rules.legal_moves(choice.after))

    choices = choices_in(rules, position)[::3]
    for played in (choice for choice in choices if not rules.defeat(choice.after)):
        for other in (choice for choice in choices if not rules.defeat(choice.after)):
            allows = reply_can_mill(played) and not reply_can_mill(other)
            assert bool(slip_between(played, other, Kind.ALLOWS_MILL)) == allows
            misses = other.move.removed is not None and played.move.removed is None
            assert bool(slip_between(played, other, Kind.MISSES_MILL)) == misses
