"""An analysis and a review as plain values, for scripts and for the commands that print them."""

from typing import NamedTuple

from morris.coach.moments import find_moments, most_telling
from morris.coach.review import Review
from morris.coach.verdicts import Annotation, Verdict, turning_point, win_left_unclaimed
from morris.engine.every_move import NODE_LIMIT, MoveValuer
from morris.engine.slices import finished
from morris.errors import check_type
from morris.game import Game
from morris.rules import Move, Position


class AnalysedMove(NamedTuple):
    move: Move
    value: str
    """`win`, `draw` or `loss`, for the side that makes the move."""
    proven: bool
    plies: int | None
    """The plies to the end under best play, where they are known."""
    line: tuple[Move, ...]
    """The expected play, beginning with the move."""


class Analysis(NamedTuple):
    position: Position
    moves: list[AnalysedMove]
    """Every legal move, the best first."""


class ReviewedMove(NamedTuple):
    move: Move
    verdict: Verdict
    better: Move | None
    proven: bool
    before: str
    """`win`, `draw` or `loss`, for the side that makes the move. So is `after`."""
    after: str


class ReviewMoment(NamedTuple):
    """A move to learn from. Turns count from 1."""

    turn: int
    kind: str
    better: Move


class GameReview(NamedTuple):
    moves: list[ReviewedMove]
    moments: list[ReviewMoment]
    turning_point: int | None
    """The turn that decided the game."""
    unclaimed_win: int | None
    """The turn at which a win ended in a draw."""


def analyse(game: Game, node_limit: int = NODE_LIMIT) -> Analysis:
    """Value every legal move of the game's last position, heeding the game's draw rules."""
    check_type(game, Game, "a Game")
    check_type(node_limit, int, "a whole number of positions to search")
    moves = [
        AnalysedMove(rating.move, result.name.lower(), proven, plies, rating.line)
        for rating, result, proven, plies, *_ in finished(MoveValuer(game).run(node_limit)).values
    ]
    return Analysis(game.position, moves)


def review(game: Game) -> GameReview:
    """Give a verdict on each move, and up to three moments a side to learn from."""
    check_type(game, Game, "a Game")
    search = Review(game)
    annotations = finished(search.run())
    found = finished(find_moments(search.analyst, game, annotations))
    moments = [
        ReviewMoment(moment.ply + 1, str(moment.kind), moment.better.move)
        for moment in most_telling(game, annotations, found)
    ]
    plies = turning_point(annotations), win_left_unclaimed(game, annotations)
    turns = (None if ply is None else ply + 1 for ply in plies)
    return GameReview(list(map(_reviewed, annotations)), moments, *turns)


def _reviewed(annotation: Annotation) -> ReviewedMove:
    move, proven = annotation.analysis.played.move, annotation.posterior.proven
    before, after = (result.name.lower() for result in annotation.results)
    return ReviewedMove(move, annotation.verdict, annotation.better, proven, before, after)
