"""A position's value as one signed byte, for the side to move: the higher, the better.

A draw is 0, a win in 2k + 1 plies is 127 - k, and a loss in 2k plies is k - 127.
"""

from morris.solver.machine import inline

LOST = -127
WON = 127


def score_of(plies: int) -> int:
    """An odd number of plies to the end is a win, and an even one a loss."""
    return WON - plies // 2 if plies % 2 else LOST + plies // 2


def plies_of(score: int) -> int:
    return 2 * (WON - score) + 1 if score > 0 else 2 * (score - LOST)


@inline
def backed_up(score: int) -> int:
    """The score of a move, from that of the position which it leads to."""
    return (score > 0) - score
