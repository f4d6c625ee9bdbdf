"""Vectors of 32 bytes as values in kernels, with `&`, `|` and `^` and the functions below."""

import operator
from collections.abc import Callable
from typing import Any

from llvmlite import ir
from numba import types
from numba.extending import models, overload, register_model

from morris.tools.solver.machine import FEATURES, NUMBER, call, instruction

Vector = Any
LANES, HALF = 32, 16

_I8, _I32, _I64 = ir.IntType(8), ir.IntType(32), ir.IntType(64)
_BYTES, _HALF_BYTES = ir.VectorType(_I8, LANES), ir.VectorType(_I8, HALF)
_PLACES = ir.VectorType(_I32, LANES)


class _VectorType(types.Type):  # type: ignore[misc]
    pass


@register_model(_VectorType)
class _VectorModel(models.PrimitiveModel):  # type: ignore[misc]
    def __init__(self, manager: Any, numba_type: Any) -> None:
        super().__init__(manager, numba_type, _BYTES)


_VECTOR = _VectorType("vector")


def _overload(name: str, emit: Callable[..., Any]) -> None:
    apply = instruction(_VECTOR(_VECTOR, _VECTOR))(emit)
    for symbol in (f"__{name}__", f"__i{name}__"):
        overload(getattr(operator, symbol), jit_options={"forceinline": True, "_nrt": False})(
            lambda a, b: (lambda a, b: apply(a, b)) if a == b == _VECTOR else None
        )


_overload("and", ir.IRBuilder.and_)
_overload("or", ir.IRBuilder.or_)
_overload("xor", ir.IRBuilder.xor)


@instruction(_VECTOR(NUMBER))
def load(builder: Any, address: Any) -> Any:
    return builder.load(builder.inttoptr(address, _BYTES.as_pointer()), align=1)


@instruction(_VECTOR(NUMBER, NUMBER))
def load_halves(builder: Any, *addresses: Any) -> Any:
    pointers = [builder.inttoptr(address, _HALF_BYTES.as_pointer()) for address in addresses]
    halves = [builder.load(pointer, align=1) for pointer in pointers]
    return builder.shuffle_vector(*halves, _PLACES(list(range(LANES))))


@instruction(NUMBER(NUMBER, _VECTOR))
def store(builder: Any, address: Any, vector: Any) -> Any:
    builder.store(vector, builder.inttoptr(address, _BYTES.as_pointer()), align=1)
    return address


@instruction(_VECTOR(NUMBER))
def splat(builder: Any, byte: Any) -> Any:
    """Return a vector with this byte in every lane."""
    first = builder.insert_element(_BYTES(None), builder.trunc(byte, _I8), _I32(0))
    return builder.shuffle_vector(first, first, _PLACES(None))


@instruction(_VECTOR(_VECTOR, _VECTOR))
def maximum(builder: Any, one: Any, other: Any) -> Any:
    return builder.select(builder.icmp_unsigned(">", one, other), one, other)


@instruction(NUMBER(_VECTOR, _VECTOR))
def differences(builder: Any, one: Any, other: Any) -> Any:
    """Return a bit for each lane in which two vectors differ."""
    return builder.zext(builder.bitcast(builder.icmp_unsigned("!=", one, other), _I32), _I64)


@instruction(_VECTOR(_VECTOR, _VECTOR))
def shuffle(builder: Any, vector: Any, places: Any) -> Any:
    """Fill each lane from the place, below 16, that `places` gives it in its own half."""
    if FEATURES.get("avx2"):
        return call(builder, "llvm.x86.avx2.pshuf.b", _BYTES, vector, places)
    shuffled = vector
    for lane in range(LANES):
        place = builder.add(builder.extract_element(places, _I32(lane)), _I8(lane & HALF))
        byte = builder.extract_element(vector, place)
        shuffled = builder.insert_element(shuffled, byte, _I32(lane))
    return shuffled


@instruction(NUMBER(NUMBER))
def prefetch(builder: Any, address: Any) -> Any:
    """Ask for a cache line, without waiting for it."""
    pointer = builder.inttoptr(address, _I8.as_pointer())
    call(builder, "llvm.prefetch.p0", ir.VoidType(), pointer, _I32(0), _I32(3), _I32(1))
    return address
