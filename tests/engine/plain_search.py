"""Short wins by the rules alone, with none of the prover's short cuts."""

from functools import cache

from morris.rules import DEFAULT_RULES, Side


def wins_with(position, move, plies, rules=DEFAULT_RULES):
    after = rules.play(position, move)
    if rules.defeat(after):
        return True
    replies = mills_first(after, rules) if plies >= 3 else []
    return bool(replies) and all(
        wins(rules.play(after, each), plies - 2, rules) for each in replies
    )


def wins(position, plies, rules=DEFAULT_RULES):
    return _wins(position, plies, rules, tuple(map(position.barred, Side)))


@cache
def _wins(position, plies, rules, _bars):
    return any(wins_with(position, move, plies, rules) for move in mills_first(position, rules))


def mills_first(position, rules):
    return sorted(rules.legal_moves(position), key=lambda move: move.removed is None)
