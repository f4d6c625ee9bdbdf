"""The chance that a game reaches each position, carried forward a ply at a time."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from morris.tools.solver.games import PIECE_WORTH
from morris.tools.solver.geometry import IMAGES, in_mills, mapped, mobility_lead
from morris.tools.solver.keys import KernelRules, Keys, children_of, kernel_rules, pieces
from morris.tools.solver.machine import count_bits, inline, kernel
from morris.tools.solver.solution import Scores, Solution

Chances = NDArray[np.float64]

FALLIBILITY = 0.25
"""The chance that a sensible player's move has no regard to the solution."""
TEMPERATURE = 0.75
"""How widely a sensible player's choice strays, in slides."""
ATTACKER_TEMPERATURE, DEFENDER_TEMPERATURE = 1.0, 0.4
"""How widely each side's choice strays in a long win, in moves to the end."""


class Ply(NamedTuple):
    """Positions, and all the moves from them. Those of position `n` begin at `starts[n]`."""

    keys: Keys
    reach: Chances
    starts: Keys
    afters: Keys
    scores: Scores
    """Each move's score: that of the position after it, with the sign changed."""


def ply_from(solution: Solution, keys: Keys, reach: Chances) -> Ply:
    """List and score every move from those of these positions that have any."""
    starts, afters = children_of(kernel_rules(solution.rules), keys)
    afters, goes_on = _least_keys(afters), np.diff(starts) > 0
    distinct, places = np.unique(afters, return_inverse=True)
    scores = -solution.scores(distinct)[places]
    return Ply(keys[goes_on], reach[goes_on], np.unique(starts), afters, scores)


def likeliest(keys: Keys, chances: Chances, count: int) -> tuple[Keys, Chances]:
    """Sum the chances of equal keys, and return the `count` likeliest keys with their sums."""
    distinct, places = np.unique(keys, return_inverse=True)
    sums = np.bincount(places, chances).astype(np.float64)
    order = np.argsort(-sums, kind="stable")[: min(count, np.count_nonzero(sums))]
    return distinct[order], sums[order]


@kernel
def sensible_play(rules: KernelRules, ply: Ply) -> Chances:
    """Return each move's chance, with players like those of `morris.tools.solver.games`."""
    chances = np.empty(len(ply.afters))
    for number, key in enumerate(ply.keys):
        own = slice(ply.starts[number], ply.starts[number + 1])
        appeals = np.array([_appeal(rules, key, after) for after in ply.afters[own]])
        liked = np.exp(appeals / TEMPERATURE)
        best = ply.scores[own].max()
        sound = liked * (ply.scores[own] >= (best - 3 if best < 0 else best))
        mixed = FALLIBILITY * liked / liked.sum() + (1 - FALLIBILITY) * sound / sound.sum()
        chances[own] = ply.reach[number] * mixed
    return chances


@kernel
def conversion_play(ply: Ply) -> Chances:
    """Return each move's chance, where the winner wanders and the loser holds out longest."""
    chances = np.empty(len(ply.afters))
    for number in range(len(ply.keys)):
        own = slice(ply.starts[number], ply.starts[number + 1])
        scores = ply.scores[own].astype(np.float64)
        is_won = scores.max() > 0
        temperature = ATTACKER_TEMPERATURE if is_won else DEFENDER_TEMPERATURE
        liked = np.exp((scores - scores.max()) / temperature)
        chances[own] = ply.reach[number] * liked / liked.sum()
    return chances


@kernel
def _least_keys(keys: Keys) -> Keys:
    found = np.empty_like(keys)
    for place, key in enumerate(keys):
        (mover, other), least = pieces(key), 1 << 48
        for image in IMAGES:
            least = min(least, mapped(image, mover) | mapped(image, other) << 24)
        found[place] = key >> 48 << 48 | least
    return found


@inline
def _appeal(rules: KernelRules, key: int, after: int) -> int:
    """Score a move at first sight: a piece won, a mill that a placement can close, and room."""
    mover, closing = pieces(after)[0], 0
    for point in range(24):
        closing |= (
            in_mills(mover | 1 << point, rules.diagonals) & 1 << point & ~(mover | after >> 24)
        )
    taken = count_bits(pieces(key)[1]) - count_bits(mover)
    return PIECE_WORTH * (taken - (closing != 0)) + mobility_lead(after)
