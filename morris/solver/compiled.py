"""The engine's nets as kernels, so that long measurements play the same moves in less time."""

from functools import partial

import numpy as np
from numpy.typing import NDArray

from morris.engine.evaluation import Evaluate
from morris.engine.net import Inputs, Net
from morris.engine.packed import Key
from morris.solver.machine import kernel
from morris.solver.training.layer import Scratch, new_scratch, score
from morris.solver.training.model import unpacked_model


class CompiledNet(Net):
    def __init__(self, inputs: Inputs, weights: bytes, offset: int) -> None:
        blocks = unpacked_model(inputs, weights, offset).weights
        self._compiled = partial(_score, blocks, *new_scratch(inputs, len(blocks)), offset)
        self._has_counters = inputs.has_counters

    def for_counts(self, key: Key) -> Evaluate:
        # A key with barred steps outgrows a kernel's integers.
        return (lambda each: self._compiled(each % 2**56)) if self._has_counters else self._compiled

    def bytes_held(self) -> int:
        return 0


@kernel
def _score(
    weights: NDArray[np.int8],
    lines: int,
    rows: NDArray[np.uint16],
    units: NDArray[np.int8],
    offset: int,
    key: int,
) -> int:
    # Numba is slow to recognise a tuple that Python passes, so it comes in parts.
    return score(weights, key, Scratch(lines, rows, units)) + offset
