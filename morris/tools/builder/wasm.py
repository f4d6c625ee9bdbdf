"""Edits a WebAssembly module: https://webassembly.github.io/spec/core/binary/modules.html"""

import re
from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from morris.tools.builder.checkout import BuildError

HEADER_SIZE = 8
IMPORTS, EXPORTS, START, ELEMENTS, CODE, DATA = 2, 7, 8, 9, 10, 11
FUNCTION, TABLE, MEMORY, GLOBAL, TAG = range(5)
TRAP = b"\x00\x00\x0b"
"""A function's body: no locals, `unreachable`, `end`."""
# `call`, `return_call` or `ref.func`, and an index. It also matches bytes that only look so, which
# at worst keeps a function needlessly.
_REFERENCE = re.compile(rb"[\x10\x12\xd2](?=([\x80-\xff]{0,4}[\x00-\x7f]))")


class Reader:
    def __init__(self, content: bytes, at: int = 0) -> None:
        self.content, self.at = content, at

    def number(self) -> int:
        """In LEB128, as are single bytes below 128."""
        byte = self.content[self.at]
        self.at += 1
        return byte if byte < 128 else byte - 128 + 128 * self.number()

    def sized(self) -> bytes:
        size = self.number()
        self.at += size
        return self.content[self.at - size : self.at]

    def items(self) -> range:
        return range(self.number())


class Export(NamedTuple):
    name: bytes
    kind: int
    number: int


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

    def imports(self) -> Iterator[tuple[bytes, int]]:
        """Each one's name and kind."""
        reader = Reader(self.sections[IMPORTS])
        for _ in reader.items():
            _, name, kind = reader.sized(), reader.sized(), reader.number()
            if kind in (TABLE, GLOBAL, TAG):
                reader.number()
            # The last of its type is one number, or limits, which say if they have a maximum.
            last = reader.number()
            for _ in range(1 + last % 2 if kind in (TABLE, MEMORY) else 0):
                reader.number()
            yield name, kind

    def exports(self) -> list[Export]:
        reader = Reader(self.sections[EXPORTS])
        return [Export(reader.sized(), reader.number(), reader.number()) for _ in reader.items()]

    def keep_exports(self, is_wanted: Callable[[bytes], bool]) -> None:
        self.sections[EXPORTS] = _vector(
            [
                _sized(name) + _number(kind) + _number(number)
                for name, kind, number in self.exports()
                if is_wanted(name)
            ]
        )

    def empty_unreachable_functions(self) -> None:
        """They keep their places, so that no call needs a new index."""
        reader = Reader(self.sections[CODE])
        first = sum(kind == FUNCTION for _, kind in self.imports())
        unseen = {first + place: reader.sized() for place in reader.items()}
        bodies = dict.fromkeys(unseen, TRAP)
        reached = [*self._entry_points()]
        for function in reached:
            if body := unseen.pop(function, None):
                bodies[function] = body
                reached += (Reader(index).number() for index in set(_REFERENCE.findall(body)))
        self.sections[CODE] = _vector([_sized(body) for body in bodies.values()])

    def _entry_points(self) -> Iterator[int]:
        yield from (number for _, kind, number in self.exports() if kind == FUNCTION)
        yield Reader(self.sections[START]).number()
        table = self._only_segment(ELEMENTS)
        yield from (table.number() for _ in table.items())

    def blank(self, parts: Iterable[range]) -> None:
        """Put zeros for these parts of the data."""
        reader = self._only_segment(DATA)
        reader.number()
        data = bytearray(reader.content)
        for part in parts:
            data[reader.at + part.start : reader.at + part.stop] = bytes(len(part))
        self.sections[DATA] = bytes(data)

    def _only_segment(self, section: int) -> Reader:
        """Emscripten writes one active segment, placed by a `global.get`."""
        if not (head := re.match(rb"(?s)\x01\x00\x23.\x0b", self.sections[section])):
            raise BuildError(f"The WebAssembly's section {section} is not one segment.")
        return Reader(self.sections[section], head.end())


def _number(number: int) -> bytes:
    rest, low = divmod(number, 128)
    return bytes([low + 128]) + _number(rest) if rest else bytes([low])


def _sized(content: bytes) -> bytes:
    return _number(len(content)) + content


def _vector(items: list[bytes]) -> bytes:
    return _number(len(items)) + b"".join(items)
