"""The tables that are solved together, and their form in memory.

They have the same number of pieces on the board. A row is a set of occupied points, as in the
files, but it has a cell for every way to share those points out: bit `i` of the cell's number says
that the `i`th is the mover's. A move then only renames, adds or drops such bits.

A cell is a byte that is higher the worse its mover stands, so the best move leads to the highest
cell. With distances it is 128 less the score. Without, it holds the results for up to four pairs of
hands, in a field of two bits each: 0 wins, 1 draws and 3 loses, so that `|` takes the worse.
"""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from morris.engine.values import LOST, WON, plies_of
from morris.rules import FEWEST_PIECES
from morris.tools.solver.index import Sets, subsets
from morris.tools.solver.machine import in_parallel, kernel, lean_kernel
from morris.tools.solver.tables import Folder, Table, Tally

Cells = NDArray[np.uint8]
Columns = NDArray[np.uint32]
Hands = tuple[int, int]

FIELDS = 4
_RESULT_CODES = {1: 0, 0: 1, -1: 3}
_SCORES = np.arange(256).astype(np.int8)
"""The score that each byte of a file stands for."""
_SHARE = 1 << 19
"""The cells that a worker takes at a time, which fit its cache."""


class Group(NamedTuple):
    tables: list[Table]
    hands: list[Hands]
    """The hands of each field. Fields 0 and 1, and 2 and 3, are a slide apart."""
    has_distances: bool

    @property
    def on_board(self) -> int:
        return self.tables[0].on_board

    @property
    def fields(self) -> int:
        return 0 if self.has_distances else 255

    @property
    def drawn(self) -> int:
        return 128 if self.has_distances else 0x55

    def code(self, score: int, field: int) -> int:
        if self.has_distances:
            return 128 - score & 255
        return _RESULT_CODES[(score > 0) - (score < 0)] << 2 * field

    def mask(self, field: int) -> int:
        return 255 if self.has_distances else 3 << 2 * field

    def by_field(self) -> Iterator[tuple[int, Table]]:
        for field, hands in enumerate(self.hands):
            yield from ((field, table) for table in self.tables if table[2:] == hands)


def groups_of(folder: Folder, tables: list[Table]) -> list[Group]:
    """Group tables, in an order in which every placement and removal leads to an earlier group."""
    layers: dict[tuple[int, int], list[Table]] = defaultdict(list)
    for table in tables:
        layers[table.in_hand, table.on_board].append(table)
    groups = []
    for _, layer in sorted(layers.items()):
        hands = sorted({(table.hand, table.other_hand) for table in layer})
        if not folder.rules.places_first:
            hands = [each for a, b in hands if a <= b for each in ((a, b), (b, a))]
        for first in range(0, len(hands), FIELDS):
            own = hands[first : first + FIELDS]
            members = [table for table in layer if table[2:] in own]
            groups.append(Group(members, own, folder.has_distances(layer[0])))
    return groups


def rows_a_share(cells: Cells) -> int:
    return max(1, _SHARE // cells.shape[1])


def load_children(folder: Folder, group: Group, cells: Cells, placed: int, removed: int) -> None:
    """Fill the cells with the positions after a move out of the group, in a slide's fields."""
    points, sources, ended = group.on_board + placed - removed, [], []
    for field, table in group.by_field():
        if table.hand < placed or table.other < removed:
            continue
        hands = table.other_hand, table.hand - placed
        child = Table(table.other - removed, table.mover + placed, *hands)
        columns = subsets(points, child.mover)
        if child.mover + child.hand < FEWEST_PIECES:
            ended.append((columns, group.code(LOST, field ^ 1)))
            continue
        stored = folder.read(child)
        scores = _SCORES if stored.bits == 8 else np.array([0, 1, 0, -1])
        codes = np.array([group.code(score, field ^ 1) for score in scores.tolist()], np.uint8)
        sources.append((stored.rows.view(np.uint8), stored.bits, columns, codes))
    blank = np.zeros(cells.shape[1], np.uint8)
    for columns, code in ended:
        blank[columns] |= code

    def load(_: int, first: int, last: int) -> None:
        cells[first:last] = blank
        for rows, bits, columns, codes in sources:
            _unpack(rows[first:last], bits, columns, codes, cells[first:last])

    in_parallel(len(cells), load, rows_a_share(cells))


@lean_kernel
def _unpack(rows: Cells, bits: int, columns: Columns, codes: Cells, cells: Cells) -> None:
    for row in range(len(rows)):
        stored, own = rows[row], cells[row]
        if bits == 8:
            for rank in range(len(columns)):
                own[columns[rank]] |= codes[stored[rank]]
            continue
        for place in range(len(columns) // 4):
            byte = stored[place]
            for part in range(4):
                own[columns[4 * place + part]] |= codes[byte >> 2 * part & 3]
        for rank in range(len(columns) & ~3, len(columns)):
            own[columns[rank]] |= codes[stored[rank >> 2] >> 2 * (rank & 3) & 3]


def write_table(folder: Folder, group: Group, cells: Cells, table: Table) -> None:
    """Copy one of a solved group's tables from the cells to its file."""
    field, scores = group.hands.index(table[2:]), np.zeros(256, np.int8)
    for score in range(LOST, WON + 1) if group.has_distances else _RESULT_CODES:
        scores[np.arange(256) & group.mask(field) == group.code(score, field)] = score
    rows, columns = np.empty(folder.shape(table), np.int8), subsets(table.on_board, table.mover)
    images = folder.layout().image_counts[table.on_board]

    def pack(_: int, first: int, last: int) -> tuple[int, ...]:
        return _pack(cells[first:last], scores, columns, rows[first:last], images[first:last])

    parts = np.array(in_parallel(len(rows), pack, 8 * rows_a_share(cells)))
    wins, draws, losses = parts[:, :3].sum(axis=0).tolist()
    slowest = (int(parts[:, 3].min()) if wins else LOST, int(parts[:, 4].max()))
    longest = max(map(plies_of, slowest)) if group.has_distances else 0
    folder.write(table, rows, Tally(wins, draws, losses, longest))


@kernel
def _pack(
    cells: Cells, scores: NDArray[np.int8], columns: Columns, rows: NDArray[np.int8], images: Sets
) -> tuple[int, ...]:
    """Fill some rows of a file, and return their tally, with the slowest win and loss as scores."""
    found = np.zeros(len(columns) + 3, np.int8)
    wins, draws, losses, slowest_win, slowest_loss = 0, 0, 0, np.int8(WON), np.int8(LOST)
    for row in range(len(rows)):
        own, stored, won, lost = cells[row], rows[row], np.int32(0), np.int32(0)
        for rank in range(len(columns)):
            found[rank] = scores[own[columns[rank]]]
        for rank in range(len(columns)):
            score = found[rank]
            won, lost = np.int32(won + (score > 0)), np.int32(lost + (score < 0))
            slowest_win = min(slowest_win, score if score > 0 else np.int8(WON))
            slowest_loss = max(slowest_loss, score if score < 0 else np.int8(LOST))
        if len(stored) == len(columns):
            for rank in range(len(columns)):
                stored[rank] = found[rank]
        else:
            for place, four in enumerate(found[: 4 * len(stored)].view(np.uint32)):
                stored[place] = np.uint32((four & 0x03030303) * 0x01041040) >> 24
        wins, losses = wins + images[row] * int(won), losses + images[row] * int(lost)
        draws += images[row] * (len(columns) - int(won) - int(lost))
    return wins, draws, losses, int(slowest_win), int(slowest_loss)
