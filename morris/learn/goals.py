"""What a lesson or a basic puzzle asks. A goal accepts each move that meets it, or says why not."""

from collections.abc import Callable
from typing import NamedTuple

from morris.board import STANDARD_BOARD, PointSet, point_set
from morris.coach.choices import Choice
from morris.rules import DEFAULT_RULES, Move

_DIAGONALS = [point_set((corner, corner + 8, corner + 16)) for corner in (0, 2, 4, 6)]


class Slip(NamedTuple):
    """Why a move misses a goal: the points that its words speak of, and the reply that shows it."""

    code: str
    points: PointSet = 0
    reply: Move | None = None


Goal = Callable[[Choice], Slip | None]


def any_move(choice: Choice) -> Slip | None:
    return None


def two_in_line(choice: Choice) -> Slip | None:
    if choice.threats:
        return None
    if any(line & choice.before.mover for line in STANDARD_BOARD.mills_through[choice.move.target]):
        return Slip("line-blocked")
    return Slip("diagonal" if _on_diagonal(choice) else "apart")


def close_mill(choice: Choice) -> Slip | None:
    if choice.takes:
        return None
    closing = next(iter(DEFAULT_RULES.threats(choice.before, choice.side)), None)
    pair = _partners(Choice(DEFAULT_RULES, choice.before, closing)) if closing else 0
    if pair & choice.source:
        return Slip("left-the-line", pair)
    return Slip("diagonal") if _on_diagonal(choice) == 2 else Slip("no-mill", pair)


def block(choice: Choice) -> Slip | None:
    mills = [one for one in DEFAULT_RULES.legal_moves(choice.after) if one.removed is not None]
    reply = max(mills, key=lambda mill: mill.removed == choice.move.target, default=None)
    return reply and Slip("not-blocked", 1 << reply.target, reply)


def take_threatening(choice: Choice) -> Slip | None:
    slip = block(choice)
    return close_mill(choice) or (slip and slip._replace(code="wrong-piece"))


def open_safely(choice: Choice) -> Slip | None:
    mill = STANDARD_BOARD.in_mills(choice.before.mover)
    return _stopped("shut-out", choice) if mill & choice.source else Slip("not-opened", mill)


def two_threats(choice: Choice) -> Slip | None:
    return _stopped("one-threat", choice) if choice.threats else Slip("no-threat")


def shut_in(choice: Choice) -> Slip | None:
    replies = DEFAULT_RULES.legal_moves(choice.after)
    return Slip("still-free", reply=replies[0]) if replies else None


def _stopped(code: str, choice: Choice) -> Slip | None:
    """Return this slip if a reply stops every mill that the move threatens."""
    for reply in DEFAULT_RULES.legal_moves(choice.after):
        if not DEFAULT_RULES.threats(DEFAULT_RULES.play(choice.after, reply), choice.side):
            return Slip(code, reply=reply)
    return None


def _partners(closing: Choice) -> PointSet:
    """Return the pieces with which a step makes its mill."""
    staying = closing.before.mover ^ closing.source
    pairs = (line & staying for line in STANDARD_BOARD.mills_through[closing.move.target])
    return next(pair for pair in pairs if pair.bit_count() == 2)


def _on_diagonal(choice: Choice) -> int:
    """Count the mover's pieces that only seem to be in line with this one, corner to corner."""
    diagonal = next((points for points in _DIAGONALS if points & choice.target), 0)
    return (diagonal & (choice.before.mover ^ choice.source)).bit_count()
