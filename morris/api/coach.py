"""Hints, warnings and review for the page."""

from collections.abc import Generator, Iterable, Sequence

from morris.api import Answer, Handler, Request, Slices, field, read_game
from morris.coach import hints
from morris.coach.facts import Fact, faults, merits
from morris.coach.review import STUDY, Review
from morris.coach.verdicts import Remark, turning_point, win_left_unclaimed
from morris.coach.warning import warning_for
from morris.engine.analysis import Rating
from morris.engine.values import Result
from morris.errors import MorrisError
from morris.game import Game
from morris.notation import parse_move, write_move
from morris.rules import Move, Side

LONGEST_LINE = 8


def hint(request: Request) -> Slices:
    """With `step`, a step that has closed a mill, the hint is for its removal.

    `regrets` is true if even the best removal would get a warning.
    """
    game = _unfinished(request)
    among = None
    if request.get("step"):
        step = parse_move(field(request, "step", str))
        among = [move for move in game.legal_moves() if move._replace(removed=None) == step]
        if not among:
            raise MorrisError("bad-request", field="step")
    matters, advised, result, proven = yield from hints.hint(game, among)
    regrets = bool(among and (yield from warning_for(game, advised.move)))
    return {
        "regrets": regrets,
        "matters": _views(matters),
        "advised": _choice_view(game, advised),
        "result": result.name.lower(),
        "proven": proven,
    }


def warning(request: Request) -> Slices:
    game = _unfinished(request)
    fact = yield from warning_for(game, _legal_move(request, game))
    return {"warning": fact.view() if fact else None}


def judge(request: Request) -> Slices:
    """The remark on a move that is tried instead of a mistake, and whether it keeps `result`."""
    game = read_game(request.get("game"))
    result = Result.__members__.get(field(request, "result", str).upper())
    if result is None:
        raise MorrisError("bad-request", field="result")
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
        news.setdefault(unclaimed, {})["unclaimed"] = outcome.reason
    return {"remarks": news, "turningPoint": turning_point(remarks)}


def _news(
    game: Game, remarks: Sequence[Remark], told: dict[int, Remark]
) -> Generator[None, None, dict[int, Answer]]:
    """The fields that have changed, by their move's index."""
    news = {}
    for turn, remark in enumerate(remarks, len(game.moves) - len(remarks)):
        old, told[turn] = told.get(turn), remark
        side = game.positions[turn].turn
        if not old or old.look != remark.look:
            news[turn] = _remark_view(game.after(turn), remark)
            yield None
        elif _verdict_view(side, old) != _verdict_view(side, remark):
            news[turn] = _verdict_view(side, remark)
    return news


def _verdict_view(side: Side, remark: Remark) -> Answer:
    (before, after), expectation = remark.results, remark.finding.expectation
    return {
        "verdict": remark.verdict,
        "proven": remark.finding.proven,
        "before": before.name.lower(),
        "after": after.name.lower(),
        "white": round(expectation if side is Side.WHITE else 1 - expectation, 2),
    }


def _remark_view(game: Game, remark: Remark) -> Answer:
    """A remark on a move from this game's last position."""
    look, side = remark.look, game.position.turn
    return {
        **_choice_view(game, look.played),
        **_verdict_view(side, remark),
        "side": side,
        "forced": look.forced,
        "faults": _views(faults(game.position, look.played.move, flying=game.rules.flying)),
        "instead": _choice_view(game, look.alternative) if look.alternative else None,
    }


def _choice_view(game: Game, rating: Rating) -> Answer:
    line = hints.before_draw(game, rating.line[:LONGEST_LINE]) or (rating.move,)
    return {
        "move": write_move(rating.move),
        "line": [write_move(move) for move in line],
        "merits": _views(merits(game.position, rating.move, flying=game.rules.flying)),
        "winsIn": hints.wins_in(game, rating),
    }


def _unfinished(request: Request) -> Game:
    game = read_game(request.get("game"))
    if game.outcome():
        raise MorrisError("game-over", turn=len(game.moves) + 1)
    return game


def _legal_move(request: Request, game: Game) -> Move:
    move = parse_move(field(request, "move", str))
    game.after(len(game.moves)).play(move, past_draw=True)
    return move


def _views(facts: Iterable[Fact]) -> list[dict[str, object]]:
    return [fact.view() for fact in facts]


HANDLERS: dict[str, Handler] = {"hint": hint, "warning": warning, "judge": judge, "review": review}
