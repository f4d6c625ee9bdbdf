"""Edits a WebAssembly module: https://webassembly.github.io/spec/core/binary/modules.html"""

from collections.abc import Container, Iterable, Iterator

HEADER_SIZE = 8
SEGMENT_HEADER_SIZE = 5
"""The count of segments, the kind of the first, and its place as one `global.get`."""
IMPORTS, EXPORTS, DATA = 2, 7, 11
TABLE, MEMORY, GLOBAL, TAG = range(1, 5)


class Reader:
    def __init__(self, content: bytes, at: int = 0) -> None:
        self.content, self.at = content, at

    def number(self) -> int:
        """Read an unsigned LEB128 number."""
        byte = self.content[self.at]
        self.at += 1
        return byte if byte < 128 else byte - 128 + 128 * self.number()

    def sized(self) -> bytes:
        size = self.number()
        self.at += size
        return self.content[self.at - size : self.at]

    def items(self) -> range:
        return range(self.number())


class Module:
    def __init__(self, wasm: bytes) -> None:
        self.header = wasm[:HEADER_SIZE]
        self.sections: dict[int, bytes] = {}
        reader = Reader(wasm, HEADER_SIZE)
        while reader.at < len(wasm):
            section = reader.number()
            self.sections[section] = reader.sized()

    def __bytes__(self) -> bytes:
        sections = (_number(key) + _sized(content) for key, content in self.sections.items())
        return self.header + b"".join(sections)

    def imports(self) -> Iterator[bytes]:
        reader = Reader(self.sections[IMPORTS])
        for _ in reader.items():
            _, name, kind = reader.sized(), reader.sized(), reader.number()
            if kind in (TABLE, GLOBAL, TAG):
                reader.number()
            # The last of its type is one number, or limits, which say if they have a maximum.
            last = reader.number()
            for _ in range(1 + last % 2 if kind in (TABLE, MEMORY) else 0):
                reader.number()
            yield name

    def keep_exports(self, wanted: Container[bytes]) -> None:
        reader = Reader(self.sections[EXPORTS])
        exports = [(reader.sized(), reader.number(), reader.number()) for _ in reader.items()]
        kept = [
            _sized(name) + _number(kind) + _number(index)
            for name, kind, index in exports
            if name in wanted
        ]
        self.sections[EXPORTS] = _number(len(kept)) + b"".join(kept)

    def blank(self, parts: Iterable[range]) -> None:
        """Put zeros for these parts of the data, which must be one segment."""
        data = bytearray(self.sections[DATA])
        reader = Reader(self.sections[DATA], SEGMENT_HEADER_SIZE)
        reader.number()
        for part in parts:
            data[reader.at + part.start : reader.at + part.stop] = bytes(len(part))
        self.sections[DATA] = bytes(data)


def _number(number: int) -> bytes:
    rest, low = divmod(number, 128)
    return bytes([low + 128]) + _number(rest) if rest else bytes([low])


def _sized(content: bytes) -> bytes:
    return _number(len(content)) + content
