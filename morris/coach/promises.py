"""Whether a reason for a move still stands once the other side has replied.

`facts.py` and `ideas.py` see what a move does. Many of their sentences also promise something, such
as a mill to close again or a guard that stays, and the coach makes no promise that can be broken.
"""

from collections.abc import Callable, Sequence

from morris.board import PointSet
from morris.coach.choices import Choice, choices_in, open_mills, running_mill, stuck
from morris.coach.facts import Fact
from morris.coach.ideas import Idea
from morris.rules import Move, Phase, Position

_OF_SAFETY = (Idea.GUARDING, "forestalls", "holds-blocks")
_OF_TAKING = ("closes-mill", Idea.RIGHT_PIECE, "breaks-threat")
"""The reasons that stay true even if the piece that moved is taken."""


def stands(choice: Choice, reason: Fact, line: Sequence[Move] = ()) -> bool:
    """Tell whether no reply contradicts a reason, nor the line that is shown after the move."""
    code, points = reason
    if line and line[0].removed == choice.move.target:
        return code in _OF_TAKING
    later = [choice]
    for move in line:
        later.append(Choice(choice.rules, later[-1].after, move))
    if code in _OF_SAFETY:
        return is_safe(choice) and not any(map(_gains, later[1::2]))
    if holds := _LASTING.get(code):
        # The mover may end what was promised, as by closing the mill that it opened.
        undoing = next((each for each in later if not holds(choice, points, each.after)), None)
        is_undone = undoing and (undoing is choice or undoing.side is choice.other)
        return not is_undone and all(holds(choice, points, reply) for reply in choice.replies)
    if code == Idea.DOUBLE_THREAT:
        return is_sure(choice, points)
    if code == Idea.PATIENCE:
        return choice.exits.bit_count() > 1
    return code != Idea.THREE_EACH or not choice.allows


def is_sure(choice: Choice, points: PointSet) -> bool:
    """Tell whether every reply leaves the mover a mill on one of these points."""
    return all(_can_close(choice, points, reply) for reply in choice.replies)


def is_safe(choice: Choice) -> bool:
    """Tell whether no reply wins, closes a mill or makes sure of one."""
    return not any(map(_gains, choices_in(choice.rules, choice.after)))


def _gains(choice: Choice) -> bool:
    return choice.takes or choice.forces_mill or choice.wins


def _can_close(choice: Choice, points: PointSet, position: Position) -> bool:
    return bool(open_mills(choice.rules, position, choice.side) & points)


def _runs(choice: Choice, points: PointSet, position: Position) -> bool:
    return running_mill(choice.rules, position, choice.side) == points


def _are_free(choice: Choice, points: PointSet, position: Position) -> bool:
    free = position.pieces(choice.side) & ~stuck(choice.rules, position, choice.side)
    return points & free == points


def _are_stuck(choice: Choice, points: PointSet, position: Position) -> bool:
    slides = choice.rules.phase(position, choice.other) is Phase.MOVING
    return slides and points & stuck(choice.rules, position, choice.other) == points


_LASTING: dict[str, Callable[[Choice, PointSet, Position], bool]] = {
    "opens-mill": _can_close,
    Idea.SAFE_OPENING: _can_close,
    Idea.RUNNING_MILL: _runs,
    "keeps-free": lambda choice, _, position: _are_free(choice, choice.target, position),
    "frees-piece": _are_free,
    "hems-in": _are_stuck,
}
"""For each reason that promises something, the check that it still holds."""
