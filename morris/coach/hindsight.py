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
from morris.engine.values import Result, Value

Chances = list[float]
"""Weights of a loss, a draw and a win for the side to move."""
Results = tuple[Result, Result]
"""Before a move and after it."""

TRUST = 0.5
"""Neighbouring positions are misjudged alike, so each opinion counts as part of one."""
DOUBT = 0.002
"""The least chance that an opinion leaves for any result."""
SLIP_ODDS = 0.02
"""The odds that a move changes the result, when the search finds it as good as any."""
SLIP_GROWTH = 5.0
"""How fast those odds grow with the expected score that the move gives up."""


class Look(NamedTuple):
    """What the search found in the position before a move."""

    best: Rating
    played: Rating
    exact: Value | None = None
    forced: bool = False
    node_limit: int = 0
    runner_up: Rating | None = None
    """The best other move, sought only when the game has shown up the search's own choice."""

    @property
    def alternative(self) -> Rating | None:
        return self.runner_up or (self.best if self.best.score > self.played.score else None)

    @property
    def proven_result(self) -> Result | None:
        """One drawing move proves no draw, since another may win."""
        value = self.best.value
        if value and value.result is not Result.DRAW:
            return value.result
        return self.exact.result if self.exact else None


class Finding(NamedTuple):
    """What a move did to the result, for the side that made it."""

    risk: float
    """The chance that it changed the result."""
    if_kept: Results
    if_changed: Results
    """The likeliest results in either case."""
    expectation: float
    """The score to expect after it, from 0 to 1."""
    proven: bool


def weigh(looks: Sequence[Look]) -> list[Finding]:
    """A finding for each of these consecutive moves."""
    possible = _possible_results(looks)
    opinions = [look.best.chances for look in looks] + [looks[-1].played.chances[::-1]]
    evidence = [
        [(chances[result + 1] + DOUBT) ** TRUST * (result in results) for result in Result]
        for chances, results in zip(opinions, possible, strict=True)
    ]
    steps = [_steps(look) for look in looks]

    past = [_scaled(evidence[0])]
    for step, seen in zip(steps, evidence[1:], strict=True):
        past.append(_scaled([seen[b] * sum(past[-1][a] * step[a][b] for a in _ALL) for b in _ALL]))

    findings, future = [], evidence[-1]
    for turn in reversed(range(len(looks))):
        step = steps[turn]
        joint = {
            (Result(a - 1), Result(1 - b)): past[turn][a] * step[a][b] * future[b]
            for a in _ALL
            for b in _ALL
        }
        findings.append(_finding(joint, len(possible[turn]) == len(possible[turn + 1]) == 1))
        future = _scaled(
            [evidence[turn][a] * sum(step[a][b] * future[b] for b in _ALL) for a in _ALL]
        )
    return findings[::-1]


_ALL = range(len(Result))


def _scaled(weights: Chances) -> Chances:
    total = sum(weights)
    return [weight / total for weight in weights]


def _steps(look: Look) -> list[Chances]:
    """From each result for the mover, the weight of each result for the other side."""
    given_up = max(0.0, look.best.expectation - look.played.expectation)
    slip = 0.0 if look.forced else SLIP_ODDS * exp(SLIP_GROWTH * (2 * given_up) ** 0.5)
    return [[0, 0, 1], [0, 1, slip], [1, slip, slip * slip / (1 + slip)]]


def _finding(joint: dict[Results, float], proven: bool) -> Finding:
    total = sum(joint.values())
    changes = [(before, after) for before, after in joint if after < before]
    risk = sum(joint[change] for change in changes) / total
    expectation = sum(weight * (after + 1) / 2 for (_, after), weight in joint.items()) / total
    kept = max(((result, result) for result in Result), key=joint.__getitem__)
    return Finding(risk, kept, max(changes, key=joint.__getitem__), expectation, proven)


def _possible_results(looks: Sequence[Look]) -> list[range]:
    """For each position, the results that the proofs leave open to the side to move."""
    least, most = [-1] * (len(looks) + 1), [1] * (len(looks) + 1)
    for turn, look in enumerate(looks):
        if look.best.value:
            least[turn] = max(least[turn], look.best.value.result)
        if look.proven_result is not None:
            least[turn] = most[turn] = look.proven_result
        if look.played.value:
            least[turn + 1] = most[turn + 1] = -look.played.value.result
    turns = range(len(looks))
    for turn in (*reversed(turns), *turns):
        for here, there in ((turn, turn + 1), (turn + 1, turn)):
            least[here] = max(least[here], -most[there])
            if looks[turn].forced:
                most[here] = min(most[here], -least[there])
    return [range(low, high + 1) for low, high in zip(least, most, strict=True)]
