from collections import Counter

import pytest

from morris.engine.parts import parts_for
from morris.engine.slices import finished
from morris.engine.values import Result, Value, score_of, value_of
from morris.game import Game
from morris.learn import drill_file
from morris.learn.drills import (
    HOLD_MOVES,
    Book,
    Drill,
    Standing,
    State,
    best_play,
    next_drill,
    standing,
)
from morris.notation import parse_move, parse_position
from morris.rules import DEFAULT_RULES

STOCK = list(drill_file.load())
BALANCES = ["3-3", "4-3", "5-3", "6-3", "7-3", "5-4", "6-4", "7-4"]
NO_BOOK = Book({}, {})
FIVE_THREE = Drill(parse_position("WWW..WW./.B.B..../.....B.. w 0 0"), 3)
SIX_FOUR = Drill(parse_position(".W..B.../WW..B.BW/....B.WW w 0 0"), 7)
FOUR_SIX = Drill(parse_position("..B.BBBB/..WB..W./.W....W. w 0 0"), None)


def stands(drill, moves, book=NO_BOOK):
    game = Game(map(parse_move, moves.split()), start=drill.position)
    return finished(standing(drill, book, game))


def play_best(book, game):
    *_, last = best_play(book, game, 0)
    game.play(last.move)


def test_every_balance_has_wins_and_holds_and_no_two_are_alike():
    counts = Counter((drill.balance, drill.goal) for drill in STOCK)
    assert set(counts) == {(each, goal) for each in BALANCES for goal in (Result.WIN, Result.DRAW)}
    assert min(counts.values()) >= 4
    assert len({drill.id for drill in STOCK}) == len(STOCK) >= 120


def test_the_first_are_short_wins_and_none_is_long():
    assert {drill.moves for drill in STOCK[:8]} == {2}
    assert max(drill.moves or 0 for drill in STOCK) <= 12


def test_each_goal_holds_and_most_first_moves_miss_it():
    tablebase = parts_for(DEFAULT_RULES).tablebase
    for drill in STOCK:
        moves = DEFAULT_RULES.legal_moves(drill.position)
        scores = drill_file.book_of(drill).scores.get(drill.position, {})
        values = {move: value_of(score) for move, score in scores.items()}
        known = tablebase.move_values(drill.position, moves)
        assert all(values.setdefault(move, value) == value for move, value in known.items())
        assert set(values) == set(moves)
        best = max(score_of(value.plies) if value.plies else 0 for value in values.values())
        assert value_of(best) == (drill.goal, drill.plies)
        assert sum(value.result is drill.goal for value in values.values()) <= len(moves) / 2


def test_best_play_wins_beyond_the_tablebase_in_just_the_stated_moves():
    for drill in STOCK:
        if drill.plies and drill.balance >= "6":
            book, game = drill_file.book_of(drill), Game(start=drill.position)
            while len(game.moves) < drill.plies:
                play_best(book, game)
                if len(game.moves) % 2:
                    state, proven, value = finished(standing(drill, book, game))
                    assert (proven, value) == (True, (Result.WIN, drill.plies - len(game.moves)))
            assert state is State.REACHED


def test_a_search_gives_a_proof_or_else_an_opinion():
    assert stands(SIX_FOUR, "d6-d5") == (State.KEPT, True, Value(Result.WIN, 6))
    assert stands(SIX_FOUR, "d7-a7") == (State.SLIPPED, False, None)
    assert stands(FOUR_SIX, "b2-b4") == (State.SLIPPED, True, Value(Result.LOSS, 7))
    assert stands(FOUR_SIX, "b2-d2") == (State.KEPT, False, None)


def test_the_tablebase_proves_a_slip():
    assert stands(FIVE_THREE, "a7-a4") == (State.SLIPPED, True, Value(Result.DRAW))


def test_a_draw_is_held_after_its_last_move_and_no_sooner():
    states = []
    for drill in (each for each in STOCK if each.balance == "5-4" and not each.plies):
        book, game = drill_file.book_of(drill), Game(start=drill.position)
        while len(game.moves) < 2 * HOLD_MOVES - 1 and not game.outcome():
            play_best(book, game)
            if len(game.moves) % 2 and not game.outcome():
                states.append((len(game.moves) // 2 + 1, finished(standing(drill, book, game))[0]))
    assert set(states) == {
        *((move, State.KEPT) for move in range(1, HOLD_MOVES)),
        (HOLD_MOVES, State.REACHED),
    }


@pytest.mark.parametrize(("plies", "state"), [(7, State.MISSED), (None, State.REACHED)])
def test_a_repetition_misses_a_win_and_holds_a_draw(plies, state):
    shuffled = stands(SIX_FOUR._replace(plies=plies), "d7-a7 g1-g4 a7-d7 g4-g1 " * 2)
    assert shuffled == Standing(state, True, Value(Result.DRAW, 0))


def test_no_win_is_proven_while_a_repetition_could_come_first():
    shuffle = "d7-a7 g1-g4 a7-d7 g4-g1 "
    assert stands(SIX_FOUR, shuffle + "d6-d5") == (State.KEPT, False, None)


def test_only_a_proof_counts_against_a_hinted_move():
    for drill, move, state in ((SIX_FOUR, "d7-a7", State.KEPT), (FOUR_SIX, "b2-b4", State.SLIPPED)):
        game = Game([parse_move(move)], start=drill.position)
        assert finished(standing(drill, NO_BOOK, game, trusted=True)).state is state


def test_the_next_drill_keeps_to_the_balance_while_it_can():
    last = STOCK[-1]
    alike = [drill for drill in STOCK if drill.balance == last.balance]
    assert next_drill(STOCK, []) == STOCK[0]
    assert next_drill(STOCK, [], alike[1]) == alike[2]
    assert next_drill(STOCK, [alike[0].id], last) == alike[1]
    assert next_drill(STOCK, [drill.id for drill in alike], last) == STOCK[0]
    assert next_drill(STOCK, [drill.id for drill in STOCK]) is None
