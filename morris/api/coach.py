"""Hints, warnings and review for the page."""

from collections.abc import Iterable, Sequence

from morris.api import Answer, Handler, Request, Slices, field, read_game
from morris.coach import hints, moments
from morris.coach.facts import Fact
from morris.coach.ideas import course_applies
from morris.coach.lead import white_lead
from morris.coach.reasons import lesson_for
from morris.coach.review import Review
from morris.coach.slips import Slip
from morris.coach.verdicts import Annotation, Verdict, turning_point, win_left_unclaimed
from morris.coach.warning import faults_in, warning_for
from morris.engine.analysis import Rating
from morris.engine.slices import Sliced
from morris.engine.values import Result
from morris.errors import ErrorCode, MorrisError
from morris.game import Game
from morris.notation import parse_move, write_move, write_position, write_rules
from morris.rules import Move, Side

CLEAR_LEAD = 0.2
"""How far from level an expected score must be to count as standing better."""
_SYMBOLS = {Verdict.MISTAKE: "??", Verdict.DOUBTFUL: "?!"}


def hint(request: Request) -> Slices:
    """With `step`, a step that has closed a mill, the hint is for its removal.

    `regrets` is true if even the best removal would get a warning.
    """
    game = _unfinished(request)
    among = None
    if request.get("step"):
        step = parse_move(field(request, "step", str), game.rules.board)
        among = [move for move in game.legal_moves() if move._replace(removed=None) == step]
        if not among:
            raise MorrisError(ErrorCode.BAD_REQUEST, field="step")
    matters, advised, result, proven = yield from hints.hint(game, among)
    side = game.position.turn
    regrets = bool(among and (yield from warning_for(game, advised.move)))
    return {
        "regrets": regrets,
        "matters": _views(game, matters),
        "advised": choice_view(game, advised),
        "result": result.name.lower(),
        "leader": {Result.WIN: side, Result.LOSS: side.opponent}.get(result),
        "proven": proven,
    }


def warning(request: Request) -> Slices:
    game = _unfinished(request)
    fact = yield from warning_for(game, legal_move(request, game))
    return {"warning": fact.view(game.rules.board) if fact else None}


def review(request: Request) -> Slices:
    """Progress carries the share done. Both it and the answer carry what is new in `remarks`.

    With `side`, the move to show first is one that this side can learn from.
    """
    game = read_game(request.get("game"))
    work, sent = Review(game), dict[int, Annotation]()
    for done in work.run():
        if done is None:
            yield None
        else:
            yield {"done": done, "remarks": (yield from _changes(game, work.annotations(), sent))}
    annotations = work.annotations()
    changes = yield from _changes(game, annotations, sent)
    unclaimed, outcome = win_left_unclaimed(game, annotations), game.outcome()
    if unclaimed is not None and outcome:
        drawn = {"unclaimed": outcome.reason, "label": "unclaimed", "claim": outcome.reason}
        changes.setdefault(unclaimed, {}).update(drawn, symbol="=")
    found = yield from moments.find_moments(work.analyst, game, annotations)
    for each in found:
        if annotations[each.ply].verdict is Verdict.GOOD and each.ply != unclaimed:
            changes.setdefault(each.ply, {})["label"] = "unchanged"
    first_shown = _first_shown(game, annotations, found, request.get("side"))
    return {
        "remarks": changes,
        "turningPoint": turning_point(annotations),
        "firstShown": first_shown if unclaimed is None else unclaimed,
        "moments": [
            moment_view(game.after(each.ply), game.moves[each.ply], each) for each in found
        ],
        "praise": (yield from _praise_views(game, annotations)),
    }


def _first_shown(
    game: Game, annotations: Sequence[Annotation], found: list[moments.Moment], side: object
) -> int | None:
    """A side's own moment, where it has any. With no side to teach, the turning point leads."""
    decisive = turning_point(annotations)
    own = [each.ply for each in found if side in (None, game.positions[each.ply].turn)]
    if own and (side or decisive is None):
        return decisive if decisive in own else own[0]
    last_fault = max((ply for ply, each in enumerate(annotations) if each.is_fault), default=None)
    return last_fault if decisive is None else decisive


def _praise_views(game: Game, annotations: Sequence[Annotation]) -> Sliced[Answer]:
    views: Answer = {}
    for side in Side:
        if praise := (yield from moments.find_praise(game, annotations, side)):
            views[side] = {"index": praise.ply, "reason": praise.reason.view(game.rules.board)}
    return views


def moment_view(game: Game, move: Move, found: moments.Moment) -> Answer:
    """Of a move from this game's last position."""
    return {
        "index": len(game.moves),
        "side": game.position.turn,
        "move": write_move(move, game.rules.board),
        "slip": slip_view(game, found.slip),
        "better": choice_view(game, found.better),
        "practice": _practice_view(game, move, found.slip) if course_applies(game.rules) else None,
    }


def _practice_view(game: Game, move: Move, slip: Slip) -> Answer:
    """What the player's progress keeps. The no-mill rule has no bearing on a single position."""
    rules = write_rules(game.rules._replace(no_mill=None))
    position, played = write_position(game.position), write_move(move)
    return {
        "id": f"{position} {played} {rules}".strip(),
        "rules": rules,
        "position": position,
        "move": played,
        "kind": slip.kind,
    }


def slip_view(game: Game, slip: Slip) -> Answer:
    board = game.rules.board
    reply = slip.reply and write_move(slip.reply, board)
    return {**slip.fact.view(board), "reply": reply, "lesson": slip.lesson}


def _changes(
    game: Game, annotations: Sequence[Annotation], sent: dict[int, Annotation]
) -> Sliced[dict[int, Answer]]:
    """The fields that have changed, by their move's index."""
    changes = {}
    for ply, annotation in enumerate(annotations, len(game.moves) - len(annotations)):
        old, sent[ply] = sent.get(ply), annotation
        if not old or old.analysis != annotation.analysis:
            changes[ply] = annotation_view(game.after(ply), annotation)
            yield None
        elif _summary(old) != _summary(annotation):
            changes[ply] = _verdict_view(game.after(ply), annotation)
    return changes


def _summary(annotation: Annotation) -> tuple[object, ...]:
    posterior = annotation.posterior
    return annotation.verdict, annotation.results, posterior.proven, round(posterior.expectation, 2)


def _verdict_view(game: Game, annotation: Annotation) -> Answer:
    """`label` and `claim` are codes for the page's words. A fault has a `symbol`."""
    verdict, expectation = annotation.verdict, annotation.posterior.expectation
    before, after = (result.name.lower() for result in annotation.results)
    white = round(expectation if game.position.turn is Side.WHITE else 1 - expectation, 2)
    reached = game.rules.play(game.position, annotation.analysis.played.move)
    leader = Side.WHITE if white > 0.5 else Side.BLACK
    return {
        "verdict": verdict,
        "label": "unchanged" if _is_no_praise(game, annotation) else verdict,
        "claim": "won" if game.rules.defeat(reached) else _claim(annotation),
        "symbol": _SYMBOLS.get(verdict),
        "proven": annotation.posterior.proven,
        "before": before,
        "after": after,
        "lead": round(white_lead(game.rules, reached, white), 2),
        "leader": leader if abs(white - 0.5) >= CLEAR_LEAD else None,
    }


def _claim(annotation: Annotation) -> str:
    if annotation.is_unclear:
        return "unsure-of-win" if annotation.posterior.expectation > 0.5 else "unsure-of-draw"
    before, after = (result.name.lower() for result in annotation.results)
    return f"{before}-{'doubtful' if annotation.verdict is Verdict.DOUBTFUL else after}"


def _is_no_praise(game: Game, annotation: Annotation) -> bool:
    """`good` only means that the result stands, as it does in a lost game or despite a blunder."""
    if annotation.verdict is not Verdict.GOOD:
        return False
    move = annotation.analysis.played.move
    return annotation.results[0] is Result.LOSS or bool(faults_in(game, move))


def annotation_view(game: Game, annotation: Annotation) -> Answer:
    """The annotation of a move from this game's last position."""
    analysis, side = annotation.analysis, game.position.turn
    return {
        **choice_view(game, analysis.played),
        **_verdict_view(game, annotation),
        "side": side,
        "forced": analysis.forced,
        "faults": _views(game, faults_in(game, analysis.played.move)),
        "instead": choice_view(game, analysis.alternative) if analysis.alternative else None,
    }


def choice_view(game: Game, rating: Rating) -> Answer:
    line, found = hints.shown_line(game, rating), hints.reasons_in(game, rating)
    return {
        "move": write_move(rating.move, game.rules.board),
        "line": [write_move(move, game.rules.board) for move in line],
        "merits": _views(game, found),
        "lesson": lesson_for(game.rules, found),
        "winsIn": hints.wins_in(game, rating),
    }


def _unfinished(request: Request) -> Game:
    game = read_game(request.get("game"))
    if game.outcome():
        raise MorrisError(ErrorCode.GAME_OVER, turn=len(game.moves) + 1)
    return game


def legal_move(request: Request, game: Game, name: str = "move") -> Move:
    move = parse_move(field(request, name, str), game.rules.board)
    game.after(len(game.moves)).play(move, past_draw=True)
    return move


def _views(game: Game, facts: Iterable[Fact]) -> list[dict[str, object]]:
    return [fact.view(game.rules.board) for fact in facts]


HANDLERS: dict[str, Handler] = {
    "hint": hint,
    "warning": warning,
    "review": review,
}
