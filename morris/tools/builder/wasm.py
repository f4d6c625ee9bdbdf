"""Edits a WebAssembly module: https://webassembly.github.io/spec/core/binary/modules.html"""

from collections.abc import Container
from io import BytesIO

HEADER_SIZE = 8
IMPORTS, EXPORTS = b"\x02", b"\x07"


def with_exports(wasm: bytes, wanted: Container[bytes]) -> bytes:
    """Keep only these exports, and those that the module imports to learn their addresses."""
    module = BytesIO(wasm)
    header, sections = module.read(HEADER_SIZE), {}
    while section := module.read(1):
        sections[section] = _read_sized(module)
    exports, kept = BytesIO(sections[EXPORTS]), []
    for _ in range(_read_number(exports)):
        name, kind, index = _read_sized(exports), exports.read(1), _read_number(exports)
        if name in wanted or _sized(name) in sections[IMPORTS]:
            kept.append(_sized(name) + kind + _number(index))
    sections[EXPORTS] = _number(len(kept)) + b"".join(kept)
    return header + b"".join(section + _sized(content) for section, content in sections.items())


def _read_number(stream: BytesIO) -> int:
    """Read an unsigned LEB128 number."""
    (byte,) = stream.read(1)
    return byte if byte < 128 else byte - 128 + 128 * _read_number(stream)


def _read_sized(stream: BytesIO) -> bytes:
    return stream.read(_read_number(stream))


def _number(number: int) -> bytes:
    rest, low = divmod(number, 128)
    return bytes([low + 128]) + _number(rest) if rest else bytes([low])


def _sized(content: bytes) -> bytes:
    return _number(len(content)) + content
