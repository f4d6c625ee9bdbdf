"""Examples to learn from: every position one move away from quick games, with its exact score.

The games are chosen by the nets themselves, once there are any, so that they meet the positions
that a search will meet, and above all those that they overrate.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from morris.engine import judgement
from morris.engine.judgement import LOGIT, STAGES
from morris.engine.net import ROWS
from morris.engine.values import LOST
from morris.rules import FEWEST_PIECES, PIECES
from morris.solver.geometry import (
    EVERY_POINT,
    NEIGHBOURS,
    backed_up,
    in_mills,
    removable,
    slides,
)
from morris.solver.index import ROW_SHIFT, Index, column_of, shared_index
from morris.solver.machine import byte_at, count_bits, in_parallel, inline, kernel, lowest_bit
from morris.solver.solution import Solution
from morris.solver.tables import UNKEPT, tables_with
from morris.solver.training.fit import Examples, Pupil
from morris.solver.training.layer import BLOCK, Scratch, aligned_zeros, new_scratch, score

MOST_MOVES = 600
QUIET_LIMIT = 24
"""A game ends after this many slides in a row, unless a side is winning: drawn play repeats."""
LONGEST_GAME = 120
WHOLE_GAME_EVERY = 5
"""The others end with the placing, whose stages get only one position from a game."""
GAMES_A_SHARE = 2000

_stage_of = inline(judgement.stage_of)


class Shelf(NamedTuple):
    """The mapped tables, by pieces in hand, the mover's and the other's."""

    addresses: NDArray[np.int64]
    widths: NDArray[np.int64]


class Guides(NamedTuple):
    """The nets that choose the moves, by stage. With no blocks, a rule of thumb does."""

    weights: NDArray[np.int8]
    blocks: NDArray[np.int64]
    offsets: NDArray[np.int64]


def gather_examples(
    solution: Solution, pupils: list[Pupil], games: int, most: int, seed: int
) -> list[Examples]:
    """For each stage, the examples of so many games, and about `most` at the most."""
    shelf, guides, index = _shelf(solution), _guides(pupils), shared_index()

    def play_share(_: int, first: int, last: int) -> list[Examples]:
        found = np.empty((STAGES, most * (last - first) // games), np.int64)
        scratch = new_scratch(guides.weights.shape[1])
        counts = _play(index, shelf, guides, scratch, last - first, seed << 22 ^ first, found)
        return [examples[:count].copy() for examples, count in zip(found, counts, strict=True)]

    shares = in_parallel(games, play_share, GAMES_A_SHARE)
    return [np.concatenate(parts) for parts in zip(*shares, strict=True)]


def _shelf(solution: Solution) -> Shelf:
    shelf = Shelf(*np.zeros((2, 2 * PIECES + 1, PIECES + 1, PIECES + 1), np.int64))
    for in_hand in set(range(2 * PIECES + 1)) - set(UNKEPT):
        for table in tables_with(in_hand):
            shelf.addresses[table] = solution.scores(table).ctypes.data
            shelf.widths[table] = table.shape[1]
    return shelf


def _guides(pupils: list[Pupil]) -> Guides:
    widest = max((len(pupil.weights) for pupil in pupils), default=1)
    weights = aligned_zeros((STAGES, widest, ROWS, BLOCK), np.int8)
    guides = Guides(weights, *np.zeros((2, STAGES), np.int64))
    for stage, pupil in enumerate(pupils):
        guides.blocks[stage], guides.offsets[stage] = len(pupil.weights), round(pupil.offset[0])
        weights[stage, : len(pupil.weights)] = pupil.weights
    return guides


@kernel
def _successors(pieces: int, in_hand: int, found: NDArray[np.int64]) -> int:
    """Write the positions after each move, as `mover | other << 24`, and count them."""
    mover, other = pieces & EVERY_POINT, pieces >> 24
    empty, count = EVERY_POINT ^ mover ^ other, 0
    anywhere = in_hand > 0 or count_bits(mover) == FEWEST_PIECES
    sources = 1 << 24 if in_hand else mover
    while sources:
        staying = mover & ~(sources & -sources)
        targets = empty if anywhere else empty & NEIGHBOURS[lowest_bit(sources)]
        sources &= sources - 1
        while targets:
            target = targets & -targets
            targets ^= target
            victims = removable(other) if in_mills(staying | target) & target else 0
            while True:
                found[count] = other ^ victims & -victims | (staying | target) << 24
                count += 1
                victims &= victims - 1
                if not victims:
                    break
    return count


@inline
def _is_over(pieces: int, in_hand: int) -> bool:
    return count_bits(pieces & EVERY_POINT) + (in_hand + 1) // 2 < FEWEST_PIECES


@inline
def _stored_score(index: Index, shelf: Shelf, pieces: int, in_hand: int) -> int:
    if _is_over(pieces, in_hand):
        return LOST
    mover, other = pieces & EVERY_POINT, pieces >> 24
    table, home = (in_hand, count_bits(mover), count_bits(other)), index.homes[other]
    row = shelf.addresses[table] + (home >> ROW_SHIFT) * shelf.widths[table]
    return byte_at(row + column_of(index.ranks, other, mover, home & 15))


@kernel
def _exact_scores(
    index: Index, shelf: Shelf, positions: Examples, in_hand: int, scores: Examples, room: Examples
) -> None:
    for number, pieces in enumerate(positions):
        if in_hand not in UNKEPT or _is_over(pieces, in_hand):
            scores[number] = _stored_score(index, shelf, pieces, in_hand)
            continue
        worst = -LOST
        for after in room[: _successors(pieces, in_hand, room)]:
            worst = min(worst, _stored_score(index, shelf, after, in_hand - 1))
        scores[number] = backed_up(worst)


@inline
def _looks(guides: Guides, stage: int, pieces: int, scratch: Scratch) -> float:
    """The mover's standing in logits."""
    if guides.blocks[stage]:
        weights = guides.weights[stage, : guides.blocks[stage]]
        return float(score(weights, pieces, scratch) + guides.offsets[stage]) / LOGIT
    mover, other = pieces & EVERY_POINT, pieces >> 24
    empty = EVERY_POINT ^ mover ^ other
    room = count_bits(slides(mover, empty)) - count_bits(slides(other, empty))
    return 4 * (count_bits(mover) - count_bits(other)) + 0.6 * room


@kernel
def _play(
    index: Index,
    shelf: Shelf,
    guides: Guides,
    scratch: Scratch,
    games: int,
    seed: int,
    found: Examples,
) -> NDArray[np.int64]:
    np.random.seed(seed)
    counts = np.zeros(STAGES, np.int64)
    after, scores, room = np.empty((3, MOST_MOVES), np.int64)
    for game in range(games):
        whim, care = 0.4 * 6 ** np.random.random(), np.random.random() ** 0.4
        pieces, in_hand, quiet = 0, 2 * PIECES, 0
        for _ in range(2 * PIECES if game % WHOLE_GAME_EVERY else LONGEST_GAME):
            moves = _successors(pieces, in_hand, after)
            in_hand = max(0, in_hand - 1)
            _exact_scores(index, shelf, after[:moves], in_hand, scores, room)
            careful, best, chosen = np.random.random() < care, -np.inf, -1
            # Now and then a move is far off, as in the corners of a search.
            noise = whim * (4 if np.random.random() < 0.08 else 1)
            for move in range(moves):
                child, exact = after[move], scores[move]
                if _is_over(child, in_hand):
                    chosen = -1
                    break
                stage = _stage_of(in_hand, count_bits(child & EVERY_POINT), count_bits(child >> 24))
                if counts[stage] < found.shape[1] and np.random.random() * moves < 20:
                    found[stage, counts[stage]] = child | exact << 48
                    counts[stage] += 1
                merit = noise * np.random.gumbel(0, 1) - _looks(guides, stage, child, scratch)
                merit -= careful * (20 * np.sign(exact) + 0.3 * exact)
                if merit > best:
                    best, chosen = merit, move
            if chosen < 0:
                break
            same_pieces = count_bits(after[chosen]) == count_bits(pieces)
            pieces, quiet = after[chosen], quiet + 1 if same_pieces else 0
            if quiet > QUIET_LIMIT and not scores[chosen]:
                break
    return counts
