"""What is kept of a review: each side's mistakes, with their phases and kinds."""

from collections.abc import Generator, Sequence
from typing import TypedDict

from morris.coach.moments import Moment, find_moments
from morris.coach.review import Review
from morris.coach.verdicts import Annotation, Verdict
from morris.engine.parts import Parts
from morris.game import Game
from morris.rules import Phase, Side


class Mistake(TypedDict):
    """A move that changed the result. `kind` is its moment's, and empty if it has none."""

    ply: int
    side: Side
    phase: Phase
    kind: str


def mistakes_in(
    game: Game, annotations: Sequence[Annotation], moments: Sequence[Moment]
) -> list[Mistake]:
    kinds = {moment.ply: moment.kind for moment in moments}
    return [
        Mistake(ply=ply, side=at.turn, phase=game.rules.phase(at, at.turn), kind=kinds.get(ply, ""))
        for ply, at in enumerate(game.positions[:-1])
        if annotations[ply].verdict is Verdict.MISTAKE
    ]


def find_mistakes(
    game: Game, parts: Parts | None = None
) -> Generator[float | None, None, list[Mistake]]:
    """Review a game for its mistakes alone, yielding the share done now and then."""
    review = Review(game, parts)
    annotations = yield from review.run()
    moments = yield from find_moments(review.analyst, game, annotations)
    return mistakes_in(game, annotations, moments)
