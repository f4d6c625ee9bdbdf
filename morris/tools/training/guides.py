"""A game's nets side by side, so that a kernel can evaluate any position."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from morris.engine.nets import JUDGEMENT, NetFile, is_borrowed, read_nets
from morris.rules import FEWEST_PIECES, Rules
from morris.tools.solver.keys import counts
from morris.tools.solver.machine import aligned_zeros, inline
from morris.tools.training.layer import Scratch, score
from morris.tools.training.model import Model, unpacked_model, with_rows

COUNTS = (25, 13, 13)
"""The shape of a table by a key's `counts`."""


class Guides(NamedTuple):
    """The nets, and which of them evaluates at each count of pieces."""

    stages: NDArray[np.int8]
    weights: NDArray[np.int8]
    blocks: NDArray[np.int64]
    offsets: NDArray[np.int64]


def counts_in(rules: Rules) -> list[tuple[int, int, int]]:
    """List the `counts` that a game's positions can have."""
    return [
        (in_hand, mover, other)
        for in_hand, mover, other in np.ndindex(COUNTS)
        if in_hand or min(mover, other) >= FEWEST_PIECES
        if max(mover, other, (in_hand + mover + other) / 2) <= rules.pieces
    ]


def shipped_models(file: NetFile, rows: int) -> list[Model]:
    return [with_rows(unpacked_model(file.inputs, *net), rows) for net in read_nets(file)]


def guides_for(rules: Rules, file: NetFile, models: list[Model]) -> Guides:
    """Return guides with these as the file's nets, followed by any that the game borrows."""

    def stage_of(*counted: int) -> int:
        if is_borrowed(file, *counted):
            return len(models) + JUDGEMENT.stage_of(*counted)
        return file.stage_of(*counted)

    borrowed = shipped_models(JUDGEMENT, file.inputs.rows) if is_borrowed(file, 0, 3, 3) else []
    return guides_of(rules, models + borrowed, stage_of)


def guides_of(rules: Rules, models: Sequence[Model], stage_of: Callable[..., int]) -> Guides:
    blocks, stages = np.array([len(model.weights) for model in models]), np.zeros(COUNTS, np.int8)
    weights = aligned_zeros((len(models), blocks.max(), *models[0].weights.shape[1:]), np.int8)
    for stage, model in enumerate(models):
        weights[stage, : blocks[stage]] = model.weights
    for counted in counts_in(rules):
        stages[counted] = stage_of(*counted)
    return Guides(stages, weights, blocks, np.array([round(model.offset[0]) for model in models]))


@inline
def evaluate(guides: Guides, key: int, scratch: Scratch) -> int:
    stage = guides.stages[counts(key)]
    offset: int = guides.offsets[stage]
    return score(guides.weights[stage, : guides.blocks[stage]], key, scratch) + offset
