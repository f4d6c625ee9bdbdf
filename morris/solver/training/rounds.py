"""Train every stage's net in rounds, each on games that the last round's nets have guided."""

import sys
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from morris.engine.datafile import packed_data
from morris.engine.evaluation import CONVERSION_NETS, NET_HEADER, STAGES, VERSION, stage_of
from morris.engine.net import BIAS_ROW, PATTERNS, ROWS, WEIGHT_ZERO
from morris.rules import PIECES
from morris.solver.machine import in_parallel
from morris.solver.solution import Solution
from morris.solver.training.conversion import conversion_positions
from morris.solver.training.fit import (
    Examples,
    Hyperparameters,
    Model,
    assess,
    fit,
    model_of,
    new_model,
    widened,
)
from morris.solver.training.keys import Keys, exact_scores
from morris.solver.training.layer import BLOCK
from morris.solver.training.selfplay import positions_met

MILLION = 10**6
CONVERSION_WEIGHT = 0.3
HELD_OUT = 50
"""One example in so many, from games of their own, is kept to assess the net on."""


class Round(NamedTuple):
    games: int
    examples: int
    """Examples shown to a net, for each unit of its stage's weight."""
    rate: float
    conversions: int = 0
    """Games led by the tables. A round with any adds the conversion nets, and trains no others."""


class StageConfig(NamedTuple):
    blocks: int
    weight: int
    """Its share of the training."""


ROUNDS = (
    Round(40_000, MILLION // 8, 0.2),
    Round(100_000, MILLION // 3, 0.2),
    Round(300_000, MILLION, 0.2),
    Round(500_000, 3 * MILLION, 0.2),
    Round(800_000, 8 * MILLION, 0.15),
    Round(500_000, 8 * MILLION, 0.12, conversions=15_000),
)
_CROWDED = {
    **{stage_of(in_hand, 0, 0): StageConfig(2, 6) for in_hand in range(1, 11)},
    **{stage_of(in_hand, 2 * PIECES - in_hand, 0): StageConfig(2, 8) for in_hand in range(1, 9)},
    **{stage_of(0, 9, 9): StageConfig(3, 12), stage_of(0, 8, 8): StageConfig(2, 6)},
    **{stage_of(0, 8, 9): StageConfig(2, 6), stage_of(0, 9, 8): StageConfig(2, 6)},
}
STAGE_CONFIGS = [_CROWDED.get(stage, StageConfig(1, 3)) for stage in range(STAGES)]
"""Games are decided late in the placing and on a crowded board, so those nets get the most."""


def build_nets(solution: Solution, seed: int) -> bytes:
    """Each finished round is kept beside the tables, and a stopped run goes on from the last."""
    models: list[Model] = []
    for number, plan in enumerate(ROUNDS):
        checkpoint = solution.folder / f"training-{seed}-{number}.npz"
        if not checkpoint.exists():
            _save(checkpoint, _after_round(solution, models, plan, 10 * seed + number))
        models = _load(checkpoint)
    return packed_nets(models)


def _after_round(solution: Solution, models: list[Model], plan: Round, seed: int) -> list[Model]:
    positions = positions_met(models, plan.games, seed)
    models = models or [
        new_model(config.blocks, seed + stage) for stage, config in enumerate(STAGE_CONFIGS)
    ]
    trained = dict(enumerate(models))
    if plan.conversions:
        converting = conversion_positions(
            solution, positions[stage_of(0, 9, 8)], plan.conversions, seed
        )
        for stage, keys in zip(CONVERSION_NETS, converting, strict=True):
            positions[stage] = np.concatenate([positions[stage], keys])
        trained = {stage: widened(models[stage], seed + stage) for stage in CONVERSION_NETS}
        models = [*models, *trained.values()]
    longest_first = sorted(trained, key=lambda stage: -np.prod(STAGE_CONFIGS[stage]))

    def train(_worker: int, place: int, _end: int) -> None:
        stage = longest_first[place]
        examples = labelled(solution, positions[stage])
        _train(stage, trained[stage], examples, plan, seed * STAGES + stage)

    in_parallel(len(trained), train, share=1)
    return models


def labelled(solution: Solution, keys: Keys) -> Examples:
    return keys & (1 << 48) - 1 | exact_scores(solution, keys).astype(np.int64) << 48


def _train(stage: int, model: Model, examples: Examples, plan: Round, seed: int) -> None:
    held_out, training = np.split(examples, [len(examples) // HELD_OUT])
    np.random.default_rng(seed).shuffle(training)
    settings = Hyperparameters(plan.rate, CONVERSION_WEIGHT if plan.conversions else 0.0)
    fit(model, training, plan.examples * STAGE_CONFIGS[stage].weight, settings, seed)
    loss, wrong = assess(model, held_out)
    report = f"stage {stage}: {len(training):,} examples, loss {loss:.3f}, {wrong:.1%} wrong"
    print(report, file=sys.stderr, flush=True)


def _save(path: Path, models: list[Model]) -> None:
    unfinished = path.with_name("unfinished.npz")
    np.savez(unfinished, *(part for model in models for part in (model.reals, model.offset)))
    unfinished.replace(path)


def _load(path: Path) -> list[Model]:
    with np.load(path) as checkpoint:
        parts = list(checkpoint.values())
    return list(map(model_of, parts[::2], parts[1::2]))


def packed_nets(models: list[Model]) -> bytes:
    """In the file, all the channels that count for the mover come before all that count against."""
    parts = []
    for model in models:
        blocks = len(model.weights)
        halves = _centred(model.weights).reshape(blocks, ROWS, 2, BLOCK // 2).transpose(1, 2, 0, 3)
        parts.append(NET_HEADER.pack(blocks * BLOCK, round(model.offset[0])))
        parts.append((halves + WEIGHT_ZERO).astype(np.uint8).tobytes())
    return packed_data(b"".join(parts), VERSION)


def _centred(weights: NDArray[np.int8]) -> NDArray[np.int16]:
    """Move each line's median into the bias. No sum changes, and the file deflates better."""
    centred = weights.astype(np.int16)
    bias = centred[:, BIAS_ROW]
    for first in range(0, BIAS_ROW, PATTERNS):
        line = centred[:, first : first + PATTERNS]
        median = np.median(line, axis=1).astype(np.int16)
        fits = (abs(bias + median) < WEIGHT_ZERO) & (np.ptp(line, axis=1) < WEIGHT_ZERO)
        line -= (median * fits)[:, None]
        bias += median * fits
    return centred
