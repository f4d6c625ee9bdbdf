"""Choose the positions of `morris.engine.patch`: those that games often reach, and the nets get
wrong. They are hidden wins and losses while placing, and the quickest moves of long wins."""

from collections.abc import Iterator
from pathlib import Path

import numpy as np

from morris.engine.datafile import DATA_FOLDER, packed_data
from morris.engine.evaluation import LOGIT, WIN_THRESHOLD
from morris.engine.packed import key_of
from morris.engine.parts import data_files, net_file
from morris.engine.patch import NUMBER_BYTES, VERSION
from morris.engine.tablebase import BOOK_PLIES
from morris.engine.values import LOST, score_of
from morris.rules import DEFAULT_RULES, Rules
from morris.tools.solver.keys import Keys, kernel_rules
from morris.tools.solver.machine import inline, kernel
from morris.tools.solver.solution import Scores, Solution
from morris.tools.training.guides import Guides, evaluate, shipped_guides
from morris.tools.training.reach import (
    Chances,
    Ply,
    conversion_play,
    likeliest,
    ply_from,
    sensible_play,
)

PLACING_ENTRIES, CONVERSION_ENTRIES = 45_000, 30_000
GAME_BYTES, ENTRY_BYTES = 1_500_000, 4
PLACING_BEAM, CONVERSION_BEAM = 500_000, 40_000
"""The likeliest positions of each ply that are followed."""
CONVERSION_PLIES = 100
QUICK_WIN, EASY_WIN = score_of(17), score_of(35)
"""The search sees a quicker win to its end, and the nets make headway in an easier one."""
DRAW_WORTH = 0.1
"""The search holds a draw far more often than it finds a win."""

Candidates = tuple[Keys, Chances]
"""Positions, and the worth of listing each."""


def build_patch(solution: Solution, _seed: int) -> bytes:
    rules, file = solution.rules, net_file(solution.rules)
    assert file
    guides = shipped_guides(rules, file)
    share, narrower = (1, 1) if rules == DEFAULT_RULES else (_share_that_fits(rules), 4)
    keys, reach, placing = np.array([key_of(rules.start)]), np.ones(1), []
    for placed in range(2 * rules.pieces):
        ply = ply_from(solution, keys, reach)
        if placed >= BOOK_PLIES:
            placing += _entries(ply, misjudged(ply, _static_scores(guides, ply.afters)))
        chances = sensible_play(kernel_rules(rules), ply)
        keys, reach = likeliest(ply.afters, chances, PLACING_BEAM // narrower)
    conversions = list(_conversions(solution, keys, reach, CONVERSION_BEAM // narrower))
    late = _best(conversions, int(share * CONVERSION_ENTRIES))
    # Tables without distances have no quickest wins, which leaves their room to the placing.
    early = _best(placing, int(share * (PLACING_ENTRIES + CONVERSION_ENTRIES * (not len(late)))))
    listed = np.union1d(early, late)
    return packed_patch(listed, solution.scores(listed))


def _share_that_fits(rules: Rules) -> float:
    """Return the share of the entries for which a related game's other files leave room."""
    *others, _ = data_files(rules)
    taken = sum(Path(DATA_FOLDER, name).stat().st_size for name in others)
    return min(1, (GAME_BYTES - taken) / ENTRY_BYTES / (PLACING_ENTRIES + CONVERSION_ENTRIES))


def packed_patch(keys: Keys, scores: Scores) -> bytes:
    numbers = np.sort((keys << 8 | scores.astype(np.int64) - LOST).view(np.uint64))
    differences = np.diff(numbers, prepend=np.uint64(0)).astype("<u8")
    return packed_data(differences.view(np.uint8).reshape(-1, NUMBER_BYTES).T.tobytes(), VERSION)


def _conversions(solution: Solution, keys: Keys, reach: Chances, beam: int) -> Iterator[Candidates]:
    """Yield candidates along long wins, most of which pass through the same few positions."""
    is_long = _is_long(solution.scores(keys))
    keys, reach = likeliest(keys, reach * is_long, beam)
    for _ in range(CONVERSION_PLIES):
        if not len(keys):
            return
        ply = ply_from(solution, keys, reach)
        yield from _entries(ply, quickest(ply))
        chances = conversion_play(ply) * _is_long(ply.scores)
        keys, reach = likeliest(ply.afters, chances, beam)


def _is_long(scores: Scores) -> Chances:
    return np.where((abs(scores) > 1) & (abs(scores) < EASY_WIN), 1.0, 0.0)


def _entries(ply: Ply, worth: Chances) -> list[Candidates]:
    """Return the moves as candidates, and each won position too, so that its quickest is known."""
    own_worth = np.maximum.reduceat(worth * (ply.scores > 0), ply.starts[:-1])
    both = (ply.afters, worth), (ply.keys, own_worth)
    return [(keys[values > 0], values[values > 0]) for keys, values in both]


def _best(candidates: list[Candidates], count: int) -> Keys:
    keys, worth = map(np.concatenate, zip((np.empty(0, int), []), *candidates, strict=True))
    return likeliest(keys, worth, count)[0]


@kernel
def _static_scores(guides: Guides, afters: Keys) -> Keys:
    return np.array([-evaluate(guides, after) for after in afters])


@kernel
def quickest(ply: Ply) -> Chances:
    """Give one quickest win from each position the chance of reaching it, and other moves 0."""
    worth = np.zeros(len(ply.afters))
    for number, start in enumerate(ply.starts[:-1]):
        best = start + ply.scores[start : ply.starts[number + 1]].argmax()
        worth[best] = ply.reach[number] * (ply.scores[best] > 0)
    return worth


@kernel
def misjudged(ply: Ply, static: Keys) -> Chances:
    """Rate moves for the patch: a win that the nets would miss, or a loss that seems to draw."""
    worth = np.zeros(len(ply.afters))
    for number, reach in enumerate(ply.reach):
        own = slice(ply.starts[number], ply.starts[number + 1])
        scores, best = ply.scores[own], ply.scores[own].max()
        keeps = np.sign(scores) == np.sign(best)
        if not 0 <= best < QUICK_WIN or keeps.all():
            continue
        right, wrong = static[own][keeps].max(), static[own][~keeps].max()
        if best:
            missed = _logistic((WIN_THRESHOLD - right) / 2) * _logistic(wrong - right)
            # Where many moves win, the search is likelier to meet one, and all would be listed.
            worth[own] = keeps * reach * missed / keeps.sum() ** 3
        else:
            chosen = np.array([_logistic(2 * (each - right)) for each in static[own]])
            worth[own] = (~keeps & (scores > -QUICK_WIN)) * DRAW_WORTH * reach * chosen
    return worth


@inline
def _logistic(score: float) -> float:
    return float(1 / (1 + np.exp(-score / LOGIT)))
