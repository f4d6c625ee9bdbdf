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


class Hyperparameters(NamedTuple):
    rate: float
    conversion_weight: float = 0.0
    """Added to `distance_weight` only where the net has the result right, so as not to bias it."""
    batch: int = 4096
    distance_weight: float = 0.05
    """The weight in the loss of the distance to the end, beside that of the result."""
    least_slope: float = 0.6
    """A smaller slope is raised to this and applied less often, which skips most gradients."""


class Model(NamedTuple):
    """A net in training."""

    reals: Reals
    weights: NDArray[np.int8]
    offset: Reals


def new_model(blocks: int, seed: int) -> Model:
    reals = np.random.default_rng(seed).normal(0, 1, (blocks, ROWS, BLOCK)).astype(np.float32)
    return model_of(reals, np.zeros(1, np.float32))


def widened(model: Model, seed: int) -> Model:
    """With one more block, which adds next to nothing until it has learned."""
    return model_of(np.concatenate([model.reals, new_model(1, seed).reals]), model.offset.copy())


def model_of(reals: Reals, offset: Reals) -> Model:
    weights = aligned_zeros(reals.shape, np.int8)
    weights[:] = np.rint(reals)
    return Model(reals, weights, offset)


def fit(model: Model, examples: Examples, count: int, settings: Hyperparameters, seed: int) -> None:
    """Learn from `count` examples, going round the shuffled ones as often as that takes."""
    moments = np.zeros((2, *model.reals.shape), np.float32)
    gradient = aligned_zeros(model.reals.shape, np.float32)
    _fit(model, examples, count, settings, seed, moments, gradient, new_scratch(len(gradient)))


@inline
def _loss_slope(logit: float, exact: int, settings: Hyperparameters) -> float:
    """The slope of the loss: log loss for "wins" and for "doesn't lose", then the distance."""
    edge = WIN_THRESHOLD / LOGIT
    slope = 1 / (1 + exp(edge - logit)) - (exact > 0) + 1 / (1 + exp(-edge - logit)) - (exact >= 0)
    if exact:
        aim = edge + 1 + 3 * log(256 / (_plies_of(exact) + 2))
        miss = logit - (aim if exact > 0 else -aim)
        is_right = np.sign(exact) * logit > edge
        weight = settings.distance_weight + settings.conversion_weight * is_right
        slope += weight * max(-1.0, min(1.0, miss / 3))
    return slope


@kernel
def _fit(
    model: Model,
    examples: Examples,
    count: int,
    settings: Hyperparameters,
    seed: int,
    moments: Reals,
    gradient: Reals,
    scratch: Scratch,
) -> None:
    np.random.seed(seed)
    steps, place = count // settings.batch, 0
    for step in range(1, steps + 1):
        slope_sum, debt = 0.0, np.random.random() * settings.least_slope
        for _ in range(settings.batch):
            example = examples[place]
            place = (place + 1) % len(examples)
            logit = (score(model.weights, example, scratch) + model.offset[0]) / LOGIT
            slope = _loss_slope(logit, example >> 48, settings)
            slope_sum += slope
            if abs(slope) < settings.least_slope:
                debt += abs(slope)
                if debt < settings.least_slope:
                    continue
                debt -= settings.least_slope
                slope = np.sign(slope) * settings.least_slope
            add_gradient(gradient, slope, scratch)
        rate = settings.rate * min(step / 200, 1 - step / steps)
        model.offset[0] -= 30 * rate * slope_sum / settings.batch
        _adam(model.reals, moments, gradient, rate, step)
        for block in range(len(gradient)):
            while not _round_within_bytes(model.reals[block], model.weights[block]):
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
def _assess(model: Model, examples: Examples, scratch: Scratch) -> tuple[float, float]:
    loss, wrong = 0.0, 0
    for example in examples:
        found, exact = score(model.weights, example, scratch) + model.offset[0], example >> 48
        for margin, happened in (
            (found - WIN_THRESHOLD, exact > 0),
            (found + WIN_THRESHOLD, exact >= 0),
        ):
            loss += np.log1p(exp((-margin if happened else margin) / LOGIT))
            wrong += (margin > 0) != happened
    return loss / len(examples), wrong / len(examples)


def assess(model: Model, examples: Examples) -> tuple[float, float]:
    """The mean log loss, and the share of results called wrong."""
    return _assess(model, examples, new_scratch(len(model.weights)))
