"""The fit of `fit.py` on a graphics card, where a net's sums are one product of matrices.

Whole numbers up to 256 are exact in bfloat16, so the scores are the engine's own.
"""

from collections.abc import Callable
from itertools import groupby
from typing import Any

import numpy as np
import torch
from torch import Tensor

from morris.engine.evaluation import LOGIT
from morris.engine.net import ACTIVATION_SHIFT, IMAGES, PATTERNS, UNIT_ZERO, Inputs
from morris.solver.training.fit import EDGE, LABEL_SHIFT, Hyperparameters, Task, round_model
from morris.solver.training.layer import BLOCK

DEVICE = "cuda" if torch.cuda.is_available() else "cpu"
SAMPLED = 4
"""One example in so many, drawn by the size of its slope, stands for a batch's gradient."""
ALIGNMENT = 64
WARM_UP_STEPS = 3


def fit(inputs: Inputs, tasks: list[Task], settings: Hyperparameters, seed: int) -> None:
    """Nets of one size that are shown as many examples are trained side by side."""
    torch.manual_seed(seed)

    def size(task: Task) -> tuple[int, int]:
        return len(task.model.reals), task.shown

    for (_, shown), alike in groupby(sorted(tasks, key=size), size):
        group = _Group(inputs, list(alike), settings, shown // settings.batch)
        _repeat(group.step, group.steps)
        group.write_back()


def _repeat(step: Callable[[], None], times: int) -> None:
    """A recorded step is replayed without Python, which would otherwise keep the card waiting."""
    for _ in range(min(times, WARM_UP_STEPS) if DEVICE == "cuda" else times):
        step()
    if DEVICE == "cuda":
        with torch.cuda.graph(graph := torch.cuda.CUDAGraph()):
            step()
        for _ in range(times - WARM_UP_STEPS):
            graph.replay()


def _tensor(values: Any) -> Tensor:
    return torch.as_tensor(np.asarray(values), device=DEVICE)


_fused = torch.compile(dynamic=True, disable=DEVICE == "cpu")


class _Group:
    """Tensors are by net first. `reals` is then by row and channel."""

    def __init__(
        self, inputs: Inputs, tasks: list[Task], settings: Hyperparameters, steps: int
    ) -> None:
        self.inputs, self.tasks, self.settings, self.steps = inputs, tasks, settings, steps
        self.reals = _tensor([np.hstack(task.model.reals) for task in tasks])
        self.offsets = _tensor([task.model.offset for task in tasks])
        self.mean, self.square = torch.zeros_like(self.reals), torch.zeros_like(self.reals)
        self.done = _tensor(np.float32(0))

        self.examples = torch.cat([_tensor(task.examples) for task in tasks])
        self.sizes = _tensor([[len(task.examples)] for task in tasks])
        self.starts = self.sizes.cumsum(0) - self.sizes
        self.targets, self.lines = _tensor(settings.targets), _tensor(inputs.board.lines)

        # Rows past the bias are never set, and only round the matrices' size up.
        unused = [(0,) * IMAGES] * (-inputs.rows % ALIGNMENT)
        self.images = _tensor(inputs.row_images + unused)
        self.origins = self.images[: inputs.rows].argsort(0)
        halves = [1] * (BLOCK // 2) + [-1] * (BLOCK // 2)
        self.signs = _tensor(np.float32(halves * (IMAGES * self.reals.shape[2] // BLOCK)))

    def step(self) -> None:
        settings, nets = self.settings, torch.arange(len(self.tasks), device=DEVICE)[:, None]
        places = torch.randint(2**40, (len(nets), settings.batch), device=DEVICE) % self.sizes
        examples = self.examples[self.starts + places]
        patterns = self._patterns(examples)
        rows = _one_hot(patterns, len(self.images))
        units = rows @ self.reals.round().bfloat16()[:, self.images].flatten(2)
        logits = (_scores(units, self.signs) + self.offsets) / LOGIT
        slopes = self._loss_slopes(logits, examples >> LABEL_SHIFT)

        chosen, weights = _sample(slopes, settings.batch // SAMPLED)
        by_unit = rows[nets, chosen].mT @ _unit_slopes(units, chosen, weights, self.signs)
        by_image = by_unit.unflatten(2, (IMAGES, -1))
        gradient = by_image[:, self.origins, torch.arange(IMAGES, device=DEVICE)].float().sum(2)

        self.done += 1
        rate = settings.rate * torch.minimum(self.done / 200, 1 - self.done / self.steps)
        self.offsets -= 30 * rate * slopes.mean(1, keepdim=True)
        self.reals -= rate * self._direction(gradient)
        self.reals.copy_(_within_bytes(self.reals))

    def write_back(self) -> None:
        for task, reals, offset in zip(self.tasks, self.reals.cpu(), self.offsets.cpu(), strict=True):
            task.model.reals[:] = np.hsplit(reals.numpy(), len(task.model.reals))
            task.model.offset[:] = offset.numpy()
            round_model(task.model)

    def _patterns(self, keys: Tensor) -> Tensor:
        """Each line's pattern, each counter's, and the bias's."""
        bits = (keys[..., None] >> torch.arange(48, device=DEVICE) & 1).to(torch.int8)
        mover, other = bits[..., :24], bits[..., 24:]
        first, middle, last = (mover + 2 * other)[..., self.lines].unbind(-1)
        hand, other_hand = keys >> 48 & 15, keys >> 52 & 15
        lead = (mover - other).sum(-1) + hand - other_hand + PATTERNS // 2
        counters = [hand, other_hand, lead] if self.inputs.has_counters else []
        rest = torch.stack([*counters, torch.zeros_like(keys)], -1).to(torch.int8)
        return torch.cat([first + 3 * middle + 9 * last, rest], -1)

    def _loss_slopes(self, logits: Tensor, labels: Tensor) -> Tensor:
        settings, (points, aims) = self.settings, self.targets[labels].unbind(-1)
        is_right = aims.sign() * logits > EDGE
        weights = (settings.distance_weight + settings.conversion_weight * is_right) * (aims != 0)
        distance = weights * ((logits - aims) / 3).clamp(-1, 1)
        return (logits - EDGE).sigmoid() + (logits + EDGE).sigmoid() - points + distance

    def _direction(self, gradient: Tensor) -> Tensor:
        self.mean.lerp_(gradient, 0.1)
        self.square.lerp_(gradient * gradient, 0.002)
        unbiased = (1 - 0.998**self.done).sqrt() / (1 - 0.9**self.done)
        return unbiased * self.mean / (self.square.sqrt() + 1e-2)


@_fused
def _one_hot(patterns: Tensor, rows: int) -> Tensor:
    row = torch.arange(rows, device=DEVICE)
    line, last = row // PATTERNS, patterns.shape[-1] - 1
    return ((patterns[..., line.clamp(max=last)] == row % PATTERNS) & (line <= last)).bfloat16()


@_fused
def _scores(units: Tensor, signs: Tensor) -> Tensor:
    activations = (units.float().relu().square() / 2**ACTIVATION_SHIFT).floor().clamp(max=255)
    return (activations * signs).sum(-1)


@_fused
def _unit_slopes(units: Tensor, chosen: Tensor, weights: Tensor, signs: Tensor) -> Tensor:
    nets = torch.arange(len(units), device=DEVICE)[:, None]
    return (units[nets, chosen].float().relu() * signs * weights[..., None]).bfloat16()


def _sample(slopes: Tensor, count: int) -> tuple[Tensor, Tensor]:
    """Systematic resampling: some examples, and the slopes with which they stand for all."""
    running = slopes.abs().cumsum(1)
    share = running[:, -1:] / count
    marks = (torch.arange(count, device=DEVICE) + torch.rand_like(share)) * share
    chosen = torch.searchsorted(running, marks).clamp(max=slopes.shape[1] - 1)
    return chosen, slopes.gather(1, chosen).sign() * share


def _within_bytes(reals: Tensor) -> Tensor:
    """Where a sum could leave its byte, shave each line's extreme weights."""
    lines, bias = reals[:, :-1].unflatten(1, (-1, PATTERNS)), reals[:, -1:]
    high, low, terms = lines.amax(2), lines.amin(2), lines.shape[1] + 1
    over = (high.round().sum(1, keepdim=True) + bias.round() + UNIT_ZERO - 255).relu() / terms
    under = (-low.round().sum(1, keepdim=True) - bias.round() - UNIT_ZERO).relu() / terms
    lines = lines.clamp((low + under)[:, :, None], (high - over)[:, :, None])
    return torch.cat([lines.flatten(1, 2), bias - over + under], 1).clamp(-120, 120)
