"""The puzzles in `morris/data/`: a reader and a writer. `docs/formats.md` gives the format.

Reading takes only the heads, which are enough to choose a puzzle. Its moves are decoded on use.
"""

import struct
from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple

from morris.board import STANDARD_BOARD, transformed
from morris.engine.datafile import packed_data, read_data
from morris.learn.puzzles import Attempt, Puzzle, Verdict, puzzle_id
from morris.learn.themes import THEMES
from morris.rules import DEFAULT_RULES, Move, Position, Side

FILE = "puzzles.bin"
VERSION = 2

_COUNT = struct.Struct(">H")
_HEAD = struct.Struct(">7sBBBIH")
_GOALS = ("draw", "win")
_VERDICTS = (Verdict.SOLVES, Verdict.SLOWER, Verdict.DRAWS, Verdict.LOSES)


class Entry(NamedTuple):
    id: str
    symmetry: int
    """Takes the position that the id spells to the one that arose in play."""
    goal: str
    plies: int | None
    grade: int
    themes: tuple[str, ...]
    turn: Side
    moves: bytes

    @property
    def position(self) -> Position:
        return _position(self.id, self.symmetry, self.turn)

    def puzzle(self) -> Puzzle:
        position = self.position
        attempts = tuple(_read_attempts(position, iter(self.moves)))
        return Puzzle(position, self.goal, self.plies, self.grade, self.themes, attempts)


@cache
def load() -> tuple[Entry, ...]:
    return tuple(read_entries(read_data(FILE, VERSION)))


def read_entries(contents: bytes) -> Iterator[Entry]:
    (count,) = _COUNT.unpack_from(contents)
    start = _COUNT.size + count * _HEAD.size
    for key, pose, kind, plies, themes, size in _HEAD.iter_unpack(contents[_COUNT.size : start]):
        yield Entry(
            id=key.hex(),
            symmetry=pose >> 1,
            turn=Side.BLACK if pose & 1 else Side.WHITE,
            grade=kind >> 1,
            goal=_GOALS[kind & 1],
            plies=plies or None,
            themes=tuple(theme for bit, theme in enumerate(THEMES) if themes >> bit & 1),
            moves=contents[start : start + size],
        )
        start += size


def write(puzzles: Sequence[Puzzle]) -> bytes:
    """Return the file's bytes."""
    bodies = [bytes(_write_attempts(puzzle)) for puzzle in puzzles]
    heads = [_head(puzzle, len(body)) for puzzle, body in zip(puzzles, bodies, strict=True)]
    return packed_data(b"".join([_COUNT.pack(len(puzzles)), *heads, *bodies]), VERSION)


def symmetry_of(position: Position) -> int:
    """Return the symmetry that takes the position that an id spells to this one."""
    key, turn = puzzle_id(position), position.turn
    poses = [_position(key, symmetry, turn) for symmetry in range(len(STANDARD_BOARD.symmetries))]
    return poses.index(position)


def _head(puzzle: Puzzle, size: int) -> bytes:
    return _HEAD.pack(
        bytes.fromhex(puzzle.id),
        symmetry_of(puzzle.position) << 1 | (puzzle.position.turn is Side.BLACK),
        puzzle.grade << 1 | _GOALS.index(puzzle.goal),
        puzzle.plies or 0,
        sum(1 << THEMES.index(theme) for theme in puzzle.themes),
        size,
    )


def _position(puzzle_id: str, symmetry: int, turn: Side) -> Position:
    key = int(puzzle_id, 16)
    hands = key >> 2 * len(STANDARD_BOARD.points)
    mover, other = (
        transformed(key >> shift & STANDARD_BOARD.every_point, STANDARD_BOARD.symmetries[symmetry])
        for shift in (len(STANDARD_BOARD.points), 0)
    )
    white, black = (mover, other) if turn is Side.WHITE else (other, mover)
    return Position(white, black, turn, hands // 2, hands - hands // 2)


def _read_attempts(position: Position, stream: Iterator[int]) -> Iterator[Attempt]:
    for move in _numbered(position):
        length, verdict = divmod(next(stream), len(_VERDICTS))
        line, reached = [move], position
        for _ in range(length):
            reached = DEFAULT_RULES.play(reached, line[-1])
            line.append(_numbered(reached)[next(stream)])
        yield Attempt(move, _VERDICTS[verdict], tuple(line[1:]))


def _write_attempts(puzzle: Puzzle) -> Iterator[int]:
    for attempt in sorted(puzzle.attempts):
        yield len(attempt.line) * len(_VERDICTS) + _VERDICTS.index(attempt.verdict)
        reached = DEFAULT_RULES.play(puzzle.position, attempt.move)
        for move in attempt.line:
            yield _numbered(reached).index(move)
            reached = DEFAULT_RULES.play(reached, move)


def _numbered(position: Position) -> list[Move]:
    """Return the legal moves sorted, so that the file does not depend on the rules' order."""
    return sorted(DEFAULT_RULES.legal_moves(position))
