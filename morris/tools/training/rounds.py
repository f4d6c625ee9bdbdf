"""Train every stage's net in rounds, each on games that the last round's nets have guided."""

import sys
from typing import NamedTuple

import numpy as np

from morris.engine.nets import CONVERSION_NETS, DIAGONAL, JUDGEMENT, STAGES, NetFile, stage_of
from morris.engine.parts import net_file
from morris.engine.values import WON
from morris.rules import PIECES, Rules
from morris.tools.solver.keys import Keys, counts, hands, lead
from morris.tools.solver.machine import in_parallel, kernel
from morris.tools.solver.solution import Scores, Solution
from morris.tools.training.conversion import conversion_positions
from morris.tools.training.fit import LABEL_SHIFT, Examples, Hyperparameters, Task, assess, fit
from morris.tools.training.guides import counts_in, shipped_models
from morris.tools.training.model import Model, in_rounds, new_model, packed_nets, widened
from morris.tools.training.quick_games import positions_met

MILLION = 10**6
HELD_OUT = 50
"""One example in so many, from games of their own, is kept to assess the net on."""


class Round(NamedTuple):
    games: int
    examples: int
    """Examples shown to a net, for each unit of its stage's weight."""
    rate: float
    conversion_weight: float = 0.0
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
    Round(500_000, 8 * MILLION, 0.12, 0.3, conversions=15_000),
)
LATER_ROUNDS = (
    Round(30_000, MILLION // 6, 0.2),
    Round(100_000, MILLION // 2, 0.2),
    Round(400_000, 3 * MILLION, 0.15),
    Round(400_000, 4 * MILLION, 0.1, 0.1),
)
"""For the other games, whose nets begin as nine men's. The usual board can do without the last."""
_CROWDED = {
    **{stage_of(in_hand, 0, 0): StageConfig(2, 6) for in_hand in range(1, 11)},
    **{stage_of(in_hand, 2 * PIECES - in_hand, 0): StageConfig(2, 8) for in_hand in range(1, 9)},
    **{stage_of(0, 9, 9): StageConfig(3, 12), stage_of(0, 8, 8): StageConfig(2, 6)},
    **{stage_of(0, 8, 9): StageConfig(2, 6), stage_of(0, 9, 8): StageConfig(2, 6)},
}
STAGE_CONFIGS = [_CROWDED.get(stage, StageConfig(1, 3)) for stage in range(STAGES)]
"""Games are decided late in the placing and on a crowded board, so those nets get the most."""


def build_nets(solution: Solution, seed: int) -> bytes:
    file = net_file(solution.rules)
    assert file
    rounds = ROUNDS if file is JUDGEMENT else LATER_ROUNDS[: None if file is DIAGONAL else -1]

    def after_round(models: list[Model], number: int) -> list[Model]:
        return _after_round(solution, file, models, rounds[number], 10 * seed + number)

    return packed_nets(in_rounds(solution.folder.path, f"nets-{seed}", len(rounds), after_round))


def _likest_stages(rules: Rules, file: NetFile) -> list[int]:
    """Return for each of a file's stages the most alike of nine men's morris."""
    if file.stage_of is stage_of:
        return list(range(STAGES))
    met: list[list[int]] = [[] for _ in range(file.stages)]
    for in_hand, mover, other in counts_in(rules):
        # Odd stays odd, since it says who places last.
        likest = (
            (min(in_hand, 10 - in_hand % 2), PIECES, PIECES)
            if in_hand
            else (0, min(mover, PIECES), min(other, PIECES))
        )
        met[file.stage_of(in_hand, mover, other)].append(stage_of(*likest))
    return [sorted(stages)[len(stages) // 2] for stages in met]


def _after_round(
    solution: Solution, file: NetFile, models: list[Model], plan: Round, seed: int
) -> list[Model]:
    likest = _likest_stages(solution.rules, file)
    if not models and file is not JUDGEMENT:
        models = [shipped_models(JUDGEMENT, file.inputs.rows)[stage] for stage in likest]
    positions = positions_met(solution.rules, file, models, plan.games, seed)
    models = models or [
        new_model(file.inputs.rows, config.blocks, seed + stage)
        for stage, config in enumerate(STAGE_CONFIGS)
    ]
    trained = {
        stage: model for stage, model in enumerate(models) if len(positions[stage]) > HELD_OUT
    }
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
        Task(trained[stage], examples, plan.examples * STAGE_CONFIGS[likest[stage]].weight)
        for stage, examples in zip(stages, training, strict=True)
    ]
    settings = Hyperparameters(plan.rate, plan.conversion_weight)
    fit(file.inputs, tasks, settings, seed * STAGES)
    for stage, task, unseen in zip(stages, tasks, held_out, strict=True):
        loss, wrong = assess(file.inputs, task.model, unseen)
        report = f"{len(task.examples):,} examples, loss {loss:.3f}, {wrong:.1%} wrong"
        print(f"stage {stage}: {report}", file=sys.stderr, flush=True)
    return models


def labelled(solution: Solution, keys: Keys) -> Examples:
    return _with_labels(keys, solution.scores(keys))


@kernel
def _with_labels(keys: Keys, scores: Scores) -> Examples:
    """Where a table has no distance, guess one, so that a winning side still makes headway."""
    examples = np.empty_like(keys)
    for place, (key, score) in enumerate(zip(keys, scores)):  # noqa: B905 (numba has no `strict`)
        label = int(score)
        if abs(label) == 1:
            in_hand, mover, _ = counts(key)
            losers = mover + hands(key)[0] - max(0, label) * lead(key)
            label *= WON - max(2, in_hand // 2 + 2 * (losers - 2) - 2 * label * lead(key))
        examples[place] = key | np.int64(label) << LABEL_SHIFT
    return examples
