"""What a whole game says about each of its moves.

Under best play every position is a loss, a draw or a win, and a move can keep that result or
worsen it, never improve it. So what is learned of one position bears on all the others. Proofs
spread as bounds. The search's opinions are weighed as a hidden Markov chain whose states are the
three results, which gives each move its chance of having changed the result.
"""

from collections.abc import Sequence
from math import exp
from typing import NamedTuple

from morris.engine.analysis import Rating
from morris.engine.evaluation import WIN_THRESHOLD, chances
from morris.engine.levels import TOP_NODES
from morris.engine.values import Result, Value

Chances = list[float]
"""Weights of a loss, a draw and a win for the side to move."""
Results = tuple[Result, Result]
"""The mover's result before a move and after it."""

SHALLOW_NODES = TOP_NODES // 40
"""The node limit of each move's first search."""
STATIC_WEIGHT = 0.25
"""The static score's share in the opinion of a move. It errs in other positions than the search."""
THRESHOLD, BLENDED_THRESHOLD = 425, 360
"""The score at which a win is as likely as not. A search that blends scores long wins low."""
CLEAR = 3 * WIN_THRESHOLD
"""A score above this is treated as equal to it."""
TRUST, TRUST_GROWTH = 0.24, 0.2
"""The errors in neighbouring positions are correlated, so evidence is raised to the first power.
That grows with the nodes searched, raised to the second."""
DOUBT = 0.001
"""The least chance that an opinion leaves for any result."""
TABLE_DOUBT = 1e-4
"""The evidence against a win or a loss that only the draw rules leave unproven."""
SLIP_ODDS = 0.06
"""The odds that a move changes the result, when the search finds it as good as any."""
SLIP_GROWTH = 3.7
"""How fast those odds grow with the expected score that the move gives up."""


class MoveAnalysis(NamedTuple):
    """What the search found in the position before a move."""

    best: Rating
    played: Rating
    exact: Value | None = None
    """The position's value, where it is proven."""
    forced: bool = False
    node_limit: int = 0
    runner_up: Rating | None = None
    """The best other move, sought only where the search's own choice proved wrong."""
    static: int | None = None
    """The played move's static score."""
    is_blended: bool = False
    """Whether the search blended static scores into its own."""

    @property
    def is_shallow(self) -> bool:
        return self.node_limit <= SHALLOW_NODES

    @property
    def is_first_choice(self) -> bool:
        """Whether the search found nothing better than the move that was played."""
        return self.played.score >= self.best.score

    @property
    def alternative(self) -> Rating | None:
        return self.runner_up or (None if self.is_first_choice else self.best)

    @property
    def proven_result(self) -> Result | None:
        """The proven result, or None. A drawing move is no proof, since another may win."""
        if self.best.value and self.best.value.result is Result.WIN:
            return Result.WIN
        return self.exact.result if self.exact else None


class Posterior(NamedTuple):
    """What a move did to the result, for the side that made it, given the whole game."""

    risk: float
    """The chance that it changed the result."""
    if_kept: Results
    if_changed: Results
    """The likeliest results if the move kept the result, and if it changed it."""
    expectation: float
    """The score to expect after it, from 0 to 1."""
    proven: bool


def forward_backward(analyses: Sequence[MoveAnalysis]) -> list[Posterior]:
    """Return what each of these consecutive moves did to the result, given them all."""
    possible = _possible_results(analyses)
    # A position is searched twice: for its best move, and as part of the move that led to it.
    own = [_opinion(each.best, each.is_blended) for each in analyses]
    played = [_opinion(each.played, each.is_blended, each.static) for each in analyses]
    trusts = [TRUST * max(1, each.node_limit / SHALLOW_NODES) ** TRUST_GROWTH for each in analyses]
    before = list(map(_evidence, own, trusts))
    led_to = [each[::-1] for each in map(_evidence, played, trusts)]
    evidence = [
        [one[result + 1] * other[result + 1] * (result in results) for result in Result]
        for one, other, results in zip(
            [*before, led_to[-1]], [before[0], *led_to], possible, strict=True
        )
    ]
    steps = list(map(_transitions, analyses, own, played))

    past = [_scaled(evidence[0])]
    for step, seen in zip(steps, evidence[1:], strict=True):
        past.append(_scaled([seen[b] * sum(past[-1][a] * step[a][b] for a in _ALL) for b in _ALL]))

    posteriors, future = [], evidence[-1]
    for ply in reversed(range(len(analyses))):
        step = steps[ply]
        joint = {
            (Result(a - 1), Result(1 - b)): past[ply][a] * step[a][b] * future[b]
            for a in _ALL
            for b in _ALL
        }
        posteriors.append(_posterior(joint, len(possible[ply]) == len(possible[ply + 1]) == 1))
        future = _scaled(
            [evidence[ply][a] * sum(step[a][b] * future[b] for b in _ALL) for a in _ALL]
        )
    return posteriors[::-1]


_ALL = range(len(Result))


def _scaled(weights: Chances) -> Chances:
    total = sum(weights)
    return [weight / total for weight in weights]


def _opinion(rating: Rating, is_blended: bool, static: int | None = None) -> Chances:
    if rating.claim:
        return list(rating.chances)
    score: float = max(-CLEAR, min(CLEAR, rating.score))
    if static is not None:
        score += STATIC_WEIGHT * (max(-CLEAR, min(CLEAR, static)) - score)
    threshold = BLENDED_THRESHOLD if is_blended else THRESHOLD
    return list(chances(round(score * WIN_THRESHOLD / threshold)))


def _evidence(opinion: Chances, trust: float) -> Chances:
    if 1 in opinion[::2]:
        return [chance + TABLE_DOUBT for chance in opinion]
    return [(chance + DOUBT) ** trust for chance in opinion]


def _transitions(analysis: MoveAnalysis, best: Chances, played: Chances) -> list[Chances]:
    """Return the transition weights from each result for the mover to each for the other side."""
    given_up = max(0.0, _expectation(best) - _expectation(played))
    slip = 0.0 if analysis.forced else SLIP_ODDS * exp(SLIP_GROWTH * (2 * given_up) ** 0.5)
    return [[0, 0, 1], [0, 1, slip], [1, slip, slip * slip / (1 + slip)]]


def _expectation(opinion: Chances) -> float:
    _, draw, win = opinion
    return win + draw / 2


def _posterior(joint: dict[Results, float], proven: bool) -> Posterior:
    total = sum(joint.values())
    changes = [(before, after) for before, after in joint if after < before]
    risk = sum(joint[change] for change in changes) / total
    expectation = sum(weight * (after + 1) / 2 for (_, after), weight in joint.items()) / total
    kept = max(((result, result) for result in Result), key=joint.__getitem__)
    return Posterior(risk, kept, max(changes, key=joint.__getitem__), expectation, proven)


def _possible_results(analyses: Sequence[MoveAnalysis]) -> list[range]:
    """Return, for each position, the results that the proofs leave open to the side to move."""
    least, most = [-1] * (len(analyses) + 1), [1] * (len(analyses) + 1)
    for ply, analysis in enumerate(analyses):
        if analysis.best.value:
            least[ply] = max(least[ply], analysis.best.value.result)
        if analysis.proven_result is not None:
            least[ply] = most[ply] = analysis.proven_result
        if analysis.played.value:
            least[ply + 1] = most[ply + 1] = -analysis.played.value.result
    plies = range(len(analyses))
    for ply in (*reversed(plies), *plies):
        for here, there in ((ply, ply + 1), (ply + 1, ply)):
            least[here] = max(least[here], -most[there])
            if analyses[ply].forced:
                most[here] = min(most[here], -least[there])
    return [range(low, high + 1) for low, high in zip(least, most, strict=True)]
