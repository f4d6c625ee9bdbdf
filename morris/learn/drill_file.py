"""The drills in `morris/data/`: a reader and a writer. `docs/formats.md` gives the format."""

import struct
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache

from morris.engine.datafile import packed_data, read_data
from morris.engine.values import Result, value_of
from morris.learn.drills import Book, Drill
from morris.rules import DEFAULT_RULES, Position, Side

FILE = "drills.bin"
VERSION = 1

_COUNT = struct.Struct(">H")
_HEAD = struct.Struct(">3s3sBH")


@cache
def load() -> dict[Drill, bytes]:
    """Return the drills, easiest first, each with its book as `read_book` takes it."""
    return dict(read_drills(read_data(FILE, VERSION)))


@lru_cache(maxsize=1)
def book_of(drill: Drill) -> Book:
    return read_book(drill, load()[drill])


def read_drills(contents: bytes) -> Iterator[tuple[Drill, bytes]]:
    (count,) = _COUNT.unpack_from(contents)
    start = _COUNT.size + count * _HEAD.size
    for white, black, plies, size in _HEAD.iter_unpack(contents[_COUNT.size : start]):
        position = Position(int.from_bytes(white), int.from_bytes(black), Side.WHITE, 0, 0)
        yield Drill(position, plies or None), contents[start : start + size]
        start += size


def read_book(drill: Drill, contents: bytes) -> Book:
    book, stream = Book({}, {}), iter(memoryview(contents).cast("b"))

    def read(position: Position) -> None:
        book.scores[position] = {
            move: next(stream) for move in sorted(DEFAULT_RULES.legal_moves(position))
        }
        for after in _kept(book, position, drill.goal):
            if place := next(stream):
                reply = book.replies[after] = sorted(DEFAULT_RULES.legal_moves(after))[place - 1]
                if (reached := DEFAULT_RULES.play(after, reply)) not in book.scores:
                    read(reached)

    if contents:
        read(drill.position)
    return book


def write(drills: Sequence[tuple[Drill, Book]]) -> bytes:
    """Return the file's bytes. White is to move in every drill."""
    books = [_written_book(drill, book) for drill, book in drills]
    heads = [
        _HEAD.pack(position.white.to_bytes(3), position.black.to_bytes(3), plies or 0, len(book))
        for ((position, plies), _), book in zip(drills, books, strict=True)
    ]
    return packed_data(b"".join([_COUNT.pack(len(drills)), *heads, *books]), VERSION)


def _written_book(drill: Drill, book: Book) -> bytes:
    written: set[Position] = set()

    def numbers(position: Position) -> Iterator[int]:
        written.add(position)
        yield from (score for _, score in sorted(book.scores[position].items()))
        for after in _kept(book, position, drill.goal):
            reply = book.replies.get(after)
            yield sorted(DEFAULT_RULES.legal_moves(after)).index(reply) + 1 if reply else 0
            if reply and (reached := DEFAULT_RULES.play(after, reply)) not in written:
                yield from numbers(reached)

    return bytes(number % 256 for number in numbers(drill.position)) if book.scores else b""


def _kept(book: Book, position: Position, goal: Result) -> list[Position]:
    """Return the positions after the moves that keep the goal, sorted by move."""
    scores = sorted(book.scores[position].items())
    return [
        DEFAULT_RULES.play(position, move)
        for move, score in scores
        if value_of(score).result >= goal
    ]
