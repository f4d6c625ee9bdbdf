"""Short wins by the rules alone, with none of the prover's short cuts."""

from functools import cache

from morris.game import defeat
from morris.rules import legal_moves, play


def wins_with(position, move, plies):
    after = play(position, move)
    if defeat(after):
        return True
    return plies >= 3 and all(wins(play(after, reply), plies - 2) for reply in mills_first(after))


@cache
def wins(position, plies):
    return any(wins_with(position, move, plies) for move in mills_first(position))


def mills_first(position):
    return sorted(legal_moves(position), key=lambda move: move.removed is None)
