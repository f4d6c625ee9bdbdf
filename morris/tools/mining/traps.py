"""Mine the common traps of the opening: the likeliest mistake of each pattern, with its refutation.

Games are not sampled. Each position passes the chance of reaching it on to its successors, so the
figures have no noise, and no seed.
"""

from collections import defaultdict
from dataclasses import dataclass
from typing import NamedTuple

from morris.coach.choices import open_mills
from morris.engine.tablebase import BOOK_PLIES
from morris.engine.values import Result
from morris.game import Game
from morris.learn import traps
from morris.learn.openings import (
    BEGINNER,
    CLUB_PLAYER,
    Effect,
    best_moves,
    book_result,
    book_results,
    effect_of,
    likelihoods,
)
from morris.learn.puzzles import puzzle_id
from morris.learn.traps import Trap
from morris.rules import DEFAULT_RULES, PIECES, Move, Position, Side
from morris.tools.solver.solution import Solution


class Pattern(NamedTuple):
    loser: Side
    mistake: Effect
    answer: Effect


PATTERNS = {
    "early-threat": Pattern(Side.WHITE, Effect.THREATENS, Effect.BLOCKS),
    "two-corners": Pattern(Side.WHITE, Effect.QUIET, Effect.CROSSING),
    "helpful-threat": Pattern(Side.WHITE, Effect.THREATENS, Effect.BLOCKS_AND_THREATENS),
    "wrong-crossing": Pattern(Side.WHITE, Effect.CROSSING, Effect.CROSSING),
    "harmless-block": Pattern(Side.WHITE, Effect.QUIET, Effect.TWO_THREATS),
    "open-corner": Pattern(Side.BLACK, Effect.QUIET, Effect.TWO_THREATS),
    "third-crossing": Pattern(Side.BLACK, Effect.QUIET, Effect.CROSSING),
    "counterattack": Pattern(Side.BLACK, Effect.THREATENS, Effect.BLOCKS_AND_THREATENS),
}
PLAYERS = (BEGINNER, CLUB_PLAYER)
RAREST = 1e-5
"""A position that is less likely than this is not followed."""
TASKS = 3
LONGEST_GAME = 2 * PIECES
"""Where the placing has won no piece, the slides that follow are too many to learn from."""


@dataclass
class Arrivals:
    """All the ways to one position or its mirror images."""

    chance: float = 0
    moves: tuple[Move, ...] = ()
    """The likeliest way."""
    own_chance: float = 0

    def add(self, moves: tuple[Move, ...], chance: float) -> None:
        self.chance += chance
        # Of equal ways the first stays, whatever the rounding.
        if chance > 1.001 * self.own_chance:
            self.moves, self.own_chance = moves, chance


def build(solution: Solution, _seed: int) -> bytes:
    """Mine the traps, and return their data file, with the commonest first."""
    # A mistake on the book's last turn would have its answer outside the book.
    ranked = mistakes(BOOK_PLIES - 1)
    found = []
    for name, pattern in PATTERNS.items():
        commonest = next(each for each in ranked if _answers(each.moves, pattern))
        found.append(_trap(solution, name, commonest))
        # Each trap is to show a position of its own.
        ranked = [each for each in ranked if each.moves[:-1] != commonest.moves[:-1]]
    return traps.write(sorted(found, key=lambda trap: trap.one_in))


def mistakes(plies: int) -> list[Arrivals]:
    """Return the first losing moves of games between like `PLAYERS`, the likeliest first."""
    # Mirror images have one id.
    found: defaultdict[tuple[str, str], Arrivals] = defaultdict(Arrivals)
    for player in PLAYERS:
        drawn = [Arrivals(1 / len(PLAYERS))]
        for _ in range(plies):
            following: defaultdict[str, Arrivals] = defaultdict(Arrivals)
            for arrivals in drawn:
                before = Game(arrivals.moves).position
                for move, likelihood in likelihoods(before, player).items():
                    after = DEFAULT_RULES.play(before, move)
                    if book_result(after) is Result.WIN:
                        reached = found[puzzle_id(before), puzzle_id(after)]
                    else:
                        reached = following[puzzle_id(after)]
                    reached.add((*arrivals.moves, move), arrivals.chance * likelihood)
            drawn = [each for each in following.values() if each.chance >= RAREST / len(PLAYERS)]
    return sorted(found.values(), key=lambda each: -round(each.chance, 12))


def refutation(solution: Solution, position: Position, first: Move, plies: int) -> list[Move]:
    """Return a winning move and best play until the winner is safely a piece up, within `plies`."""
    winner, line = position.turn, [first]
    position = DEFAULT_RULES.play(position, first)
    while len(line) < plies and (scores := solution.move_scores(position)):
        is_ahead = position.count(winner) > position.count(winner.opponent)
        can_answer = open_mills(DEFAULT_RULES, position, position.turn)
        if position.turn is not winner and is_ahead and not can_answer:
            break
        line.append(max(scores, key=scores.__getitem__))
        position = DEFAULT_RULES.play(position, line[-1])
    return line


def _trap(solution: Solution, name: str, arrivals: Arrivals) -> Trap:
    *lead_in, mistake = moves = arrivals.moves
    position, answers = Game(moves).position, _answers(moves, PATTERNS[name])
    answer = max(answers, key=solution.move_scores(position).__getitem__)
    line = refutation(solution, position, answer, LONGEST_GAME - len(moves))
    *earlier, end = Game(line, start=position).positions
    return Trap(
        name,
        tuple(lead_in),
        mistake,
        tuple(line),
        tasks=tuple(map(solution.move_results, earlier[::2][:TASKS])),
        plies_left=solution.value(end).plies or 0,
        one_in=round(1 / arrivals.chance),
    )


def _answers(moves: tuple[Move, ...], pattern: Pattern) -> list[Move]:
    """Return the most telling winning answers to the last move, if they and it fit the pattern."""
    *_, before, after = Game(moves).positions
    if before.turn is not pattern.loser or effect_of(before, moves[-1]).code != pattern.mistake:
        return []
    effects = {move: effect_of(after, move).code for move in best_moves(book_results(after))}
    most_telling = next(effect for effect in Effect if effect in effects.values())
    return [move for move in effects if effects[move] == most_telling == pattern.answer]
