"""A game's nets side by side, so that a kernel can evaluate any position."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from morris.engine.nets import JUDGEMENT, NetFile, is_borrowed, read_nets
from morris.rules import FEWEST_PIECES, Rules
from morris.tools.solver.keys import counts
from morris.tools.solver.machine import aligned_zeros, inline
from morris.tools.training.layer import Scratch, Weights, new_scratch, score
from morris.tools.training.model import Model, unpacked_model

COUNTS = (25, 13, 13)
"""The shape of a table by a key's `counts`."""


class Guides(NamedTuple):
    """The nets, and which of them evaluates at each count of pieces."""

    stages: NDArray[np.int8]
    weights: Weights
    blocks: NDArray[np.int64]
    offsets: NDArray[np.int64]
    scratch: Scratch


def counts_in(rules: Rules) -> list[tuple[int, int, int]]:
    """List the `counts` that a game's positions can have."""
    return [
        (in_hand, mover, other)
        for in_hand, mover, other in np.ndindex(COUNTS)
        if in_hand or min(mover, other) >= FEWEST_PIECES
        if max(mover, other, (in_hand + mover + other) / 2) <= rules.pieces
    ]


def shipped_models(file: NetFile, rows: int) -> list[Model]:
    return [unpacked_model(file.inputs, *net, rows) for net in read_nets(file)]


def shipped_guides(rules: Rules, file: NetFile) -> Guides:
    return guides_for(rules, file, shipped_models(file, file.inputs.rows))


def guides_for(rules: Rules, file: NetFile, own: list[Model]) -> Guides:
    """Return guides with these as the file's nets, followed by any that the game borrows."""
    borrowed = shipped_models(JUDGEMENT, file.inputs.rows) if is_borrowed(file, 0, 3, 3) else []
    models, stages = own + borrowed, np.zeros(COUNTS, np.int8)
    for counted in counts_in(rules):
        if is_borrowed(file, *counted):
            stages[counted] = len(own) + JUDGEMENT.stage_of(*counted)
        else:
            stages[counted] = file.stage_of(*counted)
    blocks = np.array([len(model.weights) for model in models])
    weights = aligned_zeros((len(models), blocks.max(), *models[0].weights.shape[1:]), np.int8)
    for stage, model in enumerate(models):
        weights[stage, : blocks[stage]] = model.weights
    offsets = np.array([round(model.offset[0]) for model in models])
    return Guides(stages, weights, blocks, offsets, new_scratch(file.inputs, blocks.max()))


@inline
def evaluate(guides: Guides, key: int) -> int:
    stage = guides.stages[counts(key)]
    offset: int = guides.offsets[stage]
    return score(guides.weights[stage, : guides.blocks[stage]], key, guides.scratch) + offset
