"""Which tables a game has, and their files."""

import mmap
import os
import struct
from contextlib import suppress
from itertools import product
from math import comb
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from morris.family import Lasker, SixMens, ThreeMens, TwelveMens
from morris.rules import DEFAULT_RULES, FEWEST_PIECES, Rules
from morris.tools import ToolError
from morris.tools.solver.index import Index, index_of

FORMAT_VERSION = 2
_REMEDY = "delete it and solve again"
GAMES = {
    "nine": DEFAULT_RULES,
    "no-flying": Rules(flying=False),
    **{game.name: game() for game in (ThreeMens, SixMens, TwelveMens, Lasker)},
}
"""The games that can be solved. A file names its game by its place here."""

_MAGIC = b"morris table"
_TALLY = struct.Struct("<4Q")


class Tally(NamedTuple):
    """Raw positions, with no symmetry taken out, and the most plies that any is known to take."""

    wins: int
    draws: int
    losses: int
    longest: int


class Table(NamedTuple):
    """The positions with so many pieces on the board for each side, and so many in each hand."""

    mover: int
    other: int
    hand: int = 0
    other_hand: int = 0

    @property
    def on_board(self) -> int:
        return self.mover + self.other

    @property
    def in_hand(self) -> int:
        return self.hand + self.other_hand


def tables_of(rules: Rules, most_pieces: int | None = None) -> list[Table]:
    """List a game's tables, or only those with empty hands and up to so many pieces a side."""
    pieces = min(rules.pieces, most_pieces or rules.pieces)
    hands = [0] if most_pieces else range(pieces + 1)
    return [
        Table(mover, other, hand, other_hand)
        for hand, other_hand in product(hands, repeat=2)
        if hand - other_hand in (0, 1) or not rules.places_first
        for mover in range(max(0, FEWEST_PIECES - hand), pieces - hand + 1)
        for other in range(max(0, FEWEST_PIECES - other_hand), pieces - other_hand + 1)
    ]


class Stored(NamedTuple):
    """A table as its file holds it."""

    version: int
    bits: int
    """For each position: 8 for its score, or 2 for only the sign."""
    tally: Tally
    layout: Index
    rows: NDArray[np.int8]


class Folder(NamedTuple):
    """The files of one game's tables."""

    path: Path
    rules: Rules

    def file(self, table: Table) -> Path:
        hands = f"{table.in_hand:02}"
        if not self.rules.places_first:
            hands = f"{table.hand:02}-{table.other_hand:02}"
        phase = f"placing-{hands}" if table.in_hand else "moving"
        return self.path / f"{phase}-{table.mover}-{table.other}.table"

    def has_distances(self, table: Table) -> bool:
        """Tell whether a table keeps its distances, which take four times the room.

        Lasker needs none, since its long endings are those of nine men's morris.
        """
        if isinstance(self.rules, TwelveMens):
            return not table.in_hand
        return self.rules.places_first

    def is_left_out(self, table: Table) -> bool:
        """Tell whether a table is one that version 1 did without, by looking a move ahead."""
        is_dispensable = self.rules == DEFAULT_RULES and table.in_hand in (1, 3)
        return is_dispensable and not self.file(table).exists()

    def layout(self, version: int = FORMAT_VERSION) -> Index:
        return index_of(self.rules.board, renumbered=version > 1)

    def shape(self, table: Table, version: int = FORMAT_VERSION) -> tuple[int, int]:
        """Return a table's rows, and the bytes in each."""
        board, rows = self.rules.board, self.layout(version).row_counts
        if version == 1:
            return int(rows[table.other]), comb(len(board.points) - table.other, table.mover)
        columns = comb(table.on_board, table.mover)
        return int(rows[table.on_board]), columns if self.has_distances(table) else -(-columns // 4)

    def size(self, table: Table) -> int:
        rows, width = self.shape(table)
        return rows * width

    def write(self, table: Table, rows: NDArray[np.int8], tally: Tally) -> None:
        """Write a file, and name it only once it is whole, so that a kill leaves no half."""
        unfinished = self.path / "unfinished.part"
        with unfinished.open("wb") as file:
            file.write(self._identity(table, FORMAT_VERSION) + _TALLY.pack(*tally))
            file.write(rows.data)
            file.flush()
            os.fsync(file.fileno())
        unfinished.replace(self.file(table))

    def check(self, table: Table) -> int:
        """Check that a file begins as this table's, and return its version."""
        path = self.file(table)
        if not path.is_file():
            raise ToolError(f"the table {path} is missing; `morris solve` on its folder writes it")
        with path.open("rb") as file:
            header = file.read(len(self._identity(table, FORMAT_VERSION)))
        if self.rules == DEFAULT_RULES and header.startswith(self._identity(table, 1)):
            return 1
        if not self._identity(table, FORMAT_VERSION).startswith(header):
            raise ToolError(f"{path} is not the table that its name says; {_REMEDY}")
        return FORMAT_VERSION

    def read(self, table: Table, *, here_and_there: bool = False) -> Stored:
        """Map a table. For scattered look-ups, the system is told not to read ahead."""
        path, version = self.file(table), self.check(table)
        start, shape = len(self._identity(table, version)) + _TALLY.size, self.shape(table, version)
        size, expected = path.stat().st_size, start + shape[0] * shape[1]
        if size != expected:
            fault = "cut off" if size < expected else "too long"
            raise ToolError(
                f"the table {path} is {fault}, at {size} of {expected} bytes; {_REMEDY}"
            )
        with path.open("rb") as file:
            mapped = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
        if here_and_there and hasattr(mmap, "MADV_RANDOM"):
            mapped.madvise(mmap.MADV_RANDOM)
        return Stored(
            version,
            8 if self.has_distances(table) else 2,
            Tally(*_TALLY.unpack_from(mapped, start - _TALLY.size)),
            self.layout(version),
            np.frombuffer(mapped, np.int8, offset=start).reshape(shape),
        )

    def _identity(self, table: Table, version: int) -> bytes:
        if version == 1:
            return _MAGIC + bytes([1, table.in_hand, table.mover, table.other])
        return _MAGIC + bytes([version, list(GAMES.values()).index(self.rules), *table])


def game_in(path: Path) -> Rules | None:
    """Return the game whose tables a folder holds, going by the first that is solved."""
    for rules in GAMES.values():
        with suppress(ToolError):
            Folder(path, rules).check(Table(FEWEST_PIECES, FEWEST_PIECES))
            return rules
    return None
