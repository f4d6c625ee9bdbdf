"""Solve the tables in order, skipping those that an earlier run finished."""

import shutil
import sys
import time
from pathlib import Path
from typing import Never

import numpy as np
from tqdm import tqdm

from morris.engine.values import LOST, WON, plies_of
from morris.errors import MorrisError, ToolErrorCode
from morris.rules import PIECES
from morris.tools.solver.forward import best_known_scores
from morris.tools.solver.index import Sets, images_of, shared_index
from morris.tools.solver.machine import in_parallel, kernel
from morris.tools.solver.retrograde import solve_twins
from morris.tools.solver.tables import (
    UNKEPT,
    Scores,
    Table,
    Tally,
    read_tally,
    tables_with,
    write_table,
)

GIGABYTE = 10**9


def solve(folder: Path, pieces: int | None = None) -> dict[Table, Tally]:
    """Solve the game, or the moving phase up to so many pieces a side, and tally that phase."""
    folder.mkdir(parents=True, exist_ok=True)
    moving = tables_with(0, pieces or PIECES)
    to_move = sorted(_missing(folder, moving), key=lambda table: table.mover + table.other)
    to_place = [] if pieces else _placing_work(folder)
    _check_room(folder, to_move + to_place)
    for phase, work in (("moving", to_move), ("placing", to_place)):
        if work:
            _solve_phase(folder, phase, work)
    return {table: read_tally(folder, table) for table in moving}


def _missing(folder: Path, tables: list[Table]) -> list[Table]:
    """Return the tables that have no file yet. Refuse a wrong file, which may not be ours."""
    present = [table for table in tables if (folder / table.name).exists()]
    for table in present:
        read_tally(folder, table)
    return [table for table in tables if table not in present]


def _placing_work(folder: Path) -> list[Table]:
    work: list[Table] = []
    for in_hand in range(2 * PIECES, 0, -1):
        needed = any(table.in_hand == in_hand + 1 for table in work)
        if in_hand not in UNKEPT or needed:
            work = _missing(folder, tables_with(in_hand)) + work
    return work


def _spent(folder: Path, in_hand: int) -> list[Path]:
    """List the files of `UNKEPT` tables that are not read once this many pieces are in hand."""
    tables = [table for unkept in UNKEPT if unkept < in_hand - 1 for table in tables_with(unkept)]
    return [folder / table.name for table in tables]


def _check_room(folder: Path, work: list[Table]) -> None:
    sizes = {path: path.stat().st_size for path in folder.glob("*.table")}
    before = peak = sum(sizes.values())
    for table in work:
        for path in _spent(folder, table.in_hand):
            sizes.pop(path, None)
        sizes[folder / table.name] = table.size
        peak = max(peak, sum(sizes.values()))
    needed, free = peak - before, shutil.disk_usage(folder).free
    if needed > free:
        raise MorrisError(
            ToolErrorCode.DISK_TOO_SMALL,
            folder=str(folder),
            needed=f"{needed / GIGABYTE:.1f}",
            free=f"{free / GIGABYTE:.1f}",
        )


def _solve_phase(folder: Path, phase: str, work: list[Table]) -> None:
    started, processor = time.monotonic(), time.process_time()
    total = sum(table.size for table in work)
    bar = tqdm(desc=phase, total=total, unit=" positions", unit_scale=True, smoothing=0, miniters=0)
    with bar:
        for table in work:
            if (folder / table.name).exists():
                continue  # It was solved with its twin.
            for path in _spent(folder, table.in_hand):
                path.unlink(missing_ok=True)
            _solve_table(folder, table, bar)
    minutes, busy = (time.monotonic() - started) / 60, (time.process_time() - processor) / 60
    print(f"{phase}: {minutes:.1f} minutes, {busy:.1f} of processor time", file=sys.stderr)


def _solve_table(folder: Path, table: Table, bar: "tqdm[Never]") -> None:
    def tick(plies: int) -> None:
        bar.set_postfix_str(f"{table.name}, {plies} plies", refresh=False)
        bar.update(0)  # Redraws, but not too often.

    bar.set_postfix_str(table.name)
    if table.in_hand:
        solved = {table: best_known_scores(folder, table)}
    else:
        solved = solve_twins(folder, table, tick)
    for each, scores in solved.items():
        if not (folder / each.name).exists():
            write_table(folder, each, scores, _tally(each, scores))
            bar.update(each.size)


def _tally(table: Table, scores: Scores) -> Tally:
    row_sets = shared_index().rows[table.other]
    parts = np.array(
        in_parallel(len(scores), lambda _, first, last: _tally_rows(row_sets, scores, first, last))
    )
    wins, draws, losses = (int(total) for total in parts[:, :3].sum(axis=0))
    slowest = (int(parts[:, 3].min()) if wins else LOST, int(parts[:, 4].max()))
    return Tally(wins, draws, losses, max(map(plies_of, slowest)))


@kernel
def _tally_rows(row_sets: Sets, scores: Scores, first: int, last: int) -> tuple[int, ...]:
    wins, draws, losses, slowest_win, slowest_loss = 0, 0, 0, WON, LOST
    for row in range(first, last):
        won, lost = 0, 0
        for column in range(scores.shape[1]):
            score = scores[row, column]
            won += score > 0
            lost += score < 0
            slowest_win = min(slowest_win, score if score > 0 else WON)
            slowest_loss = max(slowest_loss, score if score < 0 else LOST)
        images = images_of(row_sets[row])
        wins += images * won
        losses += images * lost
        draws += images * (scores.shape[1] - won - lost)
    return wins, draws, losses, slowest_win, slowest_loss
