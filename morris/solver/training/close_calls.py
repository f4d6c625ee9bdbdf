"""Positions to learn from: the trees of short searches from close calls.

Most positions one move from a quick game follow a plain blunder, and while placing the mover is
lost in under one of a hundred. A search for a win turns on just those.
"""

import numpy as np

from morris.engine.evaluation import WIN_THRESHOLD
from morris.engine.nets import JUDGEMENT, STAGES, stage_of
from morris.rules import DEFAULT_RULES
from morris.solver.machine import in_parallel, kernel
from morris.solver.training.keys import NINE_MENS, Keys, has_too_few
from morris.solver.training.model import Model
from morris.solver.training.search import (
    Tree,
    by_stage,
    deepen,
    evaluate,
    guides_of,
    new_tree,
    no_endgames,
)

NODE_LIMIT = 1_000
CLOSE = 250
"""How near a close call's score is to a change of result."""
KEPT_IF_CLOSE, KEPT_IF_CLEAR = 0.5, 0.1
"""The shares of a tree's leaves. All of its inner nodes are kept."""
SEARCHES_A_SHARE = 500


def positions_searched(models: list[Model], starts: Keys, seed: int) -> list[Keys]:
    """For each stage, the positions of a search from each of these."""
    guides = guides_of(DEFAULT_RULES, models, stage_of)

    def search_share(_: int, first: int, last: int) -> list[Keys]:
        tree = new_tree(NINE_MENS, JUDGEMENT.inputs, guides, no_endgames(), NODE_LIMIT)
        found = _search(tree, starts[first:last], (seed << 22 ^ first) % 2**32)
        return by_stage(guides.stages, STAGES, found)

    shares = in_parallel(len(starts), search_share, SEARCHES_A_SHARE)
    return [np.concatenate(parts) for parts in zip(*shares, strict=True)]


def close_calls(models: list[Model], met: list[Keys], wanted: list[int], seed: int) -> Keys:
    """So many positions of each stage: half of them nearly won, and half nearly lost."""
    guides = guides_of(DEFAULT_RULES, models, stage_of)

    def choose(_worker: int, stage: int, _end: int) -> Keys:
        rng = np.random.default_rng([seed, stage])
        tree = new_tree(NINE_MENS, JUDGEMENT.inputs, guides, no_endgames(), 0)
        keys = met[stage][: 20 * wanted[stage]]
        scores = _scores(tree, keys)
        sides = (keys[abs(scores - edge) < CLOSE] for edge in (WIN_THRESHOLD, -WIN_THRESHOLD))
        return np.concatenate([rng.permutation(side)[: wanted[stage] // 2] for side in sides])

    return np.random.default_rng(seed).permutation(np.concatenate(in_parallel(STAGES, choose, 1)))


@kernel
def _scores(tree: Tree, keys: Keys) -> Keys:
    return np.array([evaluate(tree.guides, key, tree.scratch) for key in keys])


@kernel
def _search(tree: Tree, starts: Keys, seed: int) -> Keys:
    np.random.seed(seed)
    found, count = np.empty(len(tree.entries) * len(starts), np.int64), 0
    for start in starts:
        deepen(tree, start, starts[:0], NODE_LIMIT)
        for entry in tree.entries:
            if entry.is_evaluated and not has_too_few(entry.key):
                is_close = abs(abs(entry.static) - WIN_THRESHOLD) < CLOSE
                kept = 1 if entry.is_expanded else KEPT_IF_CLOSE if is_close else KEPT_IF_CLEAR
                found[count] = entry.key
                count += np.random.random() < kept
    return found[:count].copy()
