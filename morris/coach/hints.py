"""A hint in a game, and the verdict on one move that is tried."""

from collections import Counter
from collections.abc import Generator
from typing import NamedTuple

from morris.coach.facts import Fact, merits, situation
from morris.coach.review import LOOK, look_at
from morris.coach.verdicts import Remark, Verdict, remarks_on
from morris.engine.analysis import Analyst, Rating
from morris.engine.levels import LEVELS, TOP_NODES, search_move
from morris.engine.values import Result
from morris.game import Game
from morris.rules import Move, Side

HINT_EFFORT = TOP_NODES // 2


class Hint(NamedTuple):
    matters: list[Fact]
    """What to look for, short of the move itself."""
    advised: Rating
    result: Result
    """What the side to move can expect under best play."""
    proven: bool


def best_move(game: Game, among: list[Move] | None = None) -> Generator[None, None, Move]:
    """The highest level's, since that knows of repetition and the turns left."""
    for info in search_move(game, LEVELS[-1], 0, HINT_EFFORT, among=among):
        move = info.move
        yield None
    return move


def hint(game: Game, among: list[Move] | None = None) -> Generator[None, None, Hint]:
    move = yield from best_move(game, among)
    look = yield from look_at(Analyst(game.rules), game.position, move, LOOK)
    likeliest = max(Result, key=lambda result: look.best.chances[result + 1])
    proof = look.proven_result
    result = likeliest if proof is None else proof
    return Hint(_matters(game, look.played), look.played, result, result is proof)


def _matters(game: Game, advised: Rating) -> list[Fact]:
    """Only what leads to the advised move, since a mill or a block may be the way to lose."""
    position, rules, move = game.position, game.rules, advised.move
    seen = {fact.code: fact for fact in situation(rules, position)}
    if "can-win" in seen:
        return [seen["can-win"]]
    aims = merits(rules, position, move)
    leads = [] if move.removed is None else [Fact("can-mill", (move.target,))]
    if any(aim.code in ("blocks-mill", "breaks-threat") for aim in aims):
        leads.append(seen["threatened"])
    if leads:
        return leads
    if wins_in(game, advised):
        return [Fact("wins")]
    if seen:
        return [Fact("mill-can-wait" if "can-mill" in seen else "threat-can-wait")]
    return aims[:1] or [Fact("quiet") if move.source is None else Fact("piece", (move.source,))]


def wins_in(game: Game, rating: Rating) -> int | None:
    """Within how many of its own moves a side is proven to win, if no draw can come first."""
    value = rating.value
    if not value or value.result is not Result.WIN or value.plies is None:
        return None
    if value.plies > game.turns_left or (value.plies > 1 and _may_repeat(game, rating.move)):
        return None
    return (value.plies + 1) // 2


def _may_repeat(game: Game, move: Move) -> bool:
    """Whether the way to a win could lead through a position that would draw by standing again.

    A shortest win never returns to where it began, and nothing returns after a placement or a
    removal.
    """
    after = game.rules.play(game.position, move)
    return move.source is not None and any(
        times + 1 >= game.rules.repetitions
        and position != game.position
        and not position.black_hand
        and all(position.count(side) == after.count(side) for side in Side)
        for position, times in Counter(game.positions).items()
    )


def before_draw(game: Game, line: tuple[Move, ...]) -> tuple[Move, ...]:
    """A line up to where it runs into a draw, of which the search behind it knows nothing."""
    trial = game.after(len(game.moves))
    for count, move in enumerate(line):
        trial.play(move, past_draw=True)
        if (outcome := trial.outcome()) and not outcome.winner:
            return line[:count]
    return line


def judge(game: Game, move: Move, node_limit: int) -> Generator[None, None, Remark]:
    """The review's remark on one legal move, with no game after it to learn from."""
    look = yield from look_at(Analyst(game.rules), game.position, move, node_limit)
    return remarks_on([look])[0]


def holds(game: Game, remark: Remark, result: Result) -> bool:
    """Whether a move that was tried keeps this result, or is as good as any that was found."""
    if not game.outcome() and not before_draw(game, (remark.look.played.move,)):
        return result <= Result.DRAW
    return remark.verdict is Verdict.BEST or (not remark.is_fault and remark.results[1] >= result)
