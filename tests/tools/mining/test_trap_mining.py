from itertools import product

import pytest

from morris.engine.values import Result
from morris.game import Game
from morris.learn.openings import book_result, likelihoods
from morris.notation import parse_move, write_move
from morris.rules import DEFAULT_RULES
from morris.tools.mining.traps import PLAYERS, mistakes, refutation
from tests.engine.known import KNOWN_VALUES

FIRST_MOVES = {"a7": 8, "d7": 8, "b6": 4, "d6": 4}


def test_merging_mirror_images_loses_no_game():
    ranked, lost = mistakes(plies=3), 0
    for player, (name, alike) in product(PLAYERS, FIRST_MOVES.items()):
        one = DEFAULT_RULES.play(DEFAULT_RULES.start, parse_move(name))
        opened = alike * likelihoods(DEFAULT_RULES.start, player)[parse_move(name)]
        for second, chance in likelihoods(one, player).items():
            two, reach = DEFAULT_RULES.play(one, second), opened * chance
            for third, slip in likelihoods(two, player).items():
                lost += reach * slip * (book_result(DEFAULT_RULES.play(two, third)) is Result.WIN)
    assert sum(each.chance for each in ranked) == pytest.approx(lost / len(PLAYERS))
    assert [write_move(move) for move in ranked[0].moves] == ["d6", "f4", "d7"]


def test_a_refutation_is_best_play_by_both_sides(solution):
    position, value = next(
        (position, value)
        for position, value in KNOWN_VALUES
        if position.count(position.turn) == position.count(position.turn.opponent) == 3
        and not position.black_hand
        and value.result is Result.WIN
        and value.plies > 3
    )
    scores = solution.move_scores(position)
    line = refutation(solution, position, max(scores, key=scores.get), plies=40)
    assert len(line) == value.plies
    assert Game(line, start=position).outcome().winner is position.turn
