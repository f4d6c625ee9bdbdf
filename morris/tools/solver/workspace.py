"""The memory in which one group at a time is solved, and the order of the work."""

from collections.abc import Callable, Iterator
from itertools import count

import numpy as np

from morris.rules import FEWEST_PIECES
from morris.tools.solver import exits
from morris.tools.solver.group import Cells, Group, load_children, rows_a_share
from morris.tools.solver.index import Sets
from morris.tools.solver.machine import WORKERS, aligned_zeros, in_parallel
from morris.tools.solver.scratch import Children, new_scratch
from morris.tools.solver.sweeps import FLYING, SLIDING, Changes, Draft, sweep
from morris.tools.solver.tables import Folder
from morris.tools.solver.vectors import LANES

MOST_REMOVALS = 800 << 20
"""The cells after a mill are scored so many at a time, to stay within 8 GB of memory."""
CELLS_A_CHANGE = 128
"""A row is scored whole if more than one in so many of a child's cells has changed."""


class Workspace:
    def __init__(self, folder: Folder, most_on_board: int) -> None:
        self._folder, self._index = folder, folder.layout()
        sizes = range(min(most_on_board + 2, len(self._index.rows)))
        room = max(len(self._index.row_sets(size)) * _width(size) for size in sizes)
        self._cells, self._exits = (aligned_zeros((room,), np.uint8) for _ in range(2))
        self._removals = aligned_zeros((min(room, MOST_REMOVALS),), np.uint8)
        self._scratches = [new_scratch(_width(sizes[-1])) for _ in range(WORKERS)]

    def cells(self, on_board: int) -> Cells:
        return self._shaped(self._cells, on_board)

    def solve(self, group: Group) -> Iterator[int]:
        """Solve a group into `cells`, and yield the number of each sweep before it."""
        draft = self._draft(group)
        for number in count(1):
            yield number
            self._sweep(draft)
            if not draft.has_slides or not draft.after.counts.any():
                return
            draft = draft._replace(before=draft.after, after=draft.before)

    def _draft(self, group: Group) -> Draft:
        """Score the moves that leave a group, and call each of its positions a draw."""
        rules, points, is_placing = self._folder.rules, group.on_board, group.tables[0].in_hand > 0
        has_slides, flying = not (rules.places_first and is_placing), 0
        valid = np.zeros(LANES, np.uint8)
        for field, table in group.by_field():
            valid[table.mover] |= group.mask(field)
            if rules.flying and not table.hand and table.mover == rules.flies_with:
                flying |= group.mask(field ^ 1)

        best, cells = self._shaped(self._exits, points), self.cells(points)
        row_sets = self._index.row_sets(points)
        best.fill(group.drawn if points == len(rules.board.points) else 0)
        if is_placing:
            self._in_rows(exits.place_quietly, self._loaded(group, 1, 0), best, row_sets)
            self._close_mills(group, best, 1, 0)
        if has_slides and points:
            self._close_mills(group, best, 0, flying)

        cells[:] = group.drawn & valid[np.bitwise_count(np.arange(cells.shape[1]))]
        movers = np.arange(len(rules.board.points))[:, None] + np.bitwise_count(np.arange(LANES))
        sliding = valid[movers] * ((movers != FEWEST_PIECES) | (not flying))
        shape = (2, len(cells), cells.shape[1] // CELLS_A_CHANGE + 4)
        changes = (
            Changes(np.full(shape[:2], cells.shape[1], np.int32), np.empty(shape, np.int32))
            for _ in range(2)
        )
        children = Children(cells, 0, group.fields)
        return Draft(row_sets, children, best, valid, sliding, flying, has_slides, *changes)

    def _sweep(self, draft: Draft) -> None:
        changed = draft.before.counts
        kinds = changed[SLIDING].any(), changed[FLYING].any() & (draft.flying > 0)
        draft.after.counts.fill(0)

        def share(worker: int, first: int, last: int) -> None:
            sweep(self._index, self._scratches[worker], draft, kinds, first, last)

        in_parallel(len(draft.exits), share, 8 * rows_a_share(draft.exits))

    def _close_mills(self, group: Group, best: Cells, placed: int, flying: int) -> None:
        points, children = group.on_board + placed, self._loaded(group, placed, 1)
        removals, row_sets = self._shaped(self._removals, points), self._index.row_sets(points)
        own_sets = self._index.row_sets(group.on_board)
        for first in range(0, len(row_sets), len(removals)):
            part = Children(removals[: len(row_sets) - first], first, group.fields)
            self._in_rows(exits.remove, children, part.cells, row_sets[first:])
            self._in_rows(exits.close_mills, part, best, own_sets, placed, flying)

    def _loaded(self, group: Group, placed: int, removed: int) -> Children:
        cells = self.cells(group.on_board + placed - removed)
        load_children(self._folder, group, cells, placed, removed)
        return Children(cells, 0, group.fields)

    def _in_rows(
        self, work: Callable[..., None], children: Children, rows: Cells, row_sets: Sets, *more: int
    ) -> None:
        def share(worker: int, first: int, last: int) -> None:
            scratch = self._scratches[worker]
            work(self._index, scratch, children, rows[first:last], row_sets[first:last], *more)

        in_parallel(len(rows), share, 8 * rows_a_share(rows))

    def _shaped(self, memory: Cells, points: int) -> Cells:
        """Return the rows for so many occupied points, or as many as the memory holds."""
        rows = min(len(self._index.row_sets(points)), len(memory) // _width(points))
        return memory[: rows * _width(points)].reshape(rows, -1)


def _width(points: int) -> int:
    return max(LANES, 1 << points)
