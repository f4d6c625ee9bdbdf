"""Converting nine pieces against eight: a long manoeuvre, in which the usual nets go in circles.

Against the longest defence most such games pass through the same few positions, which quick games
seldom reach. So these games are led by the tables.
"""

import numpy as np

from morris.tools.solver.keys import Keys, children_of, kernel_rules
from morris.tools.solver.solution import Solution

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
        firsts, afters = children_of(kernel_rules(solution.rules), keys)
        game_of = np.repeat(np.arange(len(keys)), np.diff(firsts))
        is_quiet = np.bitwise_count(afters) == np.bitwise_count(keys)[game_of]
        slides, game_of = afters[is_quiet], game_of[is_quiet]
        met[side].append(slides)
        scores = solution.scores(slides)
        order = np.lexsort((scores - noise * rng.gumbel(size=len(slides)), game_of))
        chosen = order[np.unique(game_of, return_index=True)[1]]
        # Drop a game whose choice only draws: a removal decided it.
        keys = slides[chosen[scores[chosen] != 0]]
    return [np.concatenate(parts) for parts in met]
