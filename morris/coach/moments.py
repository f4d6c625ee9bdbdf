"""The moments of a game that a person can learn from.

A moment is a slip that shows on the board, with a move that avoids it and that the search finds
clearly better. A mistake is one too, even if the board shows nothing.
"""

from collections.abc import Container, Sequence
from typing import NamedTuple

from morris.coach.choices import Choice, choices_in
from morris.coach.facts import WINS, Fact, faults
from morris.coach.hints import draws_by
from morris.coach.lead import white_lead
from morris.coach.reasons import rank, reasons
from morris.coach.review import MEDIUM_NODES
from morris.coach.slips import Kind, Slip, slip_between
from morris.coach.tips import tip_for
from morris.coach.verdicts import Annotation, Verdict, turning_point
from morris.engine.analysis import Analyst, Rating
from morris.engine.evaluation import LOGIT, WIN_THRESHOLD
from morris.engine.slices import Sliced
from morris.engine.values import Result
from morris.game import Game
from morris.rules import Move, Position, Rules, Side

MOST_A_SIDE = 3
SEARCHES_A_SIDE = 8
SEARCH_NODES = MEDIUM_NODES // 2
ATTEMPT_NODES = MEDIUM_NODES * 2
CONTENDERS = 3

PLAIN_MARGIN = LOGIT // 2
SUBTLE_MARGIN = LOGIT
"""By how much the better move must beat the played one, for a plain slip and for any other."""
SOUND = 0.1
"""A move that gives up no more of the expected score than this is as sound as the best."""
REPEAT = 0.5
"""The factor on a moment's weight for each one of its kind that is already chosen."""
DECIDED, APART = 0.5, 6
"""In a decided game, the factor on a moment's weight, and the fewest plies to any other."""
GIVES_UP = {Result.WIN: "gives-up-win", Result.DRAW: "gives-up-draw"}
"""The kind of a moment that has no slip, by the result before it."""


class Moment(NamedTuple):
    ply: int
    kind: str
    slip: Slip | None
    better: Rating
    weight: float = 0
    """How much there is to learn from it."""


class Praise(NamedTuple):
    """A move that was well played, and why."""

    ply: int
    reason: Fact


def find_moments(
    analyst: Analyst, game: Game, annotations: Sequence[Annotation]
) -> Sliced[list[Moment]]:
    """Search for a moment at every mistake and at the turning point, and for a few others."""
    found, decisive = [], turning_point(annotations)
    for side in Side:
        searches, wanted = SEARCHES_A_SIDE, 2 * MOST_A_SIDE
        for ply in _suspects(game, annotations, side):
            annotation, move = annotations[ply], game.moves[ply]
            matters = ply == decisive or annotation.verdict is Verdict.MISTAKE
            if not (matters or (searches > 0 and wanted > 0)) or draws_by(game.after(ply), move):
                continue
            better, played = annotation.analysis.alternative, annotation.analysis.played
            moment = None
            if better and not annotation.analysis.is_shallow:
                moment = _moment(game, ply, annotation, [better, played])
            if not moment:
                searches -= 1
                position = game.positions[ply]
                ratings = yield from analyst.rate(position, SEARCH_NODES, CONTENDERS, move)
                moment = _moment(game, ply, annotation, ratings)
            if not moment and matters and better:
                kind = GIVES_UP[annotation.results[0]]
                moment = Moment(ply, kind, None, better, _cost(better, played))
            if moment:
                found.append(moment)
                wanted -= 1
            yield
    return found


def most_telling(
    game: Game, annotations: Sequence[Annotation], found: Sequence[Moment]
) -> list[Moment]:
    """Choose up to three moments a side, and return them in the order of the game."""
    chosen, decisive = [], turning_point(annotations)
    for side in Side:
        own = [moment for moment in found if game.positions[moment.ply].turn is side]
        mistakes = [each.ply for each in own if annotations[each.ply].verdict is Verdict.MISTAKE]
        worst = max(mistakes, key=lambda ply: drop(game, annotations, ply), default=None)
        chosen += _varied(own, annotations, (worst, decisive))
    return sorted(chosen, key=lambda moment: moment.ply)


def drop(game: Game, annotations: Sequence[Annotation], ply: int) -> float:
    """Return how far a move lowers its side's lead in the review's graph."""
    first = (annotations[0].results[0] + 1) / 2
    before = 1 - annotations[ply - 1].posterior.expectation if ply else first
    scores = before, annotations[ply].posterior.expectation
    is_white = game.positions[ply].turn is Side.WHITE
    high, low = (
        white_lead(game.rules, position, score if is_white else 1 - score)
        for position, score in zip(game.positions[ply : ply + 2], scores, strict=True)
    )
    return high - low if is_white else low - high


def worth(rating: Rating) -> float:
    """Return a move's score, rescaled so that a proven end lies just beyond any opinion."""
    value = rating.value
    if value and value.result and value.plies is not None:
        return value.result * LOGIT * (25 + 40 / (value.plies + 2))
    return max(-25 * LOGIT, min(25 * LOGIT, rating.score))


def _cost(better: Rating, played: Rating) -> float:
    """Return how much worse a move is than the better one, weighted most in a close game."""
    high, low = (each / (abs(each) + 2 * WIN_THRESHOLD) for each in map(worth, (better, played)))
    return high - low


def _suspects(game: Game, annotations: Sequence[Annotation], side: Side) -> list[int]:
    """Return the plies at which a side may have slipped, the likeliest first."""
    promise = {}
    for ply, annotation in enumerate(annotations):
        position, (best, played, *_) = game.positions[ply], annotation.analysis
        if position.turn is not side or annotation.verdict is Verdict.BEST:
            continue
        is_plain = bool(faults(game.rules, position, played.move))
        if is_plain or annotation.results[1] is not Result.WIN:
            promise[ply] = _cost(best, played) + 0.3 * is_plain + 0.3 * annotation.is_fault
    return sorted(promise, key=promise.__getitem__, reverse=True)


def _moment(game: Game, ply: int, annotation: Annotation, ratings: list[Rating]) -> Moment | None:
    """Return the plainest slip that a better move avoids. The last rating is the played move's."""
    *contenders, played = ratings
    so_far, position = game.after(ply), game.positions[ply]
    slipped, found = Choice(game.rules, position, played.move), []
    # Fine points are spared a side that stays winning, and a sound move that the guide advised.
    minds_fine_points = annotation.results[1] < Result.WIN and (
        annotation.is_fault or tip_for(so_far).move != played.move
    )
    for better in contenders:
        margin = worth(better) - worth(played)
        if margin < PLAIN_MARGIN or contenders[0].expectation - better.expectation > SOUND:
            continue
        slip = slip_between(slipped, Choice(game.rules, position, better.move))
        if not slip or draws_by(so_far, better.move):
            continue
        if slip.kind.is_plain or (margin >= SUBTLE_MARGIN and minds_fine_points):
            weight = _cost(better, played) + 0.5 * slip.kind.is_plain + 0.3 * annotation.is_fault
            found.append(Moment(ply, slip.kind, slip, better, weight))
    return min(found, key=lambda moment: Kind(moment.kind).rank, default=None)


def _varied(
    moments: list[Moment], annotations: Sequence[Annotation], first: Container[int | None]
) -> list[Moment]:
    """Choose the moments at the `first` plies, and then the weightiest of varied kinds."""
    chosen = [moment for moment in moments if moment.ply in first]

    def is_decided(moment: Moment) -> bool:
        before, after = annotations[moment.ply].results
        return before is after is not Result.DRAW

    def is_fresh(moment: Moment, other: Moment) -> bool:
        distance, fact = abs(moment.ply - other.ply), moment.slip and moment.slip.fact
        if is_decided(moment):
            return distance >= APART
        return distance > 2 or fact != (other.slip and other.slip.fact)

    def weight(moment: Moment) -> float:
        repeats = sum(each.kind == moment.kind for each in chosen)
        return moment.weight * REPEAT**repeats * DECIDED ** is_decided(moment)

    while len(chosen) < MOST_A_SIDE and (
        fresh := [each for each in moments if all(is_fresh(each, one) for one in chosen)]
    ):
        chosen.append(max(fresh, key=weight))
    return chosen


def find_praise(game: Game, annotations: Sequence[Annotation], side: Side) -> Sliced[Praise | None]:
    """Return a side's sound move with the most telling reason, ranking the winning move last."""
    found = []
    for ply, annotation in enumerate(annotations):
        position, (best, played, *_) = game.positions[ply], annotation.analysis
        is_sound = not annotation.is_fault and worth(best) - worth(played) < PLAIN_MARGIN
        if position.turn is side and is_sound and not annotation.analysis.forced:
            draws = draws_by(game.after(ply), played.move)
            if not draws and not faults(game.rules, position, played.move):
                told = reasons(game.rules, position, *played.line)
                found += [Praise(ply, each) for each in told[:1]]
            yield
    subtle = [each for each in found if each.reason.code not in WINS.values()]
    return min(subtle or found, key=lambda each: rank(each.reason), default=None)


def pose(rules: Rules, position: Position, played: Move, kind: str) -> Sliced[Moment | None]:
    """Rebuild a moment from its position, move and kind, with the best move that avoids it."""
    slipped, slips = Choice(rules, position, played), dict[Move, Slip | None]()
    for choice in choices_in(rules, position):
        if kind in GIVES_UP.values() and choice.move != played:
            slips[choice.move] = None
        elif kind in list(Kind) and (slip := slip_between(slipped, choice, Kind(kind))):
            slips[choice.move] = slip
        yield
    if not slips:
        return None
    better, *_ = yield from Analyst(rules).rate(position, ATTEMPT_NODES, among=list(slips))
    return Moment(0, kind, slips[better.move], better)


class Attempt(NamedTuple):
    rating: Rating
    solves: bool
    slip: Slip | None
    """What a failed move got wrong, if the board shows it."""


def attempt(
    rules: Rules, position: Position, kind: Kind, played: Move, better: Move, tried: Move
) -> Sliced[Attempt]:
    """Judge a move that is tried at a moment. A sound move solves it by avoiding the slip.

    Unless the slip is a plain one, it may also save the result in another way.
    """
    moves = list(dict.fromkeys((better, played, tried)))
    ratings = yield from Analyst(rules).rate(position, ATTEMPT_NODES, len(moves), among=moves)
    by_move = {rating.move: rating for rating in ratings}
    old, answer, new = (by_move[move] for move in (played, better, tried))
    slipped, right, choice = (Choice(rules, position, move) for move in (played, better, tried))
    is_sound = answer.expectation - new.expectation <= 2 * SOUND
    if tried in (played, better):
        solves = tried == better
    elif slip_between(slipped, choice, kind):
        solves = is_sound and worth(new) > min(worth(old), worth(answer) - PLAIN_MARGIN)
    elif kind.is_plain:
        solves = worth(new) >= worth(answer) and not slip_between(choice, right, kind)
    else:
        saves_result = is_sound and new.expectation - old.expectation > 2 * SOUND
        solves = saves_result or worth(new) >= worth(answer)
    return Attempt(new, solves, None if solves else slip_between(choice, right))
