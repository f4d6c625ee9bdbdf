"""Converting nine pieces against eight: a long manoeuvre, in which the usual nets go in circles.

Against the longest defence most such games pass through the same few positions, which quick games
seldom reach. So these games are led by the tables.
"""

import numpy as np
from numpy.typing import NDArray

from morris.tools.solver.keys import MOST_MOVES, KernelRules, Keys, kernel_rules, successors
from morris.tools.solver.machine import count_bits, kernel
from morris.tools.solver.solution import Scores, Solution

MOST_SLIDES = 64
LONGEST_GAME = 60
"""The most moves of each side."""
ATTACKER_NOISE, DEFENDER_NOISE = 1.5, 0.4
"""By about how many moves each side misjudges the distance."""


def conversion_positions(solution: Solution, starts: Keys, games: int, seed: int) -> list[Keys]:
    """Play from won `starts`, and return the positions one slide away, the attacker's first."""
    rng = np.random.default_rng(seed)
    keys = rng.choice(starts[solution.scores(starts) > 0], games)
    met: list[list[Keys]] = [[], []]
    for side, noise in [(1, ATTACKER_NOISE), (0, DEFENDER_NOISE)] * LONGEST_GAME:
        slides, ends = _slides(kernel_rules(solution.rules), keys)
        met[side].append(slides)
        keys = slides[_chosen(solution.scores(slides), noise * rng.gumbel(size=len(slides)), ends)]
    return [np.concatenate(parts) for parts in met]


@kernel
def _slides(rules: KernelRules, keys: Keys) -> tuple[Keys, Keys]:
    """Return the positions after each game's quiet moves, and where each game's share ends."""
    slides, ends = np.empty(MOST_SLIDES * len(keys), np.int64), np.empty_like(keys)
    found, count = np.empty(MOST_MOVES, np.int64), 0
    for game, key in enumerate(keys):
        for after in found[: successors(rules, key, found)]:
            if count_bits(after) == count_bits(key):
                slides[count] = after
                count += 1
        ends[game] = count
    return slides[:count].copy(), ends


@kernel
def _chosen(scores: Scores, noise: NDArray[np.float64], ends: Keys) -> Keys:
    """Choose each game's next slide. Drop a game whose choice only draws: a removal decided it."""
    chosen, start = [], 0
    for end in ends:
        if end > start:
            best = start + np.argmax(noise[start:end] - scores[start:end])
            if scores[best]:
                chosen.append(best)
        start = end
    return np.array(chosen, np.int64)
