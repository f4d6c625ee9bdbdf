"""Learn an unsolved game by self-play: temporal differences between short searches, or TD(λ)."""

import sys
from math import tanh
from pathlib import Path

import numpy as np

from morris.engine.evaluation import LOGIT
from morris.engine.nets import JUDGEMENT, NetFile, is_nine_mens, read_nets, stage_of
from morris.engine.packed import key_of
from morris.engine.search import PLY, PROVEN, WIN
from morris.rules import FEWEST_PIECES, Rules
from morris.tools.solver.machine import in_parallel, inline, lean_kernel, uncached_kernel
from morris.tools.training.fit import LABEL_SHIFT, LABELS, Examples, Hyperparameters, Task, fit
from morris.tools.training.keys import Keys, counts, kernel_rules, lead
from morris.tools.training.model import (
    Model,
    in_rounds,
    new_model,
    packed_nets,
    unpacked_model,
    with_rows,
)
from morris.tools.training.search import (
    NONE,
    Guides,
    Tree,
    by_stage,
    deepen,
    guides_of,
    new_tree,
    no_endgames,
    slot_of,
    stages_by_counts,
)

ROUNDS = (*[(3_000, 0.4)] * 8, *[(8_000, 0.25)] * 10, *[(16_000, 0.12)] * 6)
"""The games of each round, and its learning rate."""
BLOCKS = 1
PASSES = 6
"""The examples that a net is shown for each new one, out of those of the last few rounds."""
ROUNDS_KEPT = 3

NODE_LIMIT = 50
LAMBDA, DISCOUNT = 0.7, 0.996
LONGEST_GAME = 150
QUIET_LIMIT, QUIET_LIMIT_WITH_THREE = 40, 10
GAMES_A_SHARE = 200

SHARPNESS = 0.3
"""Results of self-play are seldom draws, so the points to expect rise smoothly with the score. At
`WIN_THRESHOLD` they are about three quarters, as for the other nets."""
PIECE = 0.3
"""In the first rounds, labels lean toward this advantage for each piece, to learn it sooner."""
LEANING_ROUNDS = 6

TARGETS = np.array([(1 + label / 127, 0) for label in LABELS], np.float32)
"""A label is the mover's advantage: the points to expect out of two, less one."""


def build_nets(rules: Rules, file: NetFile, folder: Path, seed: int) -> bytes:
    recent: list[list[Examples]] = []

    def after_round(models: list[Model], number: int) -> list[Model]:
        (games, rate), round_seed = ROUNDS[number], 100 * seed + number
        leaning = max(0.0, 1 - number / LEANING_ROUNDS) / 2
        met = examples_met(rules, file, models, games, leaning, round_seed)
        recent[:] = [*recent[1 - ROUNDS_KEPT :], met]
        models = models or _new_models(file, round_seed)
        rng = np.random.default_rng(round_seed)
        tasks = [
            Task(model, rng.permutation(np.concatenate(parts)), PASSES * len(parts[-1]))
            for model, *parts in zip(models, *recent, strict=True)
        ]
        settings = Hyperparameters(
            rate, TARGETS, edge=0.0, sharpness=SHARPNESS, batch=512, least_slope=0.2
        )
        fit(file.inputs, tasks, settings, round_seed)
        print(f"round {number}: {sum(map(len, met)):,} examples", file=sys.stderr, flush=True)
        return models

    return packed_nets(in_rounds(folder, f"{rules.name}-{seed}", len(ROUNDS), after_round))


def examples_met(
    rules: Rules, file: NetFile, models: list[Model], games: int, leaning: float, seed: int
) -> list[Examples]:
    """Play so many games, and return their labelled positions by stage."""
    own = stages_by_counts(rules, file.stage_of)
    guides, start = self_play_guides(rules, file, models), key_of(rules.start)

    def play_share(_: int, first: int, last: int) -> list[Examples]:
        tree = new_tree(kernel_rules(rules), file.inputs, guides, no_endgames(), NODE_LIMIT)
        examples = _play(
            tree, start, file.stages, last - first, leaning, (seed << 20 ^ first) % 2**32
        )
        return by_stage(own, file.stages, examples)

    shares = in_parallel(games, play_share, GAMES_A_SHARE)
    return [np.concatenate(parts) for parts in zip(*shares, strict=True)]


def _new_models(file: NetFile, seed: int) -> list[Model]:
    return [new_model(file.inputs.rows, BLOCKS, seed + stage) for stage in range(file.stages)]


def self_play_guides(rules: Rules, file: NetFile, models: list[Model]) -> Guides:
    """Return self-play's nets. The usual board borrows nine men's where they fit, and at first."""
    own = models or _new_models(file, seed=0)
    if rules.board != Rules.board:
        return guides_of(rules, own, file.stage_of)
    borrowed = [
        with_rows(unpacked_model(JUDGEMENT.inputs, *net), file.inputs.rows)
        for net in read_nets(JUDGEMENT)
    ]

    def stage(in_hand: int, mover: int, other: int) -> int:
        if is_nine_mens(in_hand, mover, other) or (in_hand and not models):
            return len(own) + stage_of(in_hand, mover, other)
        return file.stage_of(in_hand, mover, other)

    return guides_of(rules, own + borrowed, stage)


@uncached_kernel
def _play(tree: Tree, start: int, stages: int, games: int, leaning: float, seed: int) -> Examples:
    """Play games, and label each position and one of its children, as a search would meet it."""
    np.random.seed(seed)
    examples, count = np.empty(2 * LONGEST_GAME * games, np.int64), 0
    keys, advantages = np.empty(LONGEST_GAME + 1, np.int64), np.empty(LONGEST_GAME)
    is_greedy = np.empty(LONGEST_GAME, np.bool_)
    for _ in range(games):
        keys[0], ply, quiet, straying = start, 0, 0, 0.25 * np.random.random() ** 2
        while ply < LONGEST_GAME:
            key = keys[ply]
            advantages[ply], best = _search(tree, key, keys[ply - quiet : ply])
            ply += 1
            in_hand, mover, other = counts(key)
            is_borrowed = not in_hand and tree.guides.stages[in_hand, mover, other] >= stages
            if best == NONE or is_borrowed:
                break
            has_three = not in_hand and min(mover, other) == FEWEST_PIECES
            if quiet >= (QUIET_LIMIT_WITH_THREE if has_three else QUIET_LIMIT):
                advantages[ply - 1] *= abs(advantages[ply - 1])
                break
            beside = _noisy_child(tree, key, LOGIT * 20 ** np.random.random())
            # The first placements stray more, so that games differ.
            strays = np.random.random() < max(straying, 0.8 - 0.15 * ply)
            keys[ply] = beside if strays else best
            is_greedy[ply - 1] = keys[ply] == best
            if beside != keys[ply]:
                advantage, reply = _search(tree, beside, keys[:0])
                if reply != NONE:
                    examples[count], count = _labelled(beside, advantage, leaning), count + 1
            quiet = quiet + 1 if counts(keys[ply]) == (in_hand, other, mover) else 0
        for back in range(ply - 1, -1, -1):
            if back < ply - 1 and is_greedy[back]:
                advantages[back] += LAMBDA * (-DISCOUNT * advantages[back + 1] - advantages[back])
            if back < ply - 1 or best != NONE:
                examples[count], count = _labelled(keys[back], advantages[back], leaning), count + 1
    return examples[:count].copy()


@lean_kernel
def _search(tree: Tree, key: int, repeats: Keys) -> tuple[float, int]:
    """Return the mover's advantage, and the best child's key or `NONE`."""
    score, entries = deepen(tree, key, repeats, NODE_LIMIT), tree.entries
    root = slot_of(entries, key)
    best = NONE if entries[root].best == NONE else entries[tree.children[entries[root].best]].key
    if abs(score) > PROVEN:
        return np.sign(score) * DISCOUNT ** ((WIN - abs(score)) // PLY), best
    return DISCOUNT * tanh(SHARPNESS * score / LOGIT / 2), best


@inline
def _noisy_child(tree: Tree, key: int, noise: float) -> int:
    """Choose a child of the last search's root, by its static score and chance."""
    root, chosen, top = tree.entries[slot_of(tree.entries, key)], NONE, -np.inf
    for slot in tree.children[root.first : root.end]:
        merit = tree.entries[slot].static + noise * np.random.gumbel(0, 1)
        if merit > top:
            chosen, top = tree.entries[slot].key, merit
    return chosen


@inline
def _labelled(key: int, advantage: float, leaning: float) -> int:
    advantage += leaning * (tanh(PIECE * lead(key)) - advantage)
    return key | round(127 * advantage) << LABEL_SHIFT
