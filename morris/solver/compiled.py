"""The engine's nets as kernels, so that long measurements play the same moves in less time."""

from functools import partial

import numpy as np
from numpy.typing import NDArray

from morris.engine.net import ROWS, WEIGHT_ZERO, Net
from morris.solver.machine import kernel
from morris.solver.training.layer import BLOCK, Scratch, aligned_zeros, new_scratch, score


class CompiledNet(Net):
    def __init__(self, weights: bytes, offset: int) -> None:
        halves = np.frombuffer(weights, np.uint8).reshape(ROWS, 2, -1, BLOCK // 2)
        blocks = aligned_zeros((halves.shape[2], ROWS, BLOCK), np.int8)
        blocks[:] = halves.transpose(2, 0, 1, 3).reshape(blocks.shape).astype(int) - WEIGHT_ZERO
        self.score = partial(_score, blocks, *new_scratch(len(blocks)), offset)

    def bytes_held(self) -> int:
        return 0


@kernel
def _score(
    weights: NDArray[np.int8],
    rows: NDArray[np.uint16],
    units: NDArray[np.int8],
    slopes: NDArray[np.float32],
    offset: int,
    key: int,
) -> int:
    # Numba is slow to recognise a tuple that Python passes, so it comes in parts.
    return score(weights, key, Scratch(rows, units, slopes)) + offset
