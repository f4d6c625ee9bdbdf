"""The warning before a move that gives away a mill or the game."""

from morris.coach.choices import choices_in
from morris.coach.facts import Fact, faults
from morris.coach.hints import HINT_NODES, annotate_move, before_draw, best_move, draws_by, wins_in
from morris.coach.review import MEDIUM_NODES
from morris.coach.verdicts import Verdict
from morris.engine.analysis import Analyst
from morris.engine.draw_rules import turns_assured
from morris.engine.evaluation import LOGIT
from morris.engine.slices import Sliced
from morris.engine.values import Result
from morris.errors import MorrisError
from morris.game import Game
from morris.rules import Move, Reason

AS_GOOD = LOGIT
"""Scores that are this near don't tell two moves apart."""
_ALLOWS = ("allows-win", "allows-mill")
_DRAWS = {Reason.REPETITION: "repeats", Reason.NO_MILL: "runs-out"}


def warning_for(game: Game, move: Move) -> Sliced[Fact | None]:
    """Return what a legal move gives away, or None. A forced win or the engine's choice passes."""
    try:
        for node_limit in (MEDIUM_NODES, HINT_NODES):
            if not (fact := (yield from _given_away(game, move, node_limit))):
                return None
        return None if move == (yield from best_move(game)) else fact
    except MorrisError:
        # A move never waits for the engine's data. Without it, a trade of mills can't be rated.
        fact = _allowed(game, move)
        return fact if fact and (fact.code == "allows-win" or move.removed is None) else None


def _given_away(game: Game, move: Move, node_limit: int) -> Sliced[Fact | None]:
    """Return what one search finds a move to give away: a mill, the game, or a win by a draw."""
    fact = _allowed(game, move)
    if fact and (
        fact.code == "allows-win" or (yield from _should_deny_mill(game, move, node_limit))
    ):
        return fact
    annotation = yield from annotate_move(game, move, node_limit)
    (before, after), played = annotation.results, annotation.analysis.played
    if reason := draws_by(game, move):
        can_go_on = not all(draws_by(game, other) for other in game.legal_moves())
        throws_away = before is Result.WIN and can_go_on and game.turns_left > 1
        return Fact(_DRAWS[reason]) if throws_away else None
    if annotation.verdict is not Verdict.MISTAKE or after is not Result.LOSS:
        return None
    if not played.value or (plies := played.value.plies) is None:
        return Fact("seems-to-lose")
    if plies <= turns_assured(game):
        return Fact("loses")
    # The no-mill count may start afresh on the way.
    is_in_time = plies <= game.turns_left and before_draw(game, played.line) == played.line
    return Fact("seems-to-lose") if is_in_time else None


def faults_in(game: Game, move: Move) -> list[Fact]:
    """Return what a move allows or misses in a game. One that draws it allows nothing."""
    found = faults(game.rules, game.position, move)
    return [fact for fact in found if fact.code not in _ALLOWS or not draws_by(game, move)]


def _allowed(game: Game, move: Move) -> Fact | None:
    return next((fact for fact in faults_in(game, move) if fact.code in _ALLOWS), None)


def _should_deny_mill(game: Game, move: Move, node_limit: int) -> Sliced[bool]:
    """Tell whether a move that leaves the other side no mill is clearly better than this one."""
    safe = [each.move for each in choices_in(game.rules, game.position) if not each.allows]
    ratings = yield from Analyst(game.rules).rate(game, node_limit, including=move, among=safe)
    best, played = ratings[0], ratings[-1]
    return not wins_in(game, played) and best.score - played.score >= AS_GOOD
