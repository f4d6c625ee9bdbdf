"""Fit one net to examples, by Adam on real weights whose rounded values do the scoring."""

from math import exp, log
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from morris.engine.evaluation import LOGIT, WIN_THRESHOLD
from morris.engine.net import PATTERNS, UNIT_ZERO, Inputs
from morris.engine.values import plies_of
from morris.tools.solver.machine import aligned_zeros, in_parallel, inline, kernel
from morris.tools.training.layer import (
    BLOCK,
    UNITS,
    Scratch,
    add_gradient,
    new_scratch,
    score,
)
from morris.tools.training.model import Model, Reals

Examples = NDArray[np.int64]
"""Each is a key, with a signed byte above it as its label: its score."""
LABEL_SHIFT = 56
EDGE = WIN_THRESHOLD / LOGIT


def _target(exact: int) -> tuple[float, float]:
    """Return the points out of two, and the logit, that a score should get. Quicker is higher."""
    sign = np.sign(exact)
    return 1 + sign, sign * (EDGE + 1 + 3 * log(256 / (plies_of(exact) + 2)))


_TARGETS = np.array([_target(exact) for exact in (*range(128), *range(-127, 0))], np.float32)
"""In this order, so that a signed label indexes its target."""


class Hyperparameters(NamedTuple):
    rate: float
    conversion_weight: float = 0.0
    """Added to `distance_weight` only where the net has the result right, so as not to bias it."""
    batch: int = 4096
    distance_weight: float = 0.05
    """The weight in the loss of the distance to the end, beside that of the result."""
    least_slope: float = 0.6
    """A smaller slope is raised to this and applied less often, which skips most gradients."""


class Task(NamedTuple):
    """A net is to learn from `shown` examples, going round the shuffled ones as often as needed."""

    model: Model
    examples: Examples
    shown: int


def fit(inputs: Inputs, tasks: list[Task], settings: Hyperparameters, seed: int) -> None:
    longest_first = sorted(tasks, key=lambda each: -each.shown * len(each.model.reals))

    def train(_worker: int, place: int, _end: int) -> None:
        model, examples, count = longest_first[place]
        moments = np.zeros((2, *model.reals.shape), np.float32)
        gradient = aligned_zeros(model.reals.shape, np.float32)
        scratch = new_scratch(inputs, len(gradient))
        _fit(model, examples, count, settings, seed + place, moments, gradient, scratch)
        _round_model(model)

    in_parallel(len(tasks), train, share=1)


def _round_model(model: Model) -> None:
    """Shave the weights until every sum fits its byte."""
    for reals, weights in zip(model.reals, model.weights, strict=True):
        while not _round_within_bytes(reals, weights):
            pass


@inline
def _loss_slope(logit: float, label: int, settings: Hyperparameters) -> float:
    """Return the loss's slope: log loss for "wins" and for "doesn't lose", plus the distance's."""
    points: float = _TARGETS[label, 0]
    aim: float = _TARGETS[label, 1]
    slope: float = 1 / (1 + exp(EDGE - logit)) + 1 / (1 + exp(-EDGE - logit))
    slope -= points
    if aim:
        is_right = np.sign(aim) * logit > EDGE
        weight = settings.distance_weight + settings.conversion_weight * is_right
        slope += weight * max(-1.0, min(1.0, (logit - aim) / 3))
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
    steps, place, slopes = count // settings.batch, 0, np.zeros(UNITS, np.float32)
    for step in range(1, steps + 1):
        slope_sum, debt = 0.0, np.random.random() * settings.least_slope
        for _ in range(settings.batch):
            example = examples[place]
            place = (place + 1) % len(examples)
            logit = (score(model.weights, example, scratch) + model.offset[0]) / LOGIT
            slope = _loss_slope(logit, example >> LABEL_SHIFT, settings)
            slope_sum += slope
            if abs(slope) < settings.least_slope:
                debt += abs(slope)
                if debt < settings.least_slope:
                    continue
                debt -= settings.least_slope
                slope = np.sign(slope) * settings.least_slope
            add_gradient(gradient, slope, scratch, slopes)
        rate = settings.rate * min(step / 200, 1 - step / steps)
        model.offset[0] -= 30 * rate * slope_sum / settings.batch
        _adam(model.reals, moments, gradient, rate, step)
        for block in range(len(gradient)):
            _round_within_bytes(model.reals[block], model.weights[block])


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
    lines = len(reals) // PATTERNS
    highest = np.empty((lines + 1, BLOCK), np.float32)
    lowest = np.empty((lines + 1, BLOCK), np.float32)
    over = np.full(BLOCK, UNIT_ZERO - 255, np.float32)
    under = np.full(BLOCK, -UNIT_ZERO, np.float32)
    for line in range(lines + 1):
        high, low = highest[line], lowest[line]
        high[:], low[:] = -127, 127
        for row in range(line * PATTERNS, min(len(reals), (line + 1) * PATTERNS)):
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
        for row in range(line * PATTERNS, min(len(reals), (line + 1) * PATTERNS)):
            for channel in range(BLOCK):
                reals[row, channel] = min(high[channel], max(low[channel], reals[row, channel]))
                weights[row, channel] = np.int8(np.int32(np.rint(reals[row, channel])))
    return bool(over.max() <= 0 and under.max() <= 0)


@kernel
def _assess(model: Model, examples: Examples, scratch: Scratch) -> tuple[float, float]:
    loss, wrong = 0.0, 0
    for example in examples:
        found, exact = (
            score(model.weights, example, scratch) + model.offset[0],
            example >> LABEL_SHIFT,
        )
        for margin, happened in (
            (found - WIN_THRESHOLD, exact > 0),
            (found + WIN_THRESHOLD, exact >= 0),
        ):
            loss += np.log1p(exp((-margin if happened else margin) / LOGIT))
            wrong += (margin > 0) != happened
    return loss / len(examples), wrong / len(examples)


def assess(inputs: Inputs, model: Model, examples: Examples) -> tuple[float, float]:
    """Return the mean log loss, and the share of results called wrong."""
    return _assess(model, examples, new_scratch(inputs, len(model.weights)))
