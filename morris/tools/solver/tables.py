"""Which tables there are, and their files."""

import mmap
import os
import struct
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from morris.errors import MorrisError, ToolErrorCode
from morris.rules import FEWEST_PIECES, PIECES
from morris.tools.solver.index import shared_index

Scores = NDArray[np.int8]

FORMAT_VERSION = 1
UNKEPT = (1, 3)
"""With this many pieces in hand, looking one move ahead replaces 14 GB of tables."""

_IDENTITY = struct.Struct("<12s4B")
_TALLY = struct.Struct("<4Q")
HEADER_SIZE = _IDENTITY.size + _TALLY.size


class Tally(NamedTuple):
    """Raw positions, with no symmetry taken out, and the most plies that any takes to end."""

    wins: int
    draws: int
    losses: int
    longest: int


class Table(NamedTuple):
    """The positions with so many pieces in both hands together, and on the board for each side."""

    in_hand: int
    mover: int
    other: int

    @property
    def name(self) -> str:
        phase = f"placing-{self.in_hand:02}" if self.in_hand else "moving"
        return f"{phase}-{self.mover}-{self.other}.table"

    @property
    def shape(self) -> tuple[int, int]:
        """The rows and columns. Rows belong to the side that has just moved, for locality."""
        return shared_index().shape(self.other, self.mover)

    @property
    def size(self) -> int:
        return self.shape[0] * self.shape[1]

    def after_quiet_move(self) -> "Table":
        return Table(max(0, self.in_hand - 1), self.other, self.mover + (self.in_hand > 0))

    def after_removal(self) -> "Table | None":
        """Return the table that a removal leads to, or None if it wins or there can be none."""
        if self.other == 0 or self.other + self.in_hand // 2 == FEWEST_PIECES:
            return None
        return self.after_quiet_move()._replace(mover=self.other - 1)


def tables_with(in_hand: int, pieces: int = PIECES) -> list[Table]:
    """List the tables with this many pieces in hand, of which the mover holds the larger half."""

    def on_board(hand: int) -> range:
        return range(max(0, FEWEST_PIECES - hand), pieces - hand + 1)

    movers, others = on_board((in_hand + 1) // 2), on_board(in_hand // 2)
    return [Table(in_hand, mover, other) for mover in movers for other in others]


def _identity(table: Table) -> bytes:
    return _IDENTITY.pack(b"morris table", FORMAT_VERSION, *table)


def write_table(folder: Path, table: Table, scores: Scores, tally: Tally) -> None:
    """Write a table's file, and name it only once it is whole, so that a kill leaves no half."""
    unfinished = folder / "unfinished.part"
    with unfinished.open("wb") as file:
        file.write(_identity(table) + _TALLY.pack(*tally))
        file.write(scores.data)
        file.flush()
        os.fsync(file.fileno())
    unfinished.replace(folder / table.name)


def read_tally(folder: Path, table: Table) -> Tally:
    """Check that the file is this table, whole, and read its header."""
    path = folder / table.name
    if not path.is_file():
        raise MorrisError(ToolErrorCode.TABLE_MISSING, file=str(path))
    with path.open("rb") as file:
        header = file.read(HEADER_SIZE)
    size, expected = path.stat().st_size, HEADER_SIZE + table.size
    if not _identity(table).startswith(header[: _IDENTITY.size]) or size > expected:
        raise MorrisError(ToolErrorCode.TABLE_FOREIGN, file=str(path))
    if size < expected:
        raise MorrisError(ToolErrorCode.TABLE_CUT_OFF, file=str(path), size=size, expected=expected)
    return Tally(*_TALLY.unpack_from(header, _IDENTITY.size))


def read_table(folder: Path, table: Table, *, here_and_there: bool = False) -> Scores:
    """Map a table. For scattered look-ups, the system is told not to read ahead."""
    read_tally(folder, table)
    with (folder / table.name).open("rb") as file:
        mapped = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
    if here_and_there and hasattr(mmap, "MADV_RANDOM"):
        mapped.madvise(mmap.MADV_RANDOM)
    return np.frombuffer(mapped, np.int8, offset=HEADER_SIZE).reshape(table.shape)
