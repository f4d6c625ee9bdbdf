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
from morris.solver.training.fit import (
    Examples,
    Pupil,
    Recipe,
    assess,
    fit,
    new_pupil,
    pupil_of,
    widened,
)
from morris.solver.training.keys import Keys, exact_scores
from morris.solver.training.layer import BLOCK
from morris.solver.training.selfplay import positions_met
from morris.solver.training.sieges import siege_positions

MILLION = 10**6
SIEGE_HASTE = 0.3
HELD_BACK = 50
"""One example in so many, from games of their own, is kept to assess the net on."""


class Round(NamedTuple):
    games: int
    lessons: int
    """Examples shown to a net, for each unit of its attention."""
    rate: float
    sieges: int = 0
    """A round with sieges adds the siege nets, and teaches only those."""


class Care(NamedTuple):
    blocks: int
    attention: int


ROUNDS = (
    Round(40_000, MILLION // 8, 0.2),
    Round(100_000, MILLION // 3, 0.2),
    Round(300_000, MILLION, 0.2),
    Round(500_000, 3 * MILLION, 0.2),
    Round(800_000, 8 * MILLION, 0.15),
    Round(500_000, 8 * MILLION, 0.12, sieges=15_000),
)
_CROWDED = {
    **{stage_of(in_hand, 0, 0): Care(2, 6) for in_hand in range(1, 11)},
    **{stage_of(in_hand, 2 * PIECES - in_hand, 0): Care(2, 8) for in_hand in range(1, 9)},
    **{stage_of(0, 9, 9): Care(3, 12), stage_of(0, 8, 8): Care(2, 6)},
    **{stage_of(0, 8, 9): Care(2, 6), stage_of(0, 9, 8): Care(2, 6)},
}
CARE = [_CROWDED.get(stage, Care(1, 3)) for stage in range(STAGES)]
"""Games are decided late in the placing and on a crowded board, so those nets get the most."""


def build_judgement(solution: Solution, seed: int) -> bytes:
    """Each finished round is kept beside the tables, and a stopped run goes on from the last."""
    pupils: list[Pupil] = []
    for number, plan in enumerate(ROUNDS):
        kept = solution.folder / f"training-{seed}-{number}.npz"
        if not kept.exists():
            _keep(kept, _after_round(solution, pupils, plan, 10 * seed + number))
        pupils = _recall(kept)
    return packed_judgement(pupils)


def _after_round(solution: Solution, pupils: list[Pupil], plan: Round, seed: int) -> list[Pupil]:
    positions = positions_met(pupils, plan.games, seed)
    pupils = pupils or [new_pupil(care.blocks, seed + stage) for stage, care in enumerate(CARE)]
    taught = dict(enumerate(pupils))
    if plan.sieges:
        besieged = siege_positions(solution, positions[stage_of(0, 9, 8)], plan.sieges, seed)
        for stage, keys in zip(CONVERSION_NETS, besieged, strict=True):
            positions[stage] = np.concatenate([positions[stage], keys])
        taught = {stage: widened(pupils[stage], seed + stage) for stage in CONVERSION_NETS}
        pupils = [*pupils, *taught.values()]
    longest_first = sorted(taught, key=lambda stage: -np.prod(CARE[stage]))

    def teach(_worker: int, place: int, _end: int) -> None:
        stage = longest_first[place]
        examples = labelled(solution, positions[stage])
        _teach(stage, taught[stage], examples, plan, seed * STAGES + stage)

    in_parallel(len(taught), teach, share=1)
    return pupils


def labelled(solution: Solution, keys: Keys) -> Examples:
    return keys & (1 << 48) - 1 | exact_scores(solution, keys).astype(np.int64) << 48


def _teach(stage: int, pupil: Pupil, examples: Examples, plan: Round, seed: int) -> None:
    unseen, taught = np.split(examples, [len(examples) // HELD_BACK])
    np.random.default_rng(seed).shuffle(taught)
    recipe = Recipe(plan.rate, SIEGE_HASTE if plan.sieges else 0.0)
    fit(pupil, taught, plan.lessons * CARE[stage].attention, recipe, seed)
    loss, wrong = assess(pupil, unseen)
    report = f"stage {stage}: {len(taught):,} examples, loss {loss:.3f}, {wrong:.1%} wrong"
    print(report, file=sys.stderr, flush=True)


def _keep(path: Path, pupils: list[Pupil]) -> None:
    unfinished = path.with_name("unfinished.npz")
    np.savez(unfinished, *(part for pupil in pupils for part in (pupil.reals, pupil.offset)))
    unfinished.replace(path)


def _recall(path: Path) -> list[Pupil]:
    with np.load(path) as kept:
        parts = list(kept.values())
    return list(map(pupil_of, parts[::2], parts[1::2]))


def packed_judgement(pupils: list[Pupil]) -> bytes:
    """In the file, all the channels that count for the mover come before all that count against."""
    parts = []
    for pupil in pupils:
        blocks = len(pupil.weights)
        halves = _centred(pupil.weights).reshape(blocks, ROWS, 2, BLOCK // 2).transpose(1, 2, 0, 3)
        parts.append(NET_HEADER.pack(blocks * BLOCK, round(pupil.offset[0])))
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
