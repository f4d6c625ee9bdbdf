import json
import lzma

import pytest

from morris.api import ask
from morris.tools.builder.replies import SEEDS


@pytest.fixture(scope="module")
def answers(site):
    files = [next(site.glob(f"app-*/replies/{seed}.bin")).read_bytes() for seed in SEEDS]
    assert max(map(len, files)) < 20_000
    return [json.loads(lzma.decompress(file)) for file in files]


def test_every_way_to_the_third_placement_is_prepared_as_python_answers_it(answers):
    seed = SEEDS[-1]

    def follow(*moves):
        game, found = {"moves": moves}, answers[seed][" ".join(moves)]
        assert found["view"] == ask("game.view", game=game)
        if len(moves) % 2:
            assert found["move"] == ask("game.move", game=game, level=2, seed=seed)["move"]
            return follow(*moves, found["move"])
        return sum(follow(*moves, move) for move in found["view"]["legal"]) if len(moves) < 4 else 1

    assert follow() == 24 * 22


def test_the_replies_vary_with_the_seed(answers):
    assert len({each["d6"]["move"] for each in answers}) >= len(SEEDS) - 2


def test_the_offline_copy_leaves_the_replies_out(site):
    assert "replies" not in (site / "sw.js").read_text(encoding="utf-8")
