"""Compiled kernels, the processor instructions that they lean on, and threads to run them."""

import os
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any, TypeVar, cast

import numba
from llvmlite import binding, ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic

Function = TypeVar("Function", bound=Callable[..., Any])

WORKERS = min(16, numba.config.NUMBA_DEFAULT_NUM_THREADS)
"""Each worker keeps its own marks while solving, so memory sets the cap."""

_I8, _I32, _I64 = ir.IntType(8), ir.IntType(32), ir.IntType(64)
_HAS_BMI2 = "NUMBA_CPU_NAME" not in os.environ and binding.get_host_cpu_features().get("bmi2")


def kernel(function: Function) -> Function:
    """Compile a function to run outside the interpreter's lock."""
    return cast(Function, numba.njit(nogil=True, cache=True, error_model="numpy")(function))


def uncached_kernel(function: Function) -> Function:
    """Compile a kernel that reaches a recursive function. Loaded from the cache, it would crash."""
    return cast(Function, numba.njit(nogil=True, error_model="numpy")(function))


def lean_kernel(function: Function) -> Function:
    """Compile a kernel that makes no arrays, and so need not count references to any."""
    return cast(Function, numba.njit(nogil=True, error_model="numpy", _nrt=False)(function))


def inline(function: Function) -> Function:
    """Compile a small function into each kernel that calls it."""
    return cast(Function, numba.njit(forceinline=True, error_model="numpy")(function))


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


def _emit_matches(builder: Any, address: Any, byte: Any) -> Any:
    lanes = ir.VectorType(_I8, 64)
    found = builder.load(builder.inttoptr(address, lanes.as_pointer()), align=1)
    first = builder.insert_element(lanes(None), builder.trunc(byte, _I8), _I32(0))
    wanted = builder.shuffle_vector(first, first, ir.VectorType(_I32, 64)(None))
    return builder.bitcast(builder.icmp_signed("==", found, wanted), _I64)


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


pack = _bmi2("pext") if _HAS_BMI2 else inline(pack_by_loop)
spread = _bmi2("pdep") if _HAS_BMI2 else inline(spread_by_loop)
count_bits = instruction(lambda builder, bits: builder.ctpop(bits), 1)
lowest_bit = instruction(lambda builder, bits: builder.cttz(bits, ir.IntType(1)(1)), 1)
matches = instruction(_emit_matches, 2)
"""Of the 64 bytes from an address on, a bit for each that equals the given byte."""
