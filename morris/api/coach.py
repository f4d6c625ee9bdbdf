"""The coach's requests: a hint, a tip, a warning, and the review of a game."""

from collections.abc import Generator, Iterable, Sequence
from typing import TypedDict

from morris.api import Handler
from morris.api.view import RESULT_NAMES, ResultName
from morris.board import points_in
from morris.coach import hints, moments
from morris.coach.facts import Fact
from morris.coach.ideas import course_applies
from morris.coach.lead import white_lead
from morris.coach.reasons import lesson_for
from morris.coach.review import Review
from morris.coach.slips import Slip
from morris.coach.summary import Mistake, Summary, mistakes_in, summary_of
from morris.coach.tips import new_phase, tip_for
from morris.coach.verdicts import Annotation, Verdict, turning_point, win_left_unclaimed
from morris.coach.warning import faults_in, warning_for
from morris.engine.analysis import Rating
from morris.engine.slices import Sliced
from morris.engine.values import Result
from morris.errors import ErrorCode, MorrisError
from morris.game import Game
from morris.notation import parse_move, write_rules
from morris.rules import Move, Phase, Reason, Side

CLEAR_LEAD = 0.2
"""A side stands better if its expected score is this far above a half."""
_SYMBOLS = {Verdict.MISTAKE: "??", Verdict.DOUBTFUL: "?!"}


class FactJson(TypedDict):
    """Something that a player can see on the board, as a code for the page's words."""

    code: str
    points: list[str]


class SlipJson(FactJson):
    """What a move got wrong, with the `reply` that punishes it and the `lesson` that teaches it."""

    reply: str | None
    lesson: str | None


class ChoiceJson(TypedDict):
    """A move, with the `line` that the computer expects and the `lesson` of its first merit."""

    move: str
    line: list[str]
    merits: list[FactJson]
    lesson: str | None
    winsIn: int | None


class Opinion(TypedDict):
    """A hint. `regrets` is true if even the best removal would get a warning."""

    matters: list[FactJson]
    advised: ChoiceJson
    regrets: bool
    result: ResultName
    leader: Side | None
    proven: bool


class TipJson(TypedDict):
    """What the guide says. `newPhase` is set on a side's first turn of sliding or of flying."""

    code: str
    move: str | None
    newPhase: Phase | None


class Assessment(TypedDict):
    """What a move did to the result. `label` and `claim` are codes for the page's words.

    Only a fault has a `symbol`. `lead` is White's after the move, from -1 to 1.
    """

    verdict: Verdict
    label: str
    claim: str
    symbol: str | None
    proven: bool
    before: ResultName
    after: ResultName
    lead: float
    leader: Side | None


class Remark(ChoiceJson, Assessment):
    """All that the review says of a move. `unclaimed` is how the game it was winning was drawn."""

    side: Side
    forced: bool
    faults: list[FactJson]
    instead: ChoiceJson | None
    unclaimed: Reason | None


class PracticeJson(TypedDict):
    """A moment as the player's progress keeps it."""

    id: str
    rules: str
    position: str
    move: str
    kind: str


class MomentJson(TypedDict):
    """A move to learn from, by its `index` in the game. Only a game with lessons has `practice`."""

    index: int
    side: Side
    move: str
    slip: SlipJson | None
    better: ChoiceJson
    practice: PracticeJson | None


class PraiseJson(TypedDict):
    index: int
    side: Side
    reason: FactJson


class ReviewNews(TypedDict):
    """The share of a review that is `done`, and the new or changed remarks by move index."""

    done: float
    remarks: dict[int, Remark]


class Story(ReviewNews):
    """The end of a review, with what is known only once the whole game has been searched."""

    turningPoint: int | None
    firstShown: int | None
    moments: list[MomentJson]
    mistakes: list[Mistake]
    summary: Summary
    praise: list[PraiseJson]


def hint(game: Game, step: str | None = None) -> Sliced[Opinion]:
    """Advise a move, or with a `step` that has closed a mill, its removal."""
    _require_unfinished(game)
    among = _removals(game, step)
    matters, advised, result, proven = yield from hints.hint(game, among)
    side = game.position.turn
    regrets = bool(among and (yield from warning_for(game, advised.move)))
    return {
        "regrets": regrets,
        "matters": _views(game, matters),
        "advised": choice_view(game, advised),
        "result": RESULT_NAMES[result],
        "leader": {Result.WIN: side, Result.LOSS: side.opponent}.get(result),
        "proven": proven,
    }


def tip(game: Game, step: str | None = None) -> TipJson:
    """Tell a new player what to do now, or with a `step` that has closed a mill, what to take."""
    _require_unfinished(game)
    code, move = tip_for(game, _removals(game, step))
    return {"code": code, "move": move and str(move), "newPhase": None if step else new_phase(game)}


def warning(game: Game, move: str) -> Sliced[FactJson | None]:
    """Return what a move would give away, or None if it needs no warning."""
    _require_unfinished(game)
    played = parse_move(move, game.rules.board)
    game.after(len(game.moves)).play(played)
    fact = yield from warning_for(game, played)
    return fact and fact_view(game, fact)


def review(game: Game, side: Side | None = None) -> Generator[ReviewNews | None, None, Story]:
    """Review a game. With `side`, the move to show first is one that this side can learn from."""
    work, sent = Review(game), dict[int, tuple[Annotation, Remark]]()
    for done in work.run():
        if done is None:
            yield None
        else:
            yield {"done": done, "remarks": (yield from _changes(game, work.annotations(), sent))}
    annotations = work.annotations()
    yield from _changes(game, annotations, sent)
    remarks = {ply: remark for ply, (_, remark) in sent.items()}
    every = yield from moments.find_moments(work.analyst, game, annotations)
    found = moments.most_telling(game, annotations, every)
    mistakes = mistakes_in(game, annotations, every)
    for each in found:
        if annotations[each.ply].verdict is Verdict.GOOD:
            remarks[each.ply]["label"] = "unchanged"
    unclaimed, outcome = win_left_unclaimed(game, annotations), game.outcome()
    if unclaimed is not None and outcome:
        reason = outcome.reason
        remarks[unclaimed] |= {"unclaimed": reason, "claim": reason}
        remarks[unclaimed] |= {"label": "unclaimed", "symbol": "="}
    praise: list[PraiseJson] = []
    for mover in Side:
        if best := (yield from moments.find_praise(game, annotations, mover)):
            praise.append(
                {"index": best.ply, "side": mover, "reason": fact_view(game, best.reason)}
            )
    first_shown = _first_shown(game, annotations, found, side)
    return {
        "done": 1,
        "remarks": remarks,
        "turningPoint": turning_point(annotations),
        "firstShown": first_shown if unclaimed is None else unclaimed,
        "moments": [
            _moment_view(game.after(each.ply), game.moves[each.ply], each) for each in found
        ],
        "mistakes": mistakes,
        "summary": summary_of(mistakes),
        "praise": praise,
    }


def _first_shown(
    game: Game, annotations: Sequence[Annotation], found: list[moments.Moment], side: Side | None
) -> int | None:
    """Return the move to open the review on: a moment of `side`, or else the turning point."""
    decisive = turning_point(annotations)
    own = [each.ply for each in found if side in (None, game.positions[each.ply].turn)]
    if own and (side or decisive is None):
        return decisive if decisive in own else own[0]
    last_fault = max((ply for ply, each in enumerate(annotations) if each.is_fault), default=None)
    return last_fault if decisive is None else decisive


def _moment_view(game: Game, move: Move, found: moments.Moment) -> MomentJson:
    """Describe the moment of a move from this game's last position."""
    return {
        "index": len(game.moves),
        "side": game.position.turn,
        "move": str(move),
        "slip": found.slip and slip_view(game, found.slip),
        "better": choice_view(game, found.better),
        "practice": practice_view(game, move, found.kind) if course_applies(game.rules) else None,
    }


def practice_view(game: Game, move: Move, kind: str) -> PracticeJson:
    # The no-mill rule has no bearing on a single position.
    rules = write_rules(game.rules._replace(no_mill=None))
    position, played = str(game.position), str(move)
    return {
        "id": f"{position} {played} {rules}".strip(),
        "rules": rules,
        "position": position,
        "move": played,
        "kind": kind,
    }


def slip_view(game: Game, slip: Slip) -> SlipJson:
    reply = slip.reply and str(slip.reply)
    return {**fact_view(game, slip.fact), "reply": reply, "lesson": slip.lesson}


def _changes(
    game: Game, annotations: Sequence[Annotation], sent: dict[int, tuple[Annotation, Remark]]
) -> Sliced[dict[int, Remark]]:
    """Return the remarks that differ from those in `sent`, and bring that up to date."""
    changes: dict[int, Remark] = {}
    for ply, annotation in enumerate(annotations, len(game.moves) - len(annotations)):
        if ply not in sent or sent[ply][0].analysis != annotation.analysis:
            changes[ply] = _remark(game.after(ply), annotation)
            yield None
        elif _summary(sent[ply][0]) != _summary(annotation):
            changes[ply] = {**sent[ply][1], **_assessment(game.after(ply), annotation)}
        sent[ply] = annotation, changes.get(ply) or sent[ply][1]
    return changes


def _summary(annotation: Annotation) -> tuple[object, ...]:
    posterior = annotation.posterior
    return annotation.verdict, annotation.results, posterior.proven, round(posterior.expectation, 2)


def _assessment(game: Game, annotation: Annotation) -> Assessment:
    verdict, expectation = annotation.verdict, annotation.posterior.expectation
    before, after = (RESULT_NAMES[result] for result in annotation.results)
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
    before, after = (RESULT_NAMES[result] for result in annotation.results)
    return f"{before}-{'doubtful' if annotation.verdict is Verdict.DOUBTFUL else after}"


def _is_no_praise(game: Game, annotation: Annotation) -> bool:
    """Return whether a move is `good` only in that the result stands: it is lost, or a blunder."""
    if annotation.verdict is not Verdict.GOOD:
        return False
    move = annotation.analysis.played.move
    return annotation.results[0] is Result.LOSS or bool(faults_in(game, move))


def _remark(game: Game, annotation: Annotation) -> Remark:
    """Describe the annotation of a move from this game's last position."""
    analysis, side = annotation.analysis, game.position.turn
    return {
        **choice_view(game, analysis.played),
        **_assessment(game, annotation),
        "side": side,
        "forced": analysis.forced,
        "unclaimed": None,
        "faults": _views(game, faults_in(game, analysis.played.move)),
        "instead": choice_view(game, analysis.alternative) if analysis.alternative else None,
    }


def choice_view(game: Game, rating: Rating) -> ChoiceJson:
    line, found = hints.shown_line(game, rating), hints.reasons_in(game, rating)
    return {
        "move": str(rating.move),
        "line": [str(move) for move in line],
        "merits": _views(game, found),
        "lesson": lesson_for(game.rules, found),
        "winsIn": hints.wins_in(game, rating),
    }


def fact_view(game: Game, fact: Fact) -> FactJson:
    names = game.rules.board.names
    return {"code": fact.code, "points": [names[point] for point in points_in(fact.points)]}


def _require_unfinished(game: Game) -> None:
    if game.outcome():
        raise MorrisError(ErrorCode.GAME_OVER, turn=len(game.moves) + 1)


def _removals(game: Game, step: str | None) -> list[Move] | None:
    """Return the moves that complete a step, if one is given."""
    if not step:
        return None
    taken = parse_move(step, game.rules.board)
    mills = (move for move in game.legal_moves() if move.removed is not None)
    if moves := [move for move in mills if move._replace(removed=None) == taken]:
        return moves
    raise MorrisError(ErrorCode.BAD_REQUEST, field="step")


def _views(game: Game, facts: Iterable[Fact]) -> list[FactJson]:
    return [fact_view(game, fact) for fact in facts]


HANDLERS: dict[str, Handler] = {
    "hint": hint,
    "tip": tip,
    "warning": warning,
    "review": review,
}
