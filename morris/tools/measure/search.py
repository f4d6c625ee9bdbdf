"""The search of `morris.engine.search` as kernels, node for node, for measuring.

It knows no barred steps, and never empties its table, so it serves one move at a time.
"""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from morris.engine import search, values
from morris.engine.evaluation import LOGIT
from morris.engine.net import Inputs
from morris.engine.packed import SIDE_MASK
from morris.engine.search import (
    BEST_MOVE_COST,
    GAP_REDUCTION,
    HOPELESS,
    INFINITY,
    MARGIN_REDUCTION,
    MOVE_COST,
    NO_TURN_LIMIT,
    PLY,
    PROVEN,
    WEIGHT_HALVING_DEPTH,
    WIN,
)
from morris.engine.slices import SLICE
from morris.tools.solver.index import BySet, place_by_sides
from morris.tools.solver.keys import MOST_MOVES, KernelRules, Keys, counts, has_too_few, successors
from morris.tools.solver.machine import count_bits, inline, lean_kernel, uncached_kernel
from morris.tools.training.guides import COUNTS, Guides, evaluate
from morris.tools.training.layer import Scratch, new_scratch

NONE = -1

_ENTRY = np.dtype(
    [
        ("key", np.int64),
        ("depth", np.float64),
        *((name, np.int32) for name in ("static", "first", "end", "best", "low", "high")),
        *((name, np.bool_) for name in ("is_evaluated", "is_expanded", "repeats")),
    ],
    align=True,
)
"""`static` is for the side that has just moved. `first`, `end` and `best` index `Tree.children`."""
_STATE = np.dtype(
    [
        *((name, np.int64) for name in ("nodes", "next_pause", "node_limit", "children")),
        *((name, np.int64) for name in ("turns_left", "quiet_left", "root", "static_weight")),
        ("is_stopped", np.bool_),
    ],
    align=True,
)

_adjust_mate_score, _margin = inline(search.adjust_mate_score), inline(search.margin)
_blended, _unblended = inline(search.blended), inline(search.unblended)
_plies_of = inline(values.plies_of)


class Endgames(NamedTuple):
    """Solved tables end to end, with the start and the width of each by its counts."""

    starts: NDArray[np.int64]
    widths: NDArray[np.int64]
    scores: NDArray[np.int8]
    homes: BySet
    ranks: BySet


def no_endgames() -> Endgames:
    empty = np.zeros(0, np.int32)
    return Endgames(
        np.full(COUNTS, NONE), np.zeros(COUNTS, int), np.zeros(0, np.int8), empty, empty
    )


class Tree(NamedTuple):
    rules: KernelRules
    guides: Guides
    endgames: Endgames
    entries: NDArray[Any]
    """A hash table with linear probing."""
    children: NDArray[np.int64]
    state: NDArray[Any]
    found: Keys
    scratch: Scratch


def new_tree(
    rules: KernelRules, inputs: Inputs, guides: Guides, endgames: Endgames, node_limit: int
) -> Tree:
    room = node_limit + SLICE + MOST_MOVES
    entries, state = np.zeros(1 << room.bit_length(), _ENTRY), np.zeros(1, _STATE)
    state["node_limit"], state["turns_left"], state["quiet_left"] = node_limit, *[NO_TURN_LIMIT] * 2
    # A child that another parent has had evaluated counts as no node.
    children, found = np.empty(MOST_MOVES * room, np.int64), np.empty(MOST_MOVES, np.int64)
    scratch = new_scratch(inputs, guides.weights.shape[1])
    return Tree(rules, guides, endgames, entries, children, state, found, scratch)


@inline
def slot_of(entries: NDArray[Any], key: int) -> int:
    mask = len(entries) - 1
    slot = key * 0x2545F4914F6CDD1D >> 40 & mask
    while entries[slot].key not in (0, key):
        slot = slot + 1 & mask
    entries[slot].key = key
    return slot


@inline
def _is_full(key: int) -> bool:
    return count_bits(key & (1 << 48) - 1) == 24


@lean_kernel
def list_children(tree: Tree, key: int) -> tuple[int, int]:
    """Add a position's children to the tree's, best first, and say where they start and end."""
    entries, children, state = tree.entries, tree.children, tree.state[0]
    first = end = state.children
    for after in tree.found[: successors(tree.rules, key, tree.found)]:
        slot = slot_of(entries, after)
        child, place = entries[slot], end
        if not child.is_evaluated:
            child.is_evaluated = True
            state.nodes += 1
            if has_too_few(after):
                child.static = -HOPELESS
            elif not _is_full(after):
                child.static = -evaluate(tree.guides, after, tree.scratch)
        while place > first:
            ahead = entries[children[place - 1]]
            if (ahead.static, ahead.key) > (child.static, child.key):
                break
            children[place] = children[place - 1]
            place -= 1
        children[place] = slot
        end += 1
    state.children = end
    return first, end


@inline
def _expand(tree: Tree, entry: Any) -> None:
    key, endgames = entry.key, tree.endgames
    entry.is_expanded, entry.best, entry.low = True, NONE, -WIN
    if has_too_few(key):
        return
    start = endgames.starts[counts(key)]
    if _is_full(key):
        entry.low = 0
    elif start != NONE:
        mover, other = key & SIDE_MASK, key >> 24 & SIDE_MASK
        row, column = place_by_sides(endgames.homes, endgames.ranks, mover, other)
        exact = endgames.scores[start + np.int64(row) * endgames.widths[counts(key)] + column]
        entry.low = np.sign(exact) * (WIN - _plies_of(exact) * PLY)
    else:
        entry.first, entry.end = list_children(tree, key)
        if entry.end > entry.first:
            entry.best, entry.low, entry.high = entry.first, -INFINITY, INFINITY


@inline
def _within_turns(score: int, turns_left: int) -> int:
    if abs(score) < PROVEN or WIN - abs(score) <= turns_left * PLY:
        return score
    return LOGIT if score > 0 else -LOGIT


@uncached_kernel
def pvs(tree: Tree, slot: int, depth: float, alpha: int, beta: int, ply: int) -> int:
    """Search as `Search._pvs` does, but stop with a void score once past the node limit."""
    entries, children, state = tree.entries, tree.children, tree.state[0]
    if state.is_stopped:
        return 0
    entry = entries[slot]
    state.nodes += 1
    if state.nodes >= state.next_pause:
        state.next_pause = state.nodes + SLICE
        state.is_stopped = state.nodes >= state.node_limit
    if entry.repeats or state.is_stopped:
        return 0
    if not entry.is_expanded:
        _expand(tree, entry)
    low, high = _adjust_mate_score(entry.low, ply), _adjust_mate_score(entry.high, ply)
    if entry.best == NONE:
        return _within_turns(low, state.turns_left)
    is_quiet = ply >= state.quiet_left and counts(entry.key) == counts(state.root)
    if is_quiet or ply >= state.turns_left:
        return 0
    if entry.depth:
        if low >= beta and (entry.depth >= depth or low > PROVEN):
            return _within_turns(low, state.turns_left)
        if high <= alpha and (entry.depth >= depth or high < -PROVEN):
            return _within_turns(high, state.turns_left)

    weight = int(state.static_weight / (1 + depth / WEIGHT_HALVING_DEPTH))
    alpha = _unblended(alpha + 1, -entry.static, weight) - 1
    beta = _unblended(beta, -entry.static, weight)

    entry.repeats = True
    first, top = entry.best, entries[children[entry.first]].static
    best, full_depth = entries[children[first]].static, depth - MOVE_COST
    first_depth = depth - BEST_MOVE_COST
    if best == top:
        first_depth -= MARGIN_REDUCTION * _margin(best, alpha, beta)
    if first_depth > 0:
        best = -pvs(tree, children[first], first_depth, -beta, -alpha, ply + 1)
    for place in range(entry.first, entry.end):
        if best >= beta:
            break
        if place == first:
            continue
        after = children[place]
        score, bar = entries[after].static, max(best, alpha)
        reduced_depth = full_depth - GAP_REDUCTION * (top - score)
        if score < bar < PROVEN:
            reduced_depth -= MARGIN_REDUCTION * (bar - score)
        if reduced_depth > 0:
            score = -pvs(tree, after, reduced_depth, -bar - 1, -bar, ply + 1)
        elif score <= best:
            break
        if score > bar and full_depth > 0 and (reduced_depth < full_depth or score < beta):
            score = -pvs(tree, after, full_depth, -beta, -bar, ply + 1)
        if score > best and not state.is_stopped:
            best = score
            if score > alpha:
                entry.best = place
    entry.repeats = False

    score = _blended(best, -entry.static, weight)
    if depth >= entry.depth:
        stored, entry.depth = _adjust_mate_score(score, -ply), depth
        entry.low = stored if best > alpha else -INFINITY
        entry.high = stored if best < beta else INFINITY
    return score
