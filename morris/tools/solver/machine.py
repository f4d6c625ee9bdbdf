"""Compiled kernels, the processor instructions that they lean on, and threads to run them."""

import os
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any, TypeVar, cast

import numba
import numpy as np
from llvmlite import binding, ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic
from numpy.typing import NDArray

Function = TypeVar("Function", bound=Callable[..., Any])

WORKERS = numba.config.NUMBA_NUM_THREADS
FEATURES = {} if "NUMBA_CPU_NAME" in os.environ else binding.get_host_cpu_features()

_I32, _I64 = ir.IntType(32), ir.IntType(64)
_ENTRY_POINTS: dict[Any, Any] = {}


def kernel(function: Function) -> Function:
    """Compile a function to run outside the interpreter's lock."""
    return cast(Function, numba.njit(nogil=True, cache=True, error_model="numpy")(function))


def uncached_kernel(function: Function) -> Function:
    """Compile a lean kernel that reaches a recursion. Loaded from the cache, it would crash."""
    return cast(Function, numba.njit(nogil=True, error_model="numpy", _nrt=False)(function))


def lean_kernel(function: Function) -> Function:
    """Compile a kernel that makes no arrays, and so need not count references to any."""
    compiler = numba.njit(nogil=True, cache=True, error_model="numpy", _nrt=False)
    return cast(Function, compiler(function))


def inline(function: Function) -> Function:
    """Compile a small function into each kernel that calls it."""
    return cast(Function, numba.njit(forceinline=True, error_model="numpy", _nrt=False)(function))


def in_parallel(count: int, work: Callable[[int, int, int], Any], share: int = 256) -> list[Any]:
    """Call `work(worker, first, last)` over `range(count)`, a share at a time, on every core."""
    firsts, answers = iter(range(0, count, share)), {}

    def run(worker: int) -> None:
        for first in firsts:
            answers[first] = work(worker, first, min(count, first + share))

    with ThreadPoolExecutor(WORKERS) as pool:
        try:
            list(pool.map(run, range(WORKERS)))
        finally:
            # After Ctrl-C, leave the workers nothing more to take.
            list(firsts)
    return [answers[first] for first in sorted(answers)]


def typed(function: Any, *arguments: Any) -> Any:
    """Call a kernel whose arguments never change their types, without looking at those again."""
    if function not in _ENTRY_POINTS:
        _ENTRY_POINTS[function] = function.compile(tuple(map(numba.typeof, arguments)))
    return _ENTRY_POINTS[function](*arguments)


def aligned_zeros(shape: tuple[int, ...], dtype: type) -> NDArray[Any]:
    """Return zeros that start on a cache line, so that no vector straddles two."""
    size = int(np.prod(shape)) * np.dtype(dtype).itemsize
    room = np.zeros(size + 64, np.uint8)
    return room[-room.ctypes.data % 64 :][:size].view(dtype).reshape(shape)


def instruction(emit: Callable[..., Any], arity: int) -> Callable[..., int]:
    """Return a kernel function of 64-bit integers, for which `emit` writes the LLVM code."""
    signature = types.int64(*[types.int64] * arity)

    def lower(_context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        return emit(builder, *arguments)

    typers = {
        1: lambda _, a: (signature, lower),
        2: lambda _, a, b: (signature, lower),
        4: lambda _, a, b, c, d: (signature, lower),
    }
    return cast(Callable[..., int], intrinsic(typers[arity]))


def _bmi2(name: str) -> Callable[..., int]:
    def emit(builder: Any, bits: Any, mask: Any) -> Any:
        shape = ir.FunctionType(_I32, [_I32, _I32])
        function = cgutils.get_or_insert_function(builder.module, shape, f"llvm.x86.bmi.{name}.32")
        narrow = [builder.trunc(bits, _I32), builder.trunc(mask, _I32)]
        return builder.zext(builder.call(function, narrow), _I64)

    return instruction(emit, 2)


def pack_by_loop(bits: int, mask: int) -> int:
    """Gather the bits under the mask into the low bits, as the PEXT instruction does."""
    packed, place = 0, 1
    while mask:
        if bits & mask & -mask:
            packed |= place
        mask &= mask - 1
        place <<= 1
    return packed


def spread_by_loop(packed: int, mask: int) -> int:
    """Scatter the low bits to the places of the mask, as the PDEP instruction does."""
    bits = 0
    while mask:
        if packed & 1:
            bits |= mask & -mask
        mask &= mask - 1
        packed >>= 1
    return bits


pack = _bmi2("pext") if FEATURES.get("bmi2") else inline(pack_by_loop)
spread = _bmi2("pdep") if FEATURES.get("bmi2") else inline(spread_by_loop)
count_bits = instruction(lambda builder, bits: builder.ctpop(bits), 1)
lowest_bit = instruction(lambda builder, bits: builder.cttz(bits, ir.IntType(1)(1)), 1)
