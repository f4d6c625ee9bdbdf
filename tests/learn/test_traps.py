"""The shipped traps, and that what the page says of each is true of its mined line."""

import re

import pytest

from morris.board import STANDARD_BOARD, points_in
from morris.coach.choices import open_mills
from morris.engine.values import Result
from morris.game import Game
from morris.learn import traps
from morris.learn.openings import Effect, best_moves, book_results
from morris.notation import parse_move, write_move
from morris.rules import DEFAULT_RULES, Side
from tests.locales import read_words

TRAPS = traps.load()
CROSSINGS = {
    name
    for name, near in zip(STANDARD_BOARD.names, STANDARD_BOARD.neighbours, strict=True)
    if near.bit_count() == 4
}
CORNERS = {
    name
    for name, near in zip(STANDARD_BOARD.names, STANDARD_BOARD.neighbours, strict=True)
    if near.bit_count() == 2
}

# The line as far as the answer; then what each claim of threats follows; then moves that hold.
# `...` ends a list of which the words don't claim that it is whole.
CLAIMS = {
    "early-threat": ("d6 f4 d7 d5", {"d6 f4 d7": "d5", "d6 f4 d5": "d7"}, "b4 d2 ..."),
    "two-corners": ("b6 f4 a1 d6", {}, "d6 d2 b4 ..."),
    "helpful-threat": ("b6 d7 f6 d6", {"b6 d7 f6": "d6", "b6 d7 f6 d6": "d5"}, "d6 f4 d2 b4 ..."),
    "wrong-crossing": (
        "d7 f4 d5 d6 d2 b4",
        {"d7 f4 d5 d6 d2 b4 a1 b6": "f6 b2", "d7 f4 d5 d6 d2 b4 a1 f6": "b6 f2"},
        "b4",
    ),
    "open-corner": ("d6 f2 b4 d7 b6", {"d6 f2 b4 d7 b6": "f6 b2"}, "b6 f4 d2"),
    "third-crossing": (
        "d6 g4 d2 a7 b4",
        {"d6 g4 d2 a7 b4 e3 b6": "f6 b2", "d6 g4 d2 a7 b4 e3 b2": "b6 f2"},
        "b4 f4 b6 f6 f2 b2 ...",
    ),
    "counterattack": (
        "d6 a7 f4 g7 d7",
        {"d6 a7 f4 g7": "d7", "d6 a7 f4 g7 d7": "d5", "d6 a7 f4 g7 d7 d5 f6": "b6 f2"},
        "b4 d2 ...",
    ),
    "harmless-block": ("b6 f4 b4 b2 d1 f2", {"b6 f4 b4 b2 d1 f2": "d2 f6"}, "f2 d6 d7 d5"),
}


def holding(trap):
    return set(map(write_move, best_moves(book_results(Game(trap.lead_in).position))))


def held_after_the_answer(name, side):
    trap = TRAPS[name]
    position = trap.game.positions[len(trap.lead_in) + 2]
    return {STANDARD_BOARD.names[point] for point in points_in(position.pieces(side))}


def test_the_traps_are_those_that_have_words_and_the_commonest_is_first():
    named = {key.split(".")[2] for key in read_words("en", "openings") if key.endswith(".name")}
    assert set(TRAPS) == set(CLAIMS) == named
    assert [trap.one_in for trap in TRAPS.values()] == sorted(t.one_in for t in TRAPS.values())
    assert {f"openings.step.{effect}" for effect in Effect} <= set(read_words("en", "openings"))


@pytest.mark.parametrize("trap", TRAPS.values(), ids=TRAPS)
def test_a_trap_agrees_with_the_book(trap):
    game, mistake = trap.game, len(trap.lead_in)
    for ply, (position, move) in enumerate(zip(game.positions, game.moves, strict=False)):
        after_mistake = Result.LOSS if position.turn is trap.loser else Result.WIN
        expected = Result.DRAW if ply < mistake else after_mistake
        assert book_results(position).get(move, expected) is expected
    assert trap.tasks
    for ply, task in zip(range(mistake + 1, len(game.moves), 2), trap.tasks, strict=False):
        assert list(task) == DEFAULT_RULES.legal_moves(game.positions[ply])
        assert task[game.moves[ply]] is Result.WIN
        assert book_results(game.positions[ply]) in (task, {})


@pytest.mark.parametrize("name", CLAIMS)
def test_a_description_is_true_of_its_line(name):
    trap, (line, threats, holds) = TRAPS[name], CLAIMS[name]
    assert " ".join(map(write_move, [*trap.lead_in, trap.mistake, trap.refutation[0]])) == line
    for moves, points in threats.items():
        position = Game(map(parse_move, moves.split())).position
        found = open_mills(DEFAULT_RULES, position, position.turn.opponent)
        assert {STANDARD_BOARD.names[point] for point in points_in(found)} == set(points.split())
    safe = set(holds.split())
    assert safe - {"..."} <= holding(trap) if "..." in safe else safe == holding(trap)

    checked = {*" ".join([line, *threats, *threats.values(), holds]).split()}
    for part, must_name in {"about": trap.mistake, "why": trap.refutation[0], "instead": 0}.items():
        english, filipino = (
            set(
                re.findall(
                    r"[a-g][1-7]", read_words(code, "openings")[f"openings.trap.{name}.{part}"]
                )
            )
            for code in ("en", "fil")
        )
        assert english == filipino <= checked
        assert write_move(must_name) in english if must_name else english & holding(trap)


def test_the_descriptions_count_rightly():
    early = TRAPS["early-threat"]
    assert set(STANDARD_BOARD.names) - holding(early) - set(map(write_move, early.lead_in)) == {
        "d7",
        "d5",
    }
    assert held_after_the_answer("two-corners", Side.WHITE) <= CORNERS
    crossings = {
        ("two-corners", Side.BLACK): 2,
        ("helpful-threat", Side.BLACK): 1,
        ("wrong-crossing", Side.BLACK): 3,
        ("third-crossing", Side.WHITE): 3,
        ("counterattack", Side.WHITE): 2,
    }
    assert {key: len(held_after_the_answer(*key) & CROSSINGS) for key in crossings} == crossings
