"""The prover, against a solver that was written apart from it, and against plain search."""

from pathlib import Path

import pytest
from hypothesis import given, settings

from morris.engine.proof import Prover
from morris.engine.slices import finished
from morris.notation import parse_position
from morris.rules import DEFAULT_RULES, FEWEST_PIECES, Side
from tests.engine import plain_search
from tests.strategies import house_rules, positions

VALUES = (Path(__file__).parents[1] / "cases/solved-values.tsv").read_text().splitlines()


def known(value, most=12):
    """Positions of this value. Flying makes a deep search slow, and is left to the shallow ones."""
    found = [parse_position(row.split("\t")[0]) for row in VALUES if row.endswith(f"\t{value}")]
    if value not in ("win 1", "win 3", "loss 2"):
        found = [each for each in found if min(map(each.count, Side)) > FEWEST_PIECES + 1]
    assert found
    return found[:most]


def winning_move(position, plies):
    return finished(Prover(DEFAULT_RULES).winning_move(position, plies))


@pytest.mark.parametrize("plies", [1, 3, 5, 7])
def test_a_win_is_found_in_its_plies_and_not_in_fewer(plies):
    for position in known(f"win {plies}"):
        assert winning_move(position, plies)
        assert not winning_move(position, plies - 2)


def test_no_win_is_found_in_a_draw():
    assert not any(winning_move(position, 5) for position in known("draw"))


@pytest.mark.parametrize("plies", [2, 4, 6])
def test_the_defence_lasts_as_long_as_any_can(plies):
    for position in known(f"loss {plies}"):
        assert not finished(Prover(DEFAULT_RULES).escape(position, plies))
        # Also when it is given more time than the winner needs.
        after = DEFAULT_RULES.play(
            position, finished(Prover(DEFAULT_RULES).longest_defence(position, plies + 2))
        )
        assert winning_move(after, plies - 1)
        assert not winning_move(after, plies - 3)


@given(positions(), house_rules)
@settings(max_examples=60)
def test_its_short_cuts_change_no_answer(position, rules):
    prover = Prover(rules)
    for move in rules.legal_moves(position)[::3]:
        expected = plain_search.wins_with(position, move, 3, rules)
        assert finished(prover.wins_with(position, move, 3)) == expected


def test_a_long_proof_pauses_so_that_it_can_be_cancelled():
    prover = Prover(DEFAULT_RULES)
    pauses = len(list(prover.winning_move(known("draw")[0], 7)))
    assert pauses > prover.nodes / 1000 > 1
