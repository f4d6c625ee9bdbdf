"""The coach's requests: a hint, a tip, a warning, and the review of a game."""

from collections.abc import Generator, Sequence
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
from morris.coach.summary import Mistake, mistakes_in
from morris.coach.tips import new_phase, tip_for
from morris.coach.verdicts import Annotation, Verdict, turning_point, win_left_unclaimed
from morris.coach.warning import faults_in, warning_for
from morris.engine.analysis import Rating
from morris.engine.slices import Sliced
from morris.engine.values import Result
from morris.errors import ErrorCode, MorrisError
from morris.game import Game
from morris.notation import parse_move, write_rules
from morris.rules import Move, Phase, Side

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
    leader: Side | None
    proven: bool


class TipJson(TypedDict):
    """What the guide says. `newPhase` is set on a side's first turn of sliding or of flying."""

    code: str
    move: str | None
    newPhase: Phase | None


class PracticeJson(TypedDict):
    """A moment as the player's progress keeps it."""

    id: str
    rules: str
    position: str
    move: str
    kind: str


class Remark(ChoiceJson):
    """All that the review says of a move. `label` and `claim` are codes for the page's words.

    Only a fault has a `symbol`. `lead` is White's after the move, from -1 to 1. The fields from
    `isMoment` on are set at the review's end, and `practice` only in a game with lessons.
    """

    index: int
    side: Side
    forced: bool
    faults: list[FactJson]
    better: ChoiceJson | None
    verdict: Verdict
    label: str
    claim: str
    symbol: str | None
    proven: bool
    before: ResultName
    lead: float
    leader: Side | None
    isMoment: bool
    slip: SlipJson | None
    practice: PracticeJson | None
    praise: FactJson | None
    unclaimed: bool
    """The move was winning, and the game was then drawn in the way that `claim` names."""


class ReviewNews(TypedDict):
    """The share of a review that is `done`, and the new or changed remarks by move index."""

    done: float
    remarks: dict[int, Remark]


class Story(ReviewNews):
    """The end of a review, with what is known only once the whole game has been searched."""

    turningPoint: int | None
    firstShown: int | None
    mistakes: list[Mistake]


def hint(game: Game, step: str | None = None) -> Sliced[Opinion]:
    """Advise a move, or with a `step` that has closed a mill, its removal."""
    _require_unfinished(game)
    among = _removals(game, step)
    matters, advised, result, proven = yield from hints.hint(game, among)
    side = game.position.turn
    return {
        "regrets": bool(among and (yield from warning_for(game, advised.move))),
        "matters": [fact_view(game, fact) for fact in matters],
        "advised": choice_view(game, advised),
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
    game.copy().play(played)
    fact = yield from warning_for(game, played)
    return fact and fact_view(game, fact)


def review(game: Game, side: Side | None = None) -> Generator[ReviewNews | None, None, Story]:
    """Review a game. With `side`, the move to show first is one that this side can learn from."""
    work, sent = Review(game), dict[int, tuple[object, ...]]()
    remarks: dict[int, Remark] = {}
    for done in work.run():
        if done is None:
            yield None
        else:
            changes = yield from _changes(game, work.annotations(), sent)
            remarks |= changes
            yield {"done": done, "remarks": changes}
    annotations = work.annotations()
    remarks |= yield from _changes(game, annotations, sent)
    every = yield from moments.find_moments(work.analyst, game, annotations)
    found = moments.most_telling(game, annotations, every)
    for moment in found:
        _add_moment(remarks[moment.ply], game, moment)
    for mover in Side:
        if best := (yield from moments.find_praise(game, annotations, mover)):
            remarks[best.ply]["praise"] = fact_view(game, best.reason)
    first_shown = win_left_unclaimed(game, annotations)
    if first_shown is None:
        first_shown = _first_shown(game, annotations, found, side)
    elif outcome := game.outcome():
        remarks[first_shown] |= {"label": "unclaimed", "claim": outcome.reason, "symbol": "="}
        remarks[first_shown]["unclaimed"] = True
    return {
        "done": 1,
        "remarks": remarks,
        "turningPoint": turning_point(annotations),
        "firstShown": first_shown,
        "mistakes": mistakes_in(game, annotations, every),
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


def _add_moment(remark: Remark, game: Game, moment: moments.Moment) -> None:
    before, slip = game.after(moment.ply), moment.slip and slip_view(game, moment.slip)
    remark |= {"isMoment": True, "slip": slip, "better": choice_view(before, moment.better)}
    if remark["verdict"] is Verdict.GOOD:
        remark["label"] = "unchanged"
    if course_applies(game.rules):
        remark["practice"] = practice_view(before, game.moves[moment.ply], moment.kind)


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
    game: Game, annotations: Sequence[Annotation], sent: dict[int, tuple[object, ...]]
) -> Sliced[dict[int, Remark]]:
    """Return the remarks whose grounds differ from those in `sent`, and bring that up to date."""
    changes = {}
    for ply, each in enumerate(annotations, len(game.moves) - len(annotations)):
        expectation = round(each.posterior.expectation, 2)
        grounds = each.analysis, each.verdict, each.results, each.posterior.proven, expectation
        if sent.get(ply) != grounds:
            sent[ply], changes[ply] = grounds, _remark(game.after(ply), each)
            yield None
    return changes


def _remark(game: Game, annotation: Annotation) -> Remark:
    """Describe the annotation of a move from this game's last position."""
    analysis, posterior = annotation
    side, move, verdict = game.position.turn, analysis.played.move, annotation.verdict
    faults, before = faults_in(game, move), annotation.results[0]
    # A blunder, or a move in a lost position, is good only in that the result stands.
    is_no_praise = verdict is Verdict.GOOD and (before is Result.LOSS or faults)
    white = round(posterior.expectation if side is Side.WHITE else 1 - posterior.expectation, 2)
    leader = Side.WHITE if white > 0.5 else Side.BLACK
    reached = game.rules.play(game.position, move)
    return {
        **choice_view(game, analysis.played),
        "index": len(game.moves),
        "side": side,
        "forced": analysis.forced,
        "faults": [fact_view(game, fact) for fact in faults],
        "better": analysis.alternative and choice_view(game, analysis.alternative),
        "verdict": verdict,
        "label": "unchanged" if is_no_praise else verdict,
        "claim": "won" if game.rules.defeat(reached) else _claim(annotation),
        "symbol": _SYMBOLS.get(verdict),
        "proven": posterior.proven,
        "before": RESULT_NAMES[before],
        "lead": round(white_lead(game.rules, reached, white), 2),
        "leader": leader if abs(white - 0.5) >= CLEAR_LEAD else None,
        "isMoment": False,
        "slip": None,
        "practice": None,
        "praise": None,
        "unclaimed": False,
    }


def _claim(annotation: Annotation) -> str:
    if annotation.is_unclear:
        return "unsure-of-win" if annotation.posterior.expectation > 0.5 else "unsure-of-draw"
    before, after = (RESULT_NAMES[result] for result in annotation.results)
    return f"{before}-{'doubtful' if annotation.verdict is Verdict.DOUBTFUL else after}"


def choice_view(game: Game, rating: Rating) -> ChoiceJson:
    line, found = hints.shown_line(game, rating), hints.reasons_in(game, rating)
    return {
        "move": str(rating.move),
        "line": [str(move) for move in line],
        "merits": [fact_view(game, fact) for fact in found],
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


HANDLERS: dict[str, Handler] = {"hint": hint, "tip": tip, "warning": warning, "review": review}
