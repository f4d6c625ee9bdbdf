"""Choose the positions of `morris.engine.patch`: those that games often reach, and the nets get
wrong. They are hidden wins and losses while placing, and the quickest moves of long wins."""

from collections.abc import Iterator

import numpy as np

from morris.engine.datafile import packed_data
from morris.engine.evaluation import LOGIT, WIN_THRESHOLD
from morris.engine.nets import JUDGEMENT, read_nets, stage_of
from morris.engine.packed import key_of
from morris.engine.patch import NUMBER_BYTES, VERSION
from morris.engine.tablebase import BOOK_PLIES
from morris.engine.values import LOST, score_of
from morris.rules import DEFAULT_RULES, PIECES
from morris.tools.solver.machine import inline, kernel
from morris.tools.solver.solution import Solution
from morris.tools.solver.tables import Scores
from morris.tools.training.keys import Keys
from morris.tools.training.labels import exact_scores
from morris.tools.training.layer import Scratch, new_scratch
from morris.tools.training.model import unpacked_model
from morris.tools.training.reach import (
    Chances,
    Ply,
    conversion_play,
    likeliest,
    ply_from,
    sensible_play,
)
from morris.tools.training.search import Guides, evaluate, guides_of

PLACING_ENTRIES, CONVERSION_ENTRIES = 45_000, 30_000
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
    models = [unpacked_model(JUDGEMENT.inputs, *net) for net in read_nets(JUDGEMENT)]
    guides = guides_of(DEFAULT_RULES, models, stage_of)
    scratch = new_scratch(JUDGEMENT.inputs, guides.weights.shape[1])
    keys, reach, placing = np.array([key_of(DEFAULT_RULES.start)]), np.ones(1), []
    for placed in range(2 * PIECES):
        ply = ply_from(solution, keys, reach)
        if placed >= BOOK_PLIES:
            placing += _entries(ply, misjudged(ply, _static_scores(guides, scratch, ply.afters)))
        keys, reach = likeliest(ply.afters, sensible_play(ply), PLACING_BEAM)
    conversions = list(_conversions(solution, keys, reach))
    listed = np.union1d(_best(placing, PLACING_ENTRIES), _best(conversions, CONVERSION_ENTRIES))
    return packed_patch(listed, exact_scores(solution, listed))


def packed_patch(keys: Keys, scores: Scores) -> bytes:
    numbers = np.sort(keys << 8 | scores.astype(np.int64) - LOST)
    differences = np.diff(numbers, prepend=0).astype("<u8")
    return packed_data(differences.view(np.uint8).reshape(-1, NUMBER_BYTES).T.tobytes(), VERSION)


def _conversions(solution: Solution, keys: Keys, reach: Chances) -> Iterator[Candidates]:
    """Yield candidates along long wins, most of which pass through the same few positions."""
    is_long = _is_long(exact_scores(solution, keys))
    keys, reach = likeliest(keys, reach * is_long, CONVERSION_BEAM)
    for _ in range(CONVERSION_PLIES):
        ply = ply_from(solution, keys, reach)
        yield from _entries(ply, quickest(ply))
        chances = conversion_play(ply) * _is_long(ply.scores)
        keys, reach = likeliest(ply.afters, chances, CONVERSION_BEAM)


def _is_long(scores: Scores) -> Chances:
    return np.where((scores != 0) & (abs(scores) < EASY_WIN), 1.0, 0.0)


def _entries(ply: Ply, worth: Chances) -> list[Candidates]:
    """Return the moves as candidates, and each won position too, so that its quickest is known."""
    own_worth = np.maximum.reduceat(worth * (ply.scores > 0), ply.starts[:-1])
    both = (ply.afters, worth), (ply.keys, own_worth)
    return [(keys[values > 0], values[values > 0]) for keys, values in both]


def _best(candidates: list[Candidates], count: int) -> Keys:
    keys, worth = map(np.concatenate, zip(*candidates, strict=True))
    return likeliest(keys, worth, count)[0]


@kernel
def _static_scores(guides: Guides, scratch: Scratch, afters: Keys) -> Keys:
    return np.array([-evaluate(guides, after, scratch) for after in afters])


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
