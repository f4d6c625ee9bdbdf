import pytest

from morris.engine.every_move import MoveValuer
from morris.engine.slices import finished
from morris.engine.values import Result
from morris.game import Game
from morris.notation import parse_move, parse_position, parse_rules, write_move
from morris.rules import DEFAULT_RULES
from morris.tools.measure.exam import parse_question
from tests.engine import plain_search
from tests.engine.known import CASES, KNOWN_VALUES


def values_of(position, nodes=2_000, rules=DEFAULT_RULES):
    return finished(MoveValuer(Game(rules=rules, start=position)).run(nodes)).values


def test_every_legal_move_is_there_and_no_proof_goes_against_the_solution():
    agreed, known = 0, [pair for pair in KNOWN_VALUES[::40] if pair[1].plies != 0]
    for position, truth in known:
        values = values_of(position, 500)
        assert sorted(one.rating.move for one in values) == sorted(
            DEFAULT_RULES.legal_moves(position)
        )
        assert [one.result for one in values] == sorted(
            (one.result for one in values), reverse=True
        )
        assert all(one.result <= truth.result for one in values if one.is_proven)
        if all(one.plies or (one.result is Result.DRAW and one.is_proven) for one in values):
            assert (values[0].result, values[0].plies) == truth
        agreed += values[0].result is truth.result
    assert agreed >= 0.9 * len(known) > 30


def test_the_search_mends_what_the_first_look_gets_wrong():
    lines = (CASES / "exam.jsonl").read_text(encoding="utf-8").splitlines()[::41]
    questions = list(map(parse_question, lines))

    def wrong_values(nodes):
        return sum(
            (one.result.name.lower() == question.kind.split()[1])
            != (one.rating.move in question.keep)
            for question in questions
            for one in values_of(question.game.position, nodes)
        )

    assert wrong_values(5_000) < wrong_values(1)


def test_the_book_proves_the_opening_and_symmetrical_moves_are_twins():
    values = values_of(DEFAULT_RULES.start)
    assert {(one.result, one.is_proven, one.plies) for one in values} == {(Result.DRAW, True, None)}
    assert len({one.twin for one in values}) == 4

    after = values_of(Game(map(parse_move, ["d6", "f4"])).position)
    assert {write_move(one.rating.move) for one in after if one.result is Result.LOSS} == {
        "d7",
        "d5",
    }


def test_in_an_unsolved_game_neither_table_proves_anything():
    rules = parse_rules("lasker,no-flying")
    for position in (DEFAULT_RULES.start, parse_position("W...W.../..W...W./B.B.B.B. w 0 0")):
        assert not any(one.is_proven for one in values_of(position, 500, rules))


@pytest.mark.parametrize("rules", [DEFAULT_RULES, parse_rules("no-flying")])
def test_a_distance_is_given_only_where_it_is_exact(rules):
    position = parse_position("WW.W.W.W/.B.B.B../.W...W.. w 0 0")
    wins = [one for one in values_of(position, 5_000, rules) if one.result is Result.WIN]
    short = [one for one in wins if one.plies and one.plies <= 3]
    assert short
    for one in short:
        assert plain_search.wins_with(position, one.rating.move, one.plies, rules)
        assert one.plies == 1 or not plain_search.wins_with(position, one.rating.move, 1, rules)


def test_the_first_report_comes_before_any_search_and_the_limit_is_kept():
    position = parse_position("WBWB.WB./BW.W..BW/WB.WBWBB w 0 0")
    work = MoveValuer(Game(start=position)).run(6_000)
    nodes = [report.nodes for report in work if report]
    assert nodes[0] < 200 < nodes[-1] < 6_000
