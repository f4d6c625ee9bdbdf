"""What a static score means, and the evaluation that needs no data: material and mobility."""

from collections.abc import Callable
from math import exp

from morris.board import Board
from morris.engine.packed import Key, counts, lead, pieces
from morris.rules import FEWEST_PIECES

LOGIT = 100
"""The points of score to one unit of log odds."""
WIN_THRESHOLD = 400
"""The score at which a win is as likely as not."""

PIECE, SLIDE = 6 * LOGIT, LOGIT // 3
PIECE_WITHOUT_FLYING = 3 * LOGIT

Evaluate = Callable[[Key], int]


def chances(score: int) -> tuple[float, float, float]:
    """Return the chances of a loss, a draw and a win under best play, given a score."""
    score = max(-30 * LOGIT, min(30 * LOGIT, score))
    win, loss = (1 / (1 + exp((WIN_THRESHOLD - signed) / LOGIT)) for signed in (score, -score))
    return loss, 1 - win - loss, win


class Evaluator:
    """Static scores, for the side to move. This one counts pieces and slides."""

    def __init__(self, board: Board) -> None:
        self.board = board

    def for_counts(self, key: Key) -> Evaluate:
        """Return a function that scores any position with this one's counts of pieces."""
        material = PIECE * lead(key)
        return lambda each: material + SLIDE * self._mobility(each)

    def for_root(self, key: Key) -> "Evaluator":
        """Return the evaluator to use for a search from this position."""
        return self

    def static_weight(self, root: Key) -> int:
        """Return how much of a node's static score to blend into its searched one, out of 256."""
        return 0

    def trim(self) -> None:
        """Keep any caches within a phone's memory, at no change to any score."""

    def _mobility(self, key: Key) -> int:
        (mover, other), slides = pieces(key), self.board.slides
        return slides(mover, ~(mover | other)) - slides(other, ~(mover | other))


class NoFlyingEvaluator(Evaluator):
    """Adapts nets that were trained with flying to a game without it.

    Without it a piece counts for more, and once a side is down to four, the nets are not used.
    """

    def __init__(self, with_flying: Evaluator) -> None:
        super().__init__(with_flying.board)
        self._with_flying = with_flying

    def for_counts(self, key: Key) -> Evaluate:
        in_hand, mover, other = counts(key)
        if not in_hand and min(mover, other) <= FEWEST_PIECES + 1:
            return super().for_counts(key)
        evaluate, bonus = self._with_flying.for_counts(key), PIECE_WITHOUT_FLYING * lead(key)
        return lambda each: evaluate(each) + bonus

    def static_weight(self, root: Key) -> int:
        return self._with_flying.static_weight(root)

    def trim(self) -> None:
        self._with_flying.trim()
