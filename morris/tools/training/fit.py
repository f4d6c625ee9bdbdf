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
    Weights,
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
        task = longest_first[place]
        gradient = aligned_zeros(task.model.reals.shape, np.float32)
        _fit(task, settings, seed + place, gradient, new_scratch(inputs, len(gradient)))
        # Shave the weights until every sum fits its byte.
        for reals, weights in zip(task.model.reals, task.model.weights, strict=True):
            while not _round_within_bytes(reals, weights):
                pass

    in_parallel(len(tasks), train, share=1)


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
    task: Task, settings: Hyperparameters, seed: int, gradient: Reals, scratch: Scratch
) -> None:
    (model, examples, count), moments = task, np.zeros((2, gradient.size), np.float32)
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
    weights, slopes, mean, square = reals.ravel(), gradient.ravel(), moments[0], moments[1]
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
def _round_within_bytes(reals: Reals, weights: Weights) -> bool:
    """Round a block, and say if every sum fits its byte. Where not, shave the extreme weights."""
    highest = np.full((len(reals) // PATTERNS + 1, BLOCK), -127, np.float32)
    lowest = -highest
    for row in range(len(reals)):
        high, low = highest[row // PATTERNS], lowest[row // PATTERNS]
        for channel in range(BLOCK):
            high[channel] = max(high[channel], reals[row, channel])
            low[channel] = min(low[channel], reals[row, channel])
    over = np.maximum(0, np.rint(highest).sum(axis=0, dtype=np.float64) + UNIT_ZERO - 255)
    under = np.maximum(0, -np.rint(lowest).sum(axis=0, dtype=np.float64) - UNIT_ZERO)
    highest[:] = np.minimum(120, highest - over / len(highest))
    lowest[:] = np.maximum(-120, lowest + under / len(lowest))
    # The bias is its own highest and lowest, and must be free to move either way.
    highest[-1], lowest[-1] = (
        np.maximum(highest[-1], lowest[-1]),
        np.minimum(highest[-1], lowest[-1]),
    )
    for row in range(len(reals)):
        high, low = highest[row // PATTERNS], lowest[row // PATTERNS]
        for channel in range(BLOCK):
            reals[row, channel] = min(high[channel], max(low[channel], reals[row, channel]))
            weights[row, channel] = np.int8(np.int32(np.rint(reals[row, channel])))
    return not over.any() and not under.any()


@kernel
def _assess(model: Model, examples: Examples, scratch: Scratch) -> tuple[float, float]:
    loss, wrong = 0.0, 0
    for example in examples:
        found = score(model.weights, example, scratch) + model.offset[0]
        exact = example >> LABEL_SHIFT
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
