"""Practice of the opening under the usual rules, for as long as the book is exact."""

from enum import StrEnum
from math import exp
from random import Random
from typing import NamedTuple

from morris.coach.choices import Choice, open_mills
from morris.coach.facts import Fact
from morris.engine.analysis import Analyst
from morris.engine.slices import Sliced
from morris.engine.tablebase import BOOK, Tablebase
from morris.engine.values import Result
from morris.game import Game
from morris.rules import DEFAULT_RULES, Move, Position

MILL_WORTH = 6
"""To a fallible player, in slides."""
BEGINNER, CLUB_PLAYER = 0.0, 1.0
"""How much each cares for room to slide."""
CARELESS = 0.1
"""The share of a beginner's moves that are made without looking."""
NATURAL_BONUS = 0.1
"""Added to the danger of the most natural reply, and in proportion to that of the others."""
REFUTATION_PLIES, REFUTATION_NODES = 5, 1_500

Results = dict[Move, Result]
"""Of every legal move, for the side that makes it."""

_BOOK = Tablebase(DEFAULT_RULES, BOOK)


class Effect(StrEnum):
    """What a move does, the most telling first."""

    TAKES = "takes"
    TWO_THREATS = "two-threats"
    BLOCKS_AND_THREATENS = "blocks-and-threatens"
    THREATENS = "threatens"
    BLOCKS = "blocks"
    CROSSING = "crossing"
    QUIET = "quiet"


class Step(NamedTuple):
    """A move of a refutation."""

    move: Move
    proven: bool
    """It is the winner's, and is known to keep the win."""


def book_result(position: Position) -> Result | None:
    """Return the book's result for the side to move, which even its last positions have."""
    value = _BOOK.value(position) if position.black_hand else None
    return value.result if value else None


def book_results(position: Position) -> Results:
    """Return the result of every legal move, or nothing once the book has ended."""
    if not _BOOK.is_in_book(position):
        return {}
    values = _BOOK.move_values(position, DEFAULT_RULES.legal_moves(position))
    return {move: value.result for move, value in values.items()}


def best_moves(results: Results) -> list[Move]:
    best = max(results.values(), default=None)
    return [move for move, result in results.items() if result is best]


def likelihoods(position: Position, care_for_room: float) -> dict[Move, float]:
    """Return each move's chance from a player who sees mills to close or block, and no more."""
    weights = {}
    for move in DEFAULT_RULES.legal_moves(position):
        choice = Choice(DEFAULT_RULES, position, move)
        gain = choice.takes - bool(choice.allows)
        weights[move] = exp(MILL_WORTH * gain + (care_for_room and care_for_room * choice.room))
    total = sum(weights.values())
    return {move: weight / total for move, weight in weights.items()}


def danger(position: Position) -> float:
    """Return the chance that a beginner loses by the next move.

    The plain share of losing moves would favour bare threats, which are mostly blocked.
    """
    results, chances = book_results(position), likelihoods(position, BEGINNER)
    losing = [move for move, result in results.items() if result is Result.LOSS]
    return sum((1 - CARELESS) * chances[move] + CARELESS / len(chances) for move in losing)


def reply(game: Game, seed: int) -> Sliced[Move]:
    """Choose a sound move that is easy to answer wrongly, or else one that looks natural."""
    position, rng = game.position, Random(seed * 4096 + len(game.moves))
    natural, merits = likelihoods(position, CLUB_PLAYER), {}
    for move in best_moves(book_results(position)):
        bonus = NATURAL_BONUS * natural[move] / max(natural.values())
        merits[move] = (danger(DEFAULT_RULES.play(position, move)) + bonus) * rng.random()
        yield
    return max(merits, key=merits.__getitem__)


def refutation(position: Position) -> Sliced[list[Step]]:
    """Return the first moves of a win that the book has proved, up to the winner's first mill.

    The book has no distances and soon ends, so the search chooses, and a step may be its opinion.
    """
    analyst, winner = Analyst(DEFAULT_RULES), position.turn
    steps: list[Step] = []
    while len(steps) < REFUTATION_PLIES:
        best, *_ = yield from analyst.rate(position, REFUTATION_NODES)
        is_winners = position.turn is winner
        wins = best.value is not None and best.value.result is Result.WIN
        steps.append(Step(best.move, proven=is_winners and wins))
        if is_winners and best.move.removed is not None:
            break
        position = DEFAULT_RULES.play(position, best.move)
    return steps


def effect_of(position: Position, move: Move) -> Fact:
    """Return the one thing to say of a move, with the points on which it threatens a mill."""
    choice = Choice(DEFAULT_RULES, position, move)
    blocks = choice.target & open_mills(DEFAULT_RULES, position, choice.other)
    is_new = choice.threats & ~open_mills(DEFAULT_RULES, position, choice.side)
    threats = choice.threats if is_new else 0
    if choice.takes:
        return Fact(Effect.TAKES)
    if threats.bit_count() > 1:
        return Fact(Effect.TWO_THREATS, threats)
    if threats:
        return Fact(Effect.BLOCKS_AND_THREATENS if blocks else Effect.THREATENS, threats)
    if blocks:
        return Fact(Effect.BLOCKS)
    return Fact(Effect.CROSSING if choice.is_crossing else Effect.QUIET)
