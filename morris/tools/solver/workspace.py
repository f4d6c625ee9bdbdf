"""The memory in which one group at a time is solved, and the order of the work."""

from collections.abc import Callable, Iterator
from itertools import count

import numpy as np

from morris.rules import FEWEST_PIECES
from morris.tools.solver import exits
from morris.tools.solver.group import Cells, Group, load_children, rows_a_share
from morris.tools.solver.index import index_of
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
        self._folder, self._index = folder, index_of(folder.rules.board)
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
        rows, width = draft.exits.shape
        shape = (2, rows, width // CELLS_A_CHANGE + 4)
        before, after = (
            Changes(np.full(shape[:2], width, np.int32), np.empty(shape, np.int32))
            for _ in range(2)
        )
        for number in count(1):
            yield number
            self._sweep(draft, group.on_board, before, after)
            if not draft.has_slides or not after.counts.any():
                return
            before, after = after, before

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
        best.fill(group.drawn if points == len(rules.board.points) else 0)
        if is_placing:
            self._in_rows(exits.place_quietly, self._loaded(group, 1, 0), best, points)
            self._close_mills(exits.place_into_mills, group, best, 1)
        if has_slides and points:
            self._close_mills(exits.step_into_mills, group, best, 0, flying)

        cells[:] = group.drawn & valid[np.bitwise_count(np.arange(cells.shape[1]))]
        movers = np.arange(len(rules.board.points))[:, None] + np.bitwise_count(np.arange(LANES))
        sliding = valid[movers] * ((movers != FEWEST_PIECES) | (not flying))
        return Draft(Children(cells, 0, group.fields), best, valid, sliding, flying, has_slides)

    def _sweep(self, draft: Draft, points: int, before: Changes, after: Changes) -> None:
        index, row_sets = self._index, self._index.row_sets(points)
        kinds = before.counts[SLIDING].any(), before.counts[FLYING].any() & (draft.flying > 0)
        after.counts.fill(0)
        in_parallel(
            len(row_sets),
            lambda worker, *rows: sweep(
                index, self._scratches[worker], draft, row_sets, before, after, kinds, *rows
            ),
            8 * rows_a_share(draft.exits),
        )

    def _close_mills(
        self, close: Callable[..., None], group: Group, best: Cells, placed: int, *more: int
    ) -> None:
        points, children = group.on_board + placed, self._loaded(group, placed, 1)
        removals, rows = self._shaped(self._removals, points), len(self._index.row_sets(points))
        for first in range(0, rows, len(removals)):
            part = Children(removals[: rows - first], first, group.fields)
            self._in_rows(exits.remove, children, part.cells, points, first=first)
            self._in_rows(close, part, best, group.on_board, *more)

    def _loaded(self, group: Group, placed: int, removed: int) -> Children:
        cells = self.cells(group.on_board + placed - removed)
        load_children(self._folder, group, cells, placed, removed)
        return Children(cells, 0, group.fields)

    def _in_rows(
        self,
        work: Callable[..., None],
        children: Children,
        rows: Cells,
        points: int,
        *more: int,
        first: int = 0,
    ) -> None:
        index, row_sets = self._index, self._index.row_sets(points)[first:]

        def share(worker: int, start: int, end: int) -> None:
            scratch = self._scratches[worker]
            work(index, scratch, children, rows[start:end], row_sets[start:end], *more)

        in_parallel(len(rows), share, 8 * rows_a_share(rows))

    def _shaped(self, memory: Cells, points: int) -> Cells:
        """Return the rows for so many occupied points, or as many as the memory holds."""
        rows = min(len(self._index.row_sets(points)), len(memory) // _width(points))
        return memory[: rows * _width(points)].reshape(rows, -1)


def _width(points: int) -> int:
    return max(LANES, 1 << points)
