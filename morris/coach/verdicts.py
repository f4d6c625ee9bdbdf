"""Verdicts on moves, and the moves that tell a game's story."""

from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

from morris.coach.hindsight import MoveAnalysis, Posterior, Results, forward_backward
from morris.engine.values import Result
from morris.game import Game
from morris.rules import Move, Reason

MISTAKE_RISK = 0.5
DOUBTFUL_RISK = 0.1
CLEAR_CHANCE = 0.75


class Verdict(StrEnum):
    BEST = "best"
    GOOD = "good"
    DOUBTFUL = "doubtful"
    MISTAKE = "mistake"


class Annotation(NamedTuple):
    """All that the review has to say of one move."""

    analysis: MoveAnalysis
    posterior: Posterior

    @property
    def is_fault(self) -> bool:
        """Whether the move is doubtful or a mistake."""
        return self.posterior.risk >= DOUBTFUL_RISK

    @property
    def is_unclear(self) -> bool:
        """Whether a sound move leaves two results likely.

        To name the likelier would let the result seem to change between two sound moves.
        """
        decisive_chance = abs(2 * self.posterior.expectation - 1)
        return not self.is_fault and 1 - CLEAR_CHANCE < decisive_chance < CLEAR_CHANCE

    @property
    def verdict(self) -> Verdict:
        if self.is_fault:
            return Verdict.MISTAKE if self.posterior.risk >= MISTAKE_RISK else Verdict.DOUBTFUL
        # A shallow search likes many a move that loses.
        is_best = self.analysis.is_first_choice and not self.analysis.is_shallow
        return Verdict.BEST if is_best else Verdict.GOOD

    @property
    def results(self) -> Results:
        """The results before and after the move, as the verdict has them."""
        return self.posterior.if_changed if self.is_fault else self.posterior.if_kept

    @property
    def better(self) -> Move | None:
        """The move to play instead of a fault."""
        other = self.analysis.alternative
        return other.move if other and self.is_fault else None


def annotate(analyses: Sequence[MoveAnalysis]) -> list[Annotation]:
    return list(map(Annotation, analyses, forward_backward(analyses))) if analyses else []


def turning_point(annotations: Sequence[Annotation]) -> int | None:
    """Return the deciding ply: the last mistake, or else the loser's most doubtful move since."""
    mistakes = [ply for ply, each in enumerate(annotations) if each.verdict is Verdict.MISTAKE]
    last = mistakes[-1] if mistakes else None
    if not annotations or (result := annotations[-1].results[1]) is Result.DRAW:
        return last
    losers_plies = range((len(annotations) - (result is Result.LOSS)) % 2, len(annotations), 2)
    if last in losers_plies:
        return last
    doubts = [ply for ply in losers_plies if ply >= (last or 0) and annotations[ply].is_fault]
    return max(doubts, key=lambda ply: annotations[ply].posterior.risk, default=last)


def win_left_unclaimed(game: Game, annotations: Sequence[Annotation]) -> int | None:
    """Return the move that gave up a win, if a draw rule then ended the game within a turn."""
    outcome = game.outcome()
    if not outcome or outcome.winner or outcome.reason is Reason.FULL_BOARD:
        return None
    for ply in reversed(range(len(annotations))[-2:]):
        if annotations[ply].results == (Result.WIN, Result.DRAW):
            return ply
    return None
