"""Fit one net to examples, by Adam on real weights whose rounded values do the scoring."""

from math import exp, log
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from morris.engine import values
from morris.engine.evaluation import LOGIT, WIN_THRESHOLD
from morris.engine.net import BIAS_ROW, PATTERNS, ROWS, UNIT_ZERO
from morris.solver.machine import inline, kernel
from morris.solver.training.layer import (
    BLOCK,
    Scratch,
    add_gradient,
    aligned_zeros,
    new_scratch,
    score,
)

Examples = NDArray[np.int64]
"""Each is `mover | other << 24 | exact score << 48`."""
Reals = NDArray[np.float32]

_plies_of = inline(values.plies_of)


class Recipe(NamedTuple):
    rate: float
    haste: float = 0.0
    """Added to `distance_weight` where the net has the result right, so that it biases none."""
    batch: int = 4096
    distance_weight: float = 0.05
    """The pull toward a score that grows as the end comes nearer, beside that to the result."""
    least_pull: float = 0.6
    """A weaker pull is made this strong and that much rarer, which saves most gradients."""


class Pupil(NamedTuple):
    """A net in training."""

    reals: Reals
    weights: NDArray[np.int8]
    offset: Reals


def new_pupil(blocks: int, seed: int) -> Pupil:
    reals = np.random.default_rng(seed).normal(0, 1, (blocks, ROWS, BLOCK)).astype(np.float32)
    return pupil_of(reals, np.zeros(1, np.float32))


def widened(pupil: Pupil, seed: int) -> Pupil:
    """With one more block, which adds next to nothing until it has learned."""
    return pupil_of(np.concatenate([pupil.reals, new_pupil(1, seed).reals]), pupil.offset.copy())


def pupil_of(reals: Reals, offset: Reals) -> Pupil:
    weights = aligned_zeros(reals.shape, np.int8)
    weights[:] = np.rint(reals)
    return Pupil(reals, weights, offset)


def fit(pupil: Pupil, examples: Examples, count: int, recipe: Recipe, seed: int) -> None:
    """Learn from `count` examples, going round the shuffled ones as often as that takes."""
    moments = np.zeros((2, *pupil.reals.shape), np.float32)
    gradient = aligned_zeros(pupil.reals.shape, np.float32)
    _fit(pupil, examples, count, recipe, seed, moments, gradient, new_scratch(len(gradient)))


@inline
def _pull(logit: float, exact: int, recipe: Recipe) -> float:
    """The slope of the loss: log loss for "wins" and for "doesn't lose", then the distance."""
    edge = WIN_THRESHOLD / LOGIT
    pull = 1 / (1 + exp(edge - logit)) - (exact > 0) + 1 / (1 + exp(-edge - logit)) - (exact >= 0)
    if exact:
        aim = edge + 1 + 3 * log(256 / (_plies_of(exact) + 2))
        miss = logit - (aim if exact > 0 else -aim)
        weight = recipe.distance_weight + recipe.haste * (np.sign(exact) * logit > edge)
        pull += weight * max(-1.0, min(1.0, miss / 3))
    return pull


@kernel
def _fit(
    pupil: Pupil,
    examples: Examples,
    count: int,
    recipe: Recipe,
    seed: int,
    moments: Reals,
    gradient: Reals,
    scratch: Scratch,
) -> None:
    np.random.seed(seed)
    steps, place = count // recipe.batch, 0
    for step in range(1, steps + 1):
        pulls, debt = 0.0, np.random.random() * recipe.least_pull
        for _ in range(recipe.batch):
            example = examples[place]
            place = (place + 1) % len(examples)
            logit = (score(pupil.weights, example, scratch) + pupil.offset[0]) / LOGIT
            pull = _pull(logit, example >> 48, recipe)
            pulls += pull
            if abs(pull) < recipe.least_pull:
                debt += abs(pull)
                if debt < recipe.least_pull:
                    continue
                debt -= recipe.least_pull
                pull = np.sign(pull) * recipe.least_pull
            add_gradient(gradient, pull, scratch)
        rate = recipe.rate * min(step / 200, 1 - step / steps)
        pupil.offset[0] -= 30 * rate * pulls / recipe.batch
        _adam(pupil.reals, moments, gradient, rate, step)
        for block in range(len(gradient)):
            while not _round_within_bytes(pupil.reals[block], pupil.weights[block]):
                if step < steps:
                    break


@kernel
def _adam(reals: Reals, moments: Reals, gradient: Reals, rate: float, step: int) -> None:
    weights, slopes = reals.ravel(), gradient.ravel()
    mean, square = moments[0].ravel(), moments[1].ravel()
    stride = np.float32(rate * np.sqrt(1 - 0.998**step) / (1 - 0.9**step))
    for place in range(len(weights)):
        # The tiny term keeps unused weights' moments from sinking to slow subnormal numbers.
        slope = slopes[place] + np.float32(1e-9)
        mean[place] += np.float32(0.1) * (slope - mean[place])
        square[place] += np.float32(0.002) * (slope * slope - square[place])
        change = stride * mean[place] / (np.sqrt(square[place]) + np.float32(1e-2))
        weights[place] -= change
        slopes[place] = 0


@kernel
def _round_within_bytes(reals: Reals, weights: NDArray[np.int8]) -> bool:
    """Round a block, and say if every sum fits its byte. Where not, shave the extreme weights."""
    lines = BIAS_ROW // PATTERNS
    highest = np.empty((lines + 1, BLOCK), np.float32)
    lowest = np.empty((lines + 1, BLOCK), np.float32)
    over = np.full(BLOCK, UNIT_ZERO - 255, np.float32)
    under = np.full(BLOCK, -UNIT_ZERO, np.float32)
    for line in range(lines + 1):
        high, low = highest[line], lowest[line]
        high[:], low[:] = -127, 127
        for row in range(line * PATTERNS, min(ROWS, (line + 1) * PATTERNS)):
            for channel in range(BLOCK):
                high[channel] = max(high[channel], reals[row, channel])
                low[channel] = min(low[channel], reals[row, channel])
        for channel in range(BLOCK):
            over[channel] += np.rint(high[channel])
            under[channel] -= np.rint(low[channel])
    for line in range(lines + 1):
        high, low = highest[line], lowest[line]
        for channel in range(BLOCK):
            high[channel] = min(120, high[channel] - max(0, over[channel]) / (lines + 1))
            low[channel] = max(-120, low[channel] + max(0, under[channel]) / (lines + 1))
        if line == lines:
            # The bias is its own highest and lowest, and must be free to move either way.
            high, low = np.maximum(high, low), np.minimum(high, low)
        for row in range(line * PATTERNS, min(ROWS, (line + 1) * PATTERNS)):
            for channel in range(BLOCK):
                reals[row, channel] = min(high[channel], max(low[channel], reals[row, channel]))
                weights[row, channel] = np.int8(np.int32(np.rint(reals[row, channel])))
    return bool(over.max() <= 0 and under.max() <= 0)


@kernel
def _assess(pupil: Pupil, examples: Examples, scratch: Scratch) -> tuple[float, float]:
    loss, wrong = 0.0, 0
    for example in examples:
        found, exact = score(pupil.weights, example, scratch) + pupil.offset[0], example >> 48
        for margin, happened in (
            (found - WIN_THRESHOLD, exact > 0),
            (found + WIN_THRESHOLD, exact >= 0),
        ):
            loss += np.log1p(exp((-margin if happened else margin) / LOGIT))
            wrong += (margin > 0) != happened
    return loss / len(examples), wrong / len(examples)


def assess(pupil: Pupil, examples: Examples) -> tuple[float, float]:
    """The mean log loss, and the share of results called wrong."""
    return _assess(pupil, examples, new_scratch(len(pupil.weights)))
