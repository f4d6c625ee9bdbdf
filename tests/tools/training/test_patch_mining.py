import zlib
from random import Random

import numpy as np
import pytest

from morris.engine.datafile import SIGNATURE
from morris.engine.packed import key_of
from morris.engine.patch import least_key, parse_patch
from morris.rules import DEFAULT_RULES
from morris.tools.solver.tables import Table
from morris.tools.solver.verify import random_position
from morris.tools.training.patch import misjudged, packed_patch, quickest
from morris.tools.training.reach import conversion_play, likeliest, ply_from


@pytest.fixture
def positions(solution):
    rng = Random(1)
    sample = (random_position(Table(3, 3), rng) for _ in range(400))
    return [each for each in sample if (solution.value(each).plies or 0) > 2]


@pytest.fixture
def ply(solution, positions):
    return ply_from(solution, np.array(list(map(key_of, positions))), np.ones(len(positions)))


def by_position(ply, values):
    return np.split(values, ply.starts[1:-1])


def test_a_patch_reads_back_as_it_was_written():
    scores = {9 << 52 | 4 << 48 | 7: -127, 3: 127, 1 << 40: 0, 9: -3}
    packed = packed_patch(np.array(list(scores)), np.array(list(scores.values()), np.int8))
    assert parse_patch(zlib.decompress(packed[len(SIGNATURE) + 1 :])) == scores


def test_a_ply_has_every_move_under_the_engine_s_least_key(positions, ply):
    for position, afters in zip(positions[:10], by_position(ply, ply.afters), strict=False):
        expected = [
            least_key(key_of(DEFAULT_RULES.play(position, move)))
            for move in DEFAULT_RULES.legal_moves(position)
        ]
        assert sorted(afters) == sorted(expected)


def test_no_chance_is_lost_on_the_way_to_the_next_ply(ply):
    _, reach = likeliest(ply.afters, conversion_play(ply), len(ply.afters))
    assert reach.sum() == pytest.approx(ply.reach.sum())
    assert list(reach) == sorted(reach, reverse=True)


def test_each_win_gets_one_quickest_move(solution, positions, ply):
    listed = by_position(ply, np.where(quickest(ply) > 0, ply.scores, 0))
    for position, scores in zip(positions, listed, strict=True):
        value = solution.score(position)
        assert list(scores[scores != 0]) == ([value] if value > 0 else [])


def test_a_win_is_worth_listing_only_where_the_nets_miss_it(ply):
    slow = ply._replace(scores=ply.scores // 2)
    truth = 1000 * np.sign(slow.scores).astype(np.int64)
    assert misjudged(slow, truth).sum() < 0.001 < 1 < misjudged(slow, -truth).sum()
