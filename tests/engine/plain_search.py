"""Short wins by the rules alone, with none of the prover's short cuts."""

from functools import cache

from morris.rules import DEFAULT_RULES


def wins_with(position, move, plies, rules=DEFAULT_RULES):
    after = rules.play(position, move)
    if rules.defeat(after):
        return True
    return plies >= 3 and all(
        wins(rules.play(after, reply), plies - 2, rules) for reply in mills_first(after, rules)
    )


@cache
def wins(position, plies, rules=DEFAULT_RULES):
    return any(wins_with(position, move, plies, rules) for move in mills_first(position, rules))


def mills_first(position, rules):
    return sorted(rules.legal_moves(position), key=lambda move: move.removed is None)
