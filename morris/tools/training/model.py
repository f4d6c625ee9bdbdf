"""A net in training, and its forms in a checkpoint and in the engine's file."""

from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from morris.engine.datafile import packed_data
from morris.engine.net import PATTERNS, WEIGHT_ZERO, Inputs
from morris.engine.nets import NET_HEADER, VERSION
from morris.tools.solver.machine import aligned_zeros
from morris.tools.training.layer import BLOCK

Reals = NDArray[np.float32]


class Model(NamedTuple):
    """Real weights, by block, row and channel, whose rounded values do the scoring."""

    reals: Reals
    weights: NDArray[np.int8]
    offset: Reals


def model_of(reals: Reals, offset: Reals) -> Model:
    weights = aligned_zeros(reals.shape, np.int8)
    weights[:] = np.rint(reals)
    return Model(reals, weights, offset)


def new_model(rows: int, blocks: int, seed: int) -> Model:
    reals = np.random.default_rng(seed).normal(0, 1, (blocks, rows, BLOCK)).astype(np.float32)
    return model_of(reals, np.zeros(1, np.float32))


def widened(model: Model, seed: int) -> Model:
    """Return a copy with one more block, which adds next to nothing until it has learned."""
    block = new_model(model.reals.shape[1], 1, seed).reals
    return model_of(np.concatenate([model.reals, block]), model.offset.copy())


def in_rounds(
    folder: Path, name: str, rounds: int, after_round: Callable[[list[Model], int], list[Model]]
) -> list[Model]:
    """Train round by round, saving each in the folder, so that a stopped run can go on."""
    folder.mkdir(parents=True, exist_ok=True)
    checkpoints = [folder / f"{name}-{number}.npz" for number in range(rounds)]
    done = max((number + 1 for number, path in enumerate(checkpoints) if path.exists()), default=0)
    models, unfinished = _load(checkpoints[done - 1]) if done else [], folder / f"{name}.npz"
    for number in range(done, rounds):
        models = after_round(models, number)
        np.savez(unfinished, *(part for model in models for part in (model.reals, model.offset)))
        unfinished.replace(checkpoints[number])
    return models


def _load(path: Path) -> list[Model]:
    with np.load(path) as checkpoint:
        parts = list(checkpoint.values())
    return list(map(model_of, parts[::2], parts[1::2]))


def packed_nets(models: list[Model]) -> bytes:
    """Return the nets' data file, with the channels for the mover before those against."""
    parts = []
    for model in models:
        blocks, rows, _ = model.weights.shape
        halves = _centred(model.weights).reshape(blocks, rows, 2, BLOCK // 2).transpose(1, 2, 0, 3)
        parts.append(NET_HEADER.pack(blocks * BLOCK, round(model.offset[0])))
        parts.append((halves + WEIGHT_ZERO).astype(np.uint8).tobytes())
    return packed_data(b"".join(parts), VERSION)


def unpacked_model(inputs: Inputs, weights: bytes, offset: int, rows: int) -> Model:
    """Read a net of a file with these inputs. Any further `rows` are zero, and precede the bias."""
    halves = np.frombuffer(weights, np.uint8).reshape(inputs.rows, 2, -1, BLOCK // 2)
    blocks = halves.transpose(2, 0, 1, 3).reshape(-1, inputs.rows, BLOCK)
    added = [inputs.bias_row] * (rows - inputs.rows)
    reals = np.insert(blocks.astype(np.float32) - WEIGHT_ZERO, added, 0, axis=1)
    return model_of(reals, np.array([offset], np.float32))


def _centred(weights: NDArray[np.int8]) -> NDArray[np.int16]:
    """Move each line's median into the bias. No sum changes, and the file deflates better."""
    centred = weights.astype(np.int16)
    bias = centred[:, -1]
    for first in range(0, weights.shape[1] - 1, PATTERNS):
        line = centred[:, first : first + PATTERNS]
        median = np.median(line, axis=1).astype(np.int16)
        fits = (abs(bias + median) < WEIGHT_ZERO) & (np.ptp(line, axis=1) < WEIGHT_ZERO)
        line -= (median * fits)[:, None]
        bias += median * fits
    return centred
