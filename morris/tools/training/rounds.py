"""Train every stage's net in rounds, each on games that the last round's nets have guided."""

import sys
from math import log
from typing import NamedTuple

import numpy as np

from morris.engine.nets import CONVERSION_NETS, JUDGEMENT, STAGES, stage_of
from morris.engine.values import plies_of
from morris.rules import PIECES
from morris.tools.solver.machine import in_parallel
from morris.tools.solver.solution import Solution
from morris.tools.training.conversion import conversion_positions
from morris.tools.training.fit import (
    EDGE,
    LABEL_SHIFT,
    LABELS,
    Examples,
    Hyperparameters,
    Task,
    assess,
    fit,
)
from morris.tools.training.keys import Keys
from morris.tools.training.labels import exact_scores
from morris.tools.training.model import Model, in_rounds, new_model, packed_nets, widened
from morris.tools.training.quick_games import positions_met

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
    def after_round(models: list[Model], number: int) -> list[Model]:
        return _after_round(solution, models, ROUNDS[number], 10 * seed + number)

    return packed_nets(in_rounds(solution.folder, f"nine-{seed}", len(ROUNDS), after_round))


def _after_round(solution: Solution, models: list[Model], plan: Round, seed: int) -> list[Model]:
    positions = positions_met(models, plan.games, seed)
    models = models or [
        new_model(JUDGEMENT.inputs.rows, config.blocks, seed + stage)
        for stage, config in enumerate(STAGE_CONFIGS)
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
    stages = list(trained)

    def split(_worker: int, place: int, _end: int) -> list[Examples]:
        # The labels replace the bare keys, since memory may not hold both.
        examples = positions[stages[place]] = labelled(solution, positions[stages[place]])
        held_out, training = np.split(examples, [len(examples) // HELD_OUT])
        np.random.default_rng(seed).shuffle(training)
        return [held_out, training]

    held_out, training = zip(*in_parallel(len(stages), split, share=1), strict=True)
    tasks = [
        Task(trained[stage], examples, plan.examples * STAGE_CONFIGS[stage].weight)
        for stage, examples in zip(stages, training, strict=True)
    ]
    settings = Hyperparameters(plan.rate, TARGETS, CONVERSION_WEIGHT if plan.conversions else 0.0)
    fit(JUDGEMENT.inputs, tasks, settings, seed * STAGES)
    for stage, task, unseen in zip(stages, tasks, held_out, strict=True):
        loss, wrong = assess(JUDGEMENT.inputs, task.model, unseen)
        report = f"{len(task.examples):,} examples, loss {loss:.3f}, {wrong:.1%} wrong"
        print(f"stage {stage}: {report}", file=sys.stderr, flush=True)
    return models


def labelled(solution: Solution, keys: Keys) -> Examples:
    return keys | exact_scores(solution, keys).astype(np.int64) << LABEL_SHIFT


def _target(exact: int) -> tuple[float, float]:
    """Return the points and the logit that a net should give a score. A quicker win aims higher."""
    sign = np.sign(exact)
    return 1 + sign, sign * (EDGE + 1 + 3 * log(256 / (plies_of(exact) + 2)))


TARGETS = np.array([_target(exact) for exact in LABELS], np.float32)
