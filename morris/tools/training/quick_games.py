"""Positions to learn from: everything one move away from quick games.

The nets choose the moves, once there are any, so that they meet the positions that a search will
meet, and above all those that they overrate.
"""

from copy import deepcopy

import numpy as np

from morris.engine.evaluation import LOGIT
from morris.engine.nets import NetFile
from morris.engine.packed import key_of
from morris.rules import Rules
from morris.tools.solver.geometry import mobility_lead
from morris.tools.solver.keys import (
    MOST_MOVES,
    KernelRules,
    Keys,
    counts,
    has_too_few,
    kernel_rules,
    successors,
)
from morris.tools.solver.machine import in_parallel, kernel
from morris.tools.training.guides import Guides, evaluate, guides_for
from morris.tools.training.model import Model, new_model

QUIET_LIMIT = 24
"""A game that seems drawn ends after this many slides in a row, since such play repeats."""
LONGEST_GAME = 110
WHOLE_GAME_EVERY = 5
"""The others end with the placing, whose stages get only one position from a game."""
MOST_TRIED = 20
"""Of more moves than this, as in flying, only a sample is tried."""
GAMES_A_SHARE = 2000


def positions_met(
    rules: Rules, file: NetFile, models: list[Model], games: int, seed: int
) -> list[Keys]:
    """Play games and return their positions by stage. Without models, the moves are random."""
    guides = guides_for(rules, file, models or [new_model(file.inputs.rows, 0, seed)] * file.stages)

    def play_share(_: int, first: int, last: int) -> list[Keys]:
        found = np.empty((file.stages, MOST_TRIED * (last - first)), np.int64)
        own_guides = guides._replace(scratch=deepcopy(guides.scratch))
        start, own_seed = key_of(rules.start), (seed << 22 ^ first) % 2**32
        met = _play(kernel_rules(rules), own_guides, start, last - first, own_seed, found)
        return [keys[:count].copy() for keys, count in zip(found, met, strict=True)]

    shares = in_parallel(games, play_share, GAMES_A_SHARE)
    return [np.concatenate(parts) for parts in zip(*shares, strict=True)]


@kernel
def _play(
    rules: KernelRules, guides: Guides, start: int, games: int, seed: int, found: Keys
) -> Keys:
    np.random.seed(seed)
    met, after = np.zeros(len(found), np.int64), np.empty(MOST_MOVES, np.int64)
    for game in range(games):
        base_noise, mobility_weight = 0.25 * 6 ** np.random.random(), 0.5 * np.random.random() ** 2
        # Capping the evaluation keeps games near the border between a win and a draw.
        enough = 20 * np.random.random() ** 1.5
        key, quiet = start, 0
        for _ in range(LONGEST_GAME):
            if game % WHOLE_GAME_EVERY and not key >> 48:
                break
            # Now and then a move is very bad, as many are inside a search tree.
            noise = base_noise * (4 if np.random.random() < 0.08 else 1)
            moves, best, chosen, chosen_logit = successors(rules, key, after), -np.inf, -1, 0.0
            for child in after[:moves]:
                if has_too_few(child):
                    chosen = -1
                    break
                if np.random.random() * moves > MOST_TRIED:
                    continue
                stage = guides.stages[counts(child)]
                if stage < len(found) and met[stage] < found.shape[1]:
                    found[stage, met[stage]] = child
                    met[stage] += 1
                logit = -evaluate(guides, child) / LOGIT
                merit = min(logit, enough) + mobility_weight * mobility_lead(child)
                merit += noise * np.random.gumbel(0, 1)
                if merit > best:
                    best, chosen, chosen_logit = merit, child, logit
            if chosen < 0:
                break
            in_hand, mover, other = counts(key)
            slid = counts(chosen) == (in_hand, other, mover)
            key, quiet = chosen, quiet + 1 if slid else 0
            if quiet > QUIET_LIMIT and abs(chosen_logit) < 2:
                break
    return met
