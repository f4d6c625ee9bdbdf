"""Verdicts on moves, and the moves that tell a game's story."""

from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

from morris.coach.hindsight import Finding, Look, Results, weigh
from morris.engine.values import Result
from morris.game import Game
from morris.rules import Move

MISTAKE_RISK = 0.6
DOUBTFUL_RISK = 0.1


class Verdict(StrEnum):
    BEST = "best"
    GOOD = "good"
    DOUBTFUL = "doubtful"
    MISTAKE = "mistake"


class Remark(NamedTuple):
    """All that the review has to say of one move."""

    look: Look
    finding: Finding

    @property
    def is_fault(self) -> bool:
        """Whether the move is doubtful or a mistake."""
        return self.finding.risk >= DOUBTFUL_RISK

    @property
    def verdict(self) -> Verdict:
        if self.is_fault:
            return Verdict.MISTAKE if self.finding.risk >= MISTAKE_RISK else Verdict.DOUBTFUL
        return Verdict.BEST if self.look.played.score >= self.look.best.score else Verdict.GOOD

    @property
    def results(self) -> Results:
        """The results before and after the move, as the verdict has them."""
        return self.finding.if_changed if self.is_fault else self.finding.if_kept

    @property
    def better(self) -> Move | None:
        """The move to play instead of a fault."""
        other = self.look.alternative
        return other.move if other and self.is_fault else None


def remarks_on(looks: Sequence[Look]) -> list[Remark]:
    return list(map(Remark, looks, weigh(looks))) if looks else []


def turning_point(remarks: Sequence[Remark]) -> int | None:
    """The move that decided the game: the last mistake, or the doubtful one that stands for it."""
    mistakes = [turn for turn, remark in enumerate(remarks) if remark.verdict is Verdict.MISTAKE]
    last = mistakes[-1] if mistakes else None
    loser = _loser(remarks)
    if loser is None or (last is not None and last % 2 == loser):
        return last
    since = range(0 if last is None else last, len(remarks))
    doubts = [turn for turn in since if turn % 2 == loser and remarks[turn].is_fault]
    return max(doubts, key=lambda turn: remarks[turn].finding.risk, default=last)


def win_left_unclaimed(game: Game, remarks: Sequence[Remark]) -> int | None:
    """In a game drawn by repetition or the turn limit, the last move of a side that was winning.

    It is no mistake in the verdicts' sense, since they know neither rule.
    """
    outcome = game.outcome()
    if not outcome or outcome.winner:
        return None
    for turn in reversed(range(len(remarks))[-2:]):
        if remarks[turn].results == (Result.WIN, Result.WIN):
            return turn
    return None


def _loser(remarks: Sequence[Remark]) -> int | None:
    """The parity of the turns of the side that stands lost at the end."""
    if not remarks or (result := remarks[-1].results[1]) is Result.DRAW:
        return None
    return (len(remarks) - (result is Result.LOSS)) % 2
