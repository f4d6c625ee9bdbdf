"""How far White is ahead, for the review's graph."""

from morris.coach.choices import open_mills, phases, slide_count
from morris.rules import Phase, Position, Rules, Side

RESULT_SHARE = 0.5
"""The result's share of the graph's height. The rest shows the board, even in a settled game."""
SLIDE, OPEN_MILL = 0.12, 0.4
"""The worth of a slide and of an open mill, in pieces."""
FULL_LEAD = 8
"""A lead of this many pieces would fill the board's share."""


def white_lead(rules: Rules, position: Position, expectation: float) -> float:
    """Return White's lead, from -1 to 1, by its expected score and its strength on the board."""
    if ending := rules.defeat(position):
        return 1 if ending.winner is Side.WHITE else -1
    pieces = _strength(rules, position, Side.WHITE) - _strength(rules, position, Side.BLACK)
    on_board = max(-0.95, min(0.95, pieces / FULL_LEAD))
    return RESULT_SHARE * (2 * expectation - 1) + (1 - RESULT_SHARE) * on_board


def _strength(rules: Rules, position: Position, side: Side) -> float:
    strength = position.count(side) + OPEN_MILL * open_mills(rules, position, side).bit_count()
    anyone_flies = Phase.FLYING in phases(rules, position)
    return strength if anyone_flies else strength + SLIDE * slide_count(rules, position, side)
