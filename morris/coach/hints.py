"""A hint in a game, and the verdict on one move that is tried."""

from typing import NamedTuple

from morris.coach.choices import Choice, open_mills
from morris.coach.facts import Fact, shown, winning_points
from morris.coach.ideas import Idea
from morris.coach.reasons import reasons
from morris.coach.review import MEDIUM_NODES, analyse_move
from morris.coach.verdicts import Annotation, Verdict, annotate
from morris.engine.analysis import Analyst, Rating
from morris.engine.draw_rules import game_after, move_claim, soundest
from morris.engine.levels import LEVELS, TOP_NODES, search_move
from morris.engine.slices import Sliced
from morris.engine.values import Result
from morris.game import Game
from morris.rules import Move, Reason

HINT_NODES = TOP_NODES // 2
LONGEST_LINE = 8

CLUES: dict[str, bool] = {
    **{idea.value: False for idea in Idea if idea is not Idea.RIGHT_PIECE},
    **dict.fromkeys(("two-threats", "opens-mill", "threatens-mill"), False),
    **dict.fromkeys(("keeps-free", "frees-piece", "hems-in", "forestalls"), True),
}
"""The reasons that make a clue, and whether it can mark their points without telling the move."""


class Hint(NamedTuple):
    matters: list[Fact]
    """What to look for, short of the move itself."""
    advised: Rating
    result: Result
    """What the side to move can expect under best play."""
    proven: bool


def best_move(game: Game, among: list[Move] | None = None) -> Sliced[Move]:
    """Search for the move that the highest level would play."""
    among = soundest(game, among or game.legal_moves())
    for info in search_move(game, LEVELS[-1], 0, HINT_NODES, among=among):
        move = info.move
        yield None
    return move


def hint(game: Game, among: list[Move] | None = None) -> Sliced[Hint]:
    """Return the highest level's move with its rating, a clue to it, and the result to expect."""
    move = yield from best_move(game, among)
    analysis = yield from analyse_move(Analyst(game.rules), game, move, MEDIUM_NODES)
    likeliest = max(Result, key=lambda result: analysis.best.chances[result + 1])
    proof = analysis.proven_result
    result = likeliest if proof is None else proof
    return Hint(_matters(game, analysis.played), analysis.played, result, result is proof)


def _matters(game: Game, advised: Rating) -> list[Fact]:
    """Return the facts that point to the advised move, and to no other mill or block."""
    position, rules = game.position, game.rules
    if wins := winning_points(rules, position):
        return [Fact("can-win", wins)]
    choice = Choice(rules, position, advised.move)
    mills, dangers = (open_mills(rules, position, side) for side in (choice.side, choice.other))
    closed, met = choice.target if choice.takes else 0, dangers & ~choice.allows
    if closed or met:
        return shown({"can-mill": closed, "threatened": dangers if met else 0})
    if wins_in(game, advised):
        return [Fact("wins")]
    if mills or dangers:
        return [Fact("mill-can-wait" if mills else "threat-can-wait")]
    if clues := [each for each in reasons_in(game, advised) if each.code in CLUES]:
        return [clues[0] if CLUES[clues[0].code] else Fact(clues[0].code)]
    return [Fact("piece" if choice.source else "quiet", choice.source)]


def reasons_in(game: Game, rating: Rating) -> list[Fact]:
    """Return the reasons for a move that its line bears out. One that draws the game has none."""
    if draws_by(game, rating.move):
        return []
    return reasons(game.rules, game.position, *shown_line(game, rating))


def shown_line(game: Game, rating: Rating) -> tuple[Move, ...]:
    """Return as much of a move's line as the player is shown."""
    return before_draw(game, rating.line[:LONGEST_LINE]) or (rating.move,)


def wins_in(game: Game, rating: Rating) -> int | None:
    """Return in how many of its own moves a side is proven to win before any draw, or None."""
    claim = rating.value and move_claim(game, rating.move, rating.value)
    value = claim.proof if claim else None
    return (value.plies + 1) // 2 if value and value.result is Result.WIN and value.plies else None


def draws_by(game: Game, move: Move) -> Reason | None:
    """Return the rule by which this move would draw the game at once, or None."""
    outcome = game_after(game, move).outcome()
    return outcome.reason if outcome and not outcome.winner else None


def before_draw(game: Game, line: tuple[Move, ...]) -> tuple[Move, ...]:
    """Return the moves of a line up to the first that would draw the game."""
    for count, move in enumerate(line):
        if draws_by(game, move):
            return line[:count]
        game = game_after(game, move)
    return line


def annotate_move(game: Game, move: Move, node_limit: int) -> Sliced[Annotation]:
    """Judge one legal move as the review does, but without knowing how the game went on."""
    # A game that is already drawn was played under other draw rules, so ours are ignored.
    at = game.position if game.outcome() else game
    analysis = yield from analyse_move(Analyst(game.rules), at, move, node_limit)
    return annotate([analysis])[0]


def holds(game: Game, annotation: Annotation, result: Result) -> bool:
    """Tell whether a move that was tried keeps this result, or is as good as any that was found."""
    if not game.outcome() and draws_by(game, annotation.analysis.played.move):
        return result <= Result.DRAW
    keeps_result = not annotation.is_fault and annotation.results[1] >= result
    return keeps_result or annotation.verdict is Verdict.BEST
