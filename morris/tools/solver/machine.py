"""Compiled kernels, the processor instructions that they lean on, and threads to run them."""

import os
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from typing import Any, TypeVar, cast

import numba
import numpy as np
from llvmlite import binding, ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic, overload_method, register_jitable
from numpy.typing import NDArray

Function = TypeVar("Function", bound=Callable[..., Any])

WORKERS = numba.config.NUMBA_NUM_THREADS
FEATURES = {} if "NUMBA_CPU_NAME" in os.environ else binding.get_host_cpu_features()
NUMBER = types.int64

_I32, _I64 = ir.IntType(32), ir.IntType(64)
_ENTRY_POINTS: dict[Any, Any] = {}


def _compiler(**options: bool) -> Callable[[Function], Function]:
    return cast(Callable[[Function], Function], numba.njit(error_model="numpy", **options))


kernel = _compiler(nogil=True, cache=True)
"""Compiles a function to run outside the interpreter's lock."""
lean_kernel = _compiler(nogil=True, cache=True, _nrt=False)
"""Compiles a kernel that makes no arrays, and so need not count references to any."""
inline = _compiler(forceinline=True, _nrt=False)
"""Compiles a small function into each kernel that calls it."""


def in_kernels(function: Function) -> Function:
    """Let kernels call a plain function too."""
    return cast(Function, register_jitable(forceinline=True, _nrt=False)(function))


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


def instruction(signature: Any) -> Callable[[Callable[..., Any]], Callable[..., Any]]:
    """Turn a function that writes LLVM code into one that kernels can call."""

    def define(emit: Callable[..., Any]) -> Any:
        code = signature, lambda _context, builder, _signature, values: emit(builder, *values)
        typers = {1: lambda _, a: code, 2: lambda _, a, b: code, 4: lambda _, a, b, c, d: code}
        return intrinsic(typers[len(signature.args)])

    return define


def call(builder: Any, name: str, returned: Any, *values: Any) -> Any:
    """Write a call of one of LLVM's own functions."""
    shape = ir.FunctionType(returned, [value.type for value in values])
    return builder.call(cgutils.get_or_insert_function(builder.module, shape, name), values)


def _bmi2(name: str) -> Callable[..., int]:
    @instruction(NUMBER(NUMBER, NUMBER))
    def emit(builder: Any, *values: Any) -> Any:
        narrow = (builder.trunc(value, _I32) for value in values)
        return builder.zext(call(builder, f"llvm.x86.bmi.{name}.32", _I32, *narrow), _I64)

    return emit


@inline
def bits_in(bits: int) -> Iterator[int]:
    """Yield each bit as a set of its own, the lowest first."""
    while bits:
        bit = bits & -bits
        bits ^= bit
        yield bit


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
_of_number = instruction(NUMBER(NUMBER))
count_bits: Callable[[int], int] = _of_number(ir.IRBuilder.ctpop)
lowest_bit: Callable[[int], int] = _of_number(
    lambda builder, bits: builder.cttz(bits, cgutils.true_bit)
)
# Numba lacks this method, which `morris.engine.packed` uses.
overload_method(types.Integer, "bit_count", inline="always")(lambda n: lambda n: count_bits(n))
