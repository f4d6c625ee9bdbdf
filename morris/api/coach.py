"""Hints, warnings and review for the page."""

from collections.abc import Generator, Iterable, Sequence

from morris.api import Answer, Handler, Request, Slices, field, read_game
from morris.coach import hints
from morris.coach.facts import Fact, faults, merits
from morris.coach.review import STUDY, Review
from morris.coach.verdicts import Remark, Verdict, turning_point, win_left_unclaimed
from morris.coach.warning import warning_for
from morris.engine.analysis import Rating
from morris.engine.values import Result
from morris.errors import ErrorCode, MorrisError
from morris.game import Game
from morris.notation import parse_move, write_move
from morris.rules import Move, Side

LONGEST_LINE = 8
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
        "advised": _choice_view(game, advised),
        "result": result.name.lower(),
        "leader": {Result.WIN: side, Result.LOSS: side.opponent}.get(result),
        "proven": proven,
    }


def warning(request: Request) -> Slices:
    game = _unfinished(request)
    fact = yield from warning_for(game, _legal_move(request, game))
    return {"warning": fact.view(game.rules.board) if fact else None}


def judge(request: Request) -> Slices:
    """The remark on a move that is tried instead of a mistake, and whether it keeps `result`."""
    game = read_game(request.get("game"))
    result = Result.__members__.get(field(request, "result", str).upper())
    if result is None:
        raise MorrisError(ErrorCode.BAD_REQUEST, field="result")
    remark = yield from hints.judge(game, _legal_move(request, game), STUDY)
    return {**_remark_view(game, remark), "holds": hints.holds(game, remark, result)}


def review(request: Request) -> Slices:
    """Progress carries the share done. Both it and the answer carry what is new in `remarks`."""
    game = read_game(request.get("game"))
    work, told = Review(game), dict[int, Remark]()
    for done in work.run():
        if done is None:
            yield None
        else:
            yield {"done": done, "remarks": (yield from _news(game, work.remarks(), told))}
    remarks = work.remarks()
    news = yield from _news(game, remarks, told)
    unclaimed, outcome = win_left_unclaimed(game, remarks), game.outcome()
    if unclaimed is not None and outcome:
        drawn = {"unclaimed": outcome.reason, "label": "unclaimed", "claim": outcome.reason}
        news.setdefault(unclaimed, {}).update(drawn, symbol="=")
    decisive = turning_point(remarks)
    last_fault = max((turn for turn, each in enumerate(remarks) if each.is_fault), default=None)
    first_shown = next((each for each in (unclaimed, decisive) if each is not None), last_fault)
    return {"remarks": news, "turningPoint": decisive, "firstShown": first_shown}


def _news(
    game: Game, remarks: Sequence[Remark], told: dict[int, Remark]
) -> Generator[None, None, dict[int, Answer]]:
    """The fields that have changed, by their move's index."""
    news = {}
    for turn, remark in enumerate(remarks, len(game.moves) - len(remarks)):
        old, told[turn] = told.get(turn), remark
        if not old or old.look != remark.look:
            news[turn] = _remark_view(game.after(turn), remark)
            yield None
        elif _essence(old) != _essence(remark):
            news[turn] = _verdict_view(game.after(turn), remark)
    return news


def _essence(remark: Remark) -> tuple[object, ...]:
    finding = remark.finding
    return remark.verdict, remark.results, finding.proven, round(finding.expectation, 2)


def _verdict_view(game: Game, remark: Remark) -> Answer:
    """`label` and `claim` are codes for the page's words. A key moment has a `symbol`."""
    verdict, expectation = remark.verdict, remark.finding.expectation
    before, after = (result.name.lower() for result in remark.results)
    white = round(expectation if game.position.turn is Side.WHITE else 1 - expectation, 2)
    leader = Side.WHITE if white > 0.5 else Side.BLACK
    return {
        "verdict": verdict,
        "label": "unchanged" if _is_no_praise(game, remark) else verdict,
        "claim": f"{before}-{verdict if verdict is Verdict.DOUBTFUL else after}",
        "symbol": _SYMBOLS.get(verdict),
        "proven": remark.finding.proven,
        "before": before,
        "after": after,
        "white": white,
        "leader": leader if abs(white - 0.5) >= CLEAR_LEAD else None,
    }


def _is_no_praise(game: Game, remark: Remark) -> bool:
    """`good` only means that the result stands, as it does in a lost game or despite a blunder."""
    if remark.verdict is not Verdict.GOOD:
        return False
    move = remark.look.played.move
    return remark.results[0] is Result.LOSS or bool(faults(game.rules, game.position, move))


def _remark_view(game: Game, remark: Remark) -> Answer:
    """A remark on a move from this game's last position."""
    look, side = remark.look, game.position.turn
    return {
        **_choice_view(game, look.played),
        **_verdict_view(game, remark),
        "side": side,
        "forced": look.forced,
        "faults": _views(game, faults(game.rules, game.position, look.played.move)),
        "instead": _choice_view(game, look.alternative) if look.alternative else None,
    }


def _choice_view(game: Game, rating: Rating) -> Answer:
    line = hints.before_draw(game, rating.line[:LONGEST_LINE]) or (rating.move,)
    return {
        "move": write_move(rating.move, game.rules.board),
        "line": [write_move(move, game.rules.board) for move in line],
        "merits": _views(game, merits(game.rules, game.position, rating.move)),
        "winsIn": hints.wins_in(game, rating),
    }


def _unfinished(request: Request) -> Game:
    game = read_game(request.get("game"))
    if game.outcome():
        raise MorrisError(ErrorCode.GAME_OVER, turn=len(game.moves) + 1)
    return game


def _legal_move(request: Request, game: Game) -> Move:
    move = parse_move(field(request, "move", str), game.rules.board)
    game.after(len(game.moves)).play(move, past_draw=True)
    return move


def _views(game: Game, facts: Iterable[Fact]) -> list[dict[str, object]]:
    return [fact.view(game.rules.board) for fact in facts]


HANDLERS: dict[str, Handler] = {"hint": hint, "warning": warning, "judge": judge, "review": review}
