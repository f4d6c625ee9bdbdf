"""Solve a game's groups of tables in order, skipping those that an earlier run finished."""

import shutil
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from tqdm import tqdm

from morris.board import STANDARD_GRID
from morris.rules import Rules
from morris.tools import ToolError
from morris.tools.solver.group import groups_of, write_table
from morris.tools.solver.solution import Solution
from morris.tools.solver.tables import FORMAT_VERSION, Folder, Table, Tally, tables_of
from morris.tools.solver.workspace import Workspace

GIGABYTE = 10**9


def solve(folder: Folder, pieces: int | None = None) -> dict[Table, Tally]:
    """Solve the game, or the moving phase up to so many pieces a side, and tally that phase."""
    folder.path.mkdir(parents=True, exist_ok=True)
    tables = tables_of(folder.rules, pieces)
    missing = _missing(folder, tables)
    needed, free = sum(map(folder.size, missing)), shutil.disk_usage(folder.path).free
    if needed > free:
        lack = f"{needed / GIGABYTE:.1f} GB more in {folder.path}"
        raise ToolError(f"solving needs {lack}, and only {free / GIGABYTE:.1f} GB is free")
    if work := [group for group in groups_of(folder, tables) if missing & {*group.tables}]:
        started, processor = time.monotonic(), time.process_time()
        with tqdm(total=needed, unit="B", unit_scale=True, smoothing=0, miniters=0) as bar:
            workspace = Workspace(folder, max(group.on_board for group in work))
            for group in work:
                name = folder.file(group.tables[0]).stem
                for sweep in workspace.solve(group):
                    bar.set_postfix_str(f"{name}, sweep {sweep}", refresh=False)
                    bar.update(0)  # Redraws, but not too often.
                for table in sorted(missing & {*group.tables}):
                    write_table(folder, group, workspace.cells(group.on_board), table)
                    bar.update(folder.size(table))
        minutes, busy = (time.monotonic() - started) / 60, (time.process_time() - processor) / 60
        print(f"{minutes:.1f} minutes, {busy:.1f} of processor time", file=sys.stderr)
    return {table: folder.read(table).tally for table in tables if not table.in_hand}


@contextmanager
def solution_of(path: Path, rules: Rules | None) -> Iterator[Solution]:
    """Open a folder's tables, which must be of this game if one is given, or solve a small game."""
    if rules and rules.board.grid < STANDARD_GRID:
        with TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
            solve(Folder(Path(scratch), rules))
            yield Solution(Path(scratch))
    else:
        yield Solution(path, rules)


def _missing(folder: Folder, tables: list[Table]) -> set[Table]:
    """Return the tables to solve. Refuse a wrong file, which may not be ours."""
    versions = {
        table: folder.read(table).version for table in tables if folder.file(table).exists()
    }
    # Version 1 can be read but not built on, so it is kept only if it is finished.
    is_finished = all(table in versions or folder.is_left_out(table) for table in tables)
    if is_finished and min(versions.values()) < FORMAT_VERSION:
        return set()
    return {table for table in tables if versions.get(table) != FORMAT_VERSION}
