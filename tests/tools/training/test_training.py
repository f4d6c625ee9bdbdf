import os
import subprocess
import sys
import zlib
from pathlib import Path
from random import Random
from types import SimpleNamespace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from morris.engine import packed
from morris.engine.datafile import SIGNATURE
from morris.engine.movegen import movegen_for
from morris.engine.net import Net
from morris.engine.nets import JUDGEMENT, NetEvaluator, parse_nets
from morris.engine.parts import net_file
from morris.family import Lasker, TwelveMens
from morris.rules import Rules
from morris.tools.measure.compiled import CompiledNet
from morris.tools.solver.keys import MOST_MOVES, counts, kernel_rules, successors
from morris.tools.solver.tables import Table
from morris.tools.solver.verify import random_position
from morris.tools.training.conversion import conversion_positions
from morris.tools.training.fit import LABEL_SHIFT, Hyperparameters, Task, assess, fit
from morris.tools.training.model import in_rounds, new_model, packed_nets
from morris.tools.training.quick_games import positions_met
from morris.tools.training.rounds import labelled
from tests.strategies import positions

INPUTS = JUDGEMENT.inputs


def sample(table, count):
    rng = Random(5)
    return [random_position(table, rng) for _ in range(count)]


def keys_of(found):
    return np.array([packed.key_of(position) for position in found])


@pytest.mark.parametrize("rules", [Rules(), Rules(flying=False), Lasker(), TwelveMens()])
@given(data=st.data())
def test_the_kernel_s_successors_are_the_engine_s(rules, data):
    key, found = packed.key_of(data.draw(positions(rules))), np.empty(MOST_MOVES, np.int64)
    expected = [after for group in movegen_for(rules).successors(key) for after in group]
    assert sorted(found[: successors(kernel_rules(rules), key, found)]) == sorted(expected)


def test_labels_are_the_solution_s_scores(solution):
    tables = [Table(3, 3), Table(4, 3), Table(3, 4, 1, 0), Table(3, 3, 1, 0)]
    found = [position for table in tables for position in sample(table, 100)]
    assert solution.scores(keys_of(found)).tolist() == list(map(solution.score, found))


@pytest.fixture
def examples(solution):
    return labelled(solution, keys_of(sample(Table(3, 3), 20_000)))


def test_a_net_learns_and_the_engine_reads_the_same_net(examples):
    model, unseen = new_model(INPUTS.rows, blocks=2, seed=1), examples[:1000]
    before, _ = assess(INPUTS, model, unseen)
    task = Task(model, examples[1000:], 300_000)
    fit(INPUTS, [task], Hyperparameters(0.2, batch=512), seed=1)
    loss, wrong = assess(INPUTS, model, unseen)
    assert loss < before / 3

    stream = packed_nets([model])[len(SIGNATURE) + 1 :]
    net = Net(INPUTS, *parse_nets(zlib.decompress(stream), INPUTS)[0])
    scores = np.array([net.for_counts(example)(example) for example in unseen.tolist()])
    exact = unseen >> LABEL_SHIFT
    misses = ((scores > 400) != (exact > 0)).sum() + ((scores > -400) != (exact >= 0)).sum()
    assert misses / len(unseen) == pytest.approx(wrong, abs=0.002)


@pytest.mark.parametrize("rules", [Rules(), Lasker(), TwelveMens()])
def test_games_sort_their_positions_by_stage_and_a_seed_repeats_them(rules):
    file = net_file(rules)
    met = positions_met(rules, file, [], games=30, seed=1)
    assert sum(map(len, met)) > 30 * 18
    for stage, keys in enumerate(met):
        assert {file.stage_of(*packed.counts(key)) for key in keys.tolist()} <= {stage}
    assert all(map(np.array_equal, met, positions_met(rules, file, [], games=30, seed=1)))


def test_a_result_without_a_distance_keeps_its_sign_and_favours_the_larger_lead():
    tables = [Table(5, other, 3, 3) for other in (1, 3, 5, 7)]
    keys = keys_of(position for table in tables for position in sample(table, 1))
    for sign in (1, -1):
        unknown = SimpleNamespace(scores=lambda keys, sign=sign: np.full(len(keys), sign, np.int8))
        labels = (labelled(unknown, keys) >> LABEL_SHIFT).tolist()
        assert {*np.sign(labels)} == {sign}
        assert labels == sorted({*labels}, reverse=True)


def test_a_stopped_run_goes_on_from_its_last_round(tmp_path):
    begun = []

    def after_round(models, number):
        begun.append(number)
        return [*models, new_model(INPUTS.rows, 1, number)]

    assert [len(in_rounds(tmp_path, "nets", rounds, after_round)) for rounds in (1, 3)] == [1, 3]
    assert begun == [0, 1, 2]


def test_conversions_stay_among_won_positions_of_their_two_tables(solution):
    starts = keys_of(sample(Table(3, 4), 2000))
    attacks, defences = conversion_positions(solution, starts, games=50, seed=1)
    for keys, pieces in ((attacks, (3, 4)), (defences, (4, 3))):
        assert {counts(key)[1:] for key in keys} == {pieces}
    won_by_chance = (solution.scores(starts) > 0).mean()
    assert (solution.scores(attacks) > 0).mean() > 3 * won_by_chance


@given(positions())
def test_a_compiled_net_scores_as_the_plain_one(position):
    key = packed.key_of(position)
    compiled, plain = NetEvaluator(JUDGEMENT, CompiledNet), NetEvaluator(JUDGEMENT)
    assert compiled.for_counts(key)(key) == plain.for_counts(key)(key)


def test_a_net_compiles_for_a_processor_without_pext():
    key = packed.key_of(Rules().start)
    script = f"""
from morris.tools.measure.compiled import compiled_parts
print(compiled_parts().evaluator.for_counts({key})({key}))
"""
    root, generic = Path(__file__).parents[3], os.environ | {"NUMBA_CPU_NAME": "generic"}
    printed = subprocess.check_output([sys.executable, "-c", script], cwd=root, env=generic)
    assert int(printed) == NetEvaluator(JUDGEMENT).for_counts(key)(key)
