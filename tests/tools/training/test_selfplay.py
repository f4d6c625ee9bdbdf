import zlib

import numpy as np

from morris.engine import packed
from morris.engine.datafile import SIGNATURE
from morris.engine.nets import DIAGONAL, parse_nets
from morris.family import TwelveMens
from morris.tools.training import selfplay
from morris.tools.training.fit import LABEL_SHIFT


def test_games_label_their_positions_by_stage_and_in_favour_of_more_pieces():
    met = selfplay.examples_met(TwelveMens(), DIAGONAL, [], games=40, leaning=0.0, seed=1)
    for stage, examples in enumerate(met):
        assert {DIAGONAL.stage_of(*packed.counts(key)) for key in examples.tolist()} == {stage}
    examples = np.concatenate(met[6:])
    leads = np.array([packed.lead(key) for key in examples.tolist()])
    assert (examples[leads > 1] >> LABEL_SHIFT).mean() > 20
    assert (examples[leads < -1] >> LABEL_SHIFT).mean() < -20


def test_a_stopped_run_goes_on_from_its_last_round(tmp_path, monkeypatch, capsys):
    for rounds in (1, 2):
        monkeypatch.setattr(selfplay, "ROUNDS", [(20, 0.3)] * rounds)
        built = selfplay.build_nets(TwelveMens(), DIAGONAL, tmp_path, seed=1)
    assert [line[:7] for line in capsys.readouterr().err.splitlines()] == ["round 0", "round 1"]
    nets = parse_nets(zlib.decompress(built[len(SIGNATURE) + 1 :]), DIAGONAL.inputs)
    assert len(nets) == DIAGONAL.stages
