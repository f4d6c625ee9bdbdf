"""An endgame drill: how the player stands after a move, and the computer's side of the play."""

from collections.abc import Container, Iterator, Sequence
from enum import StrEnum
from functools import cache
from typing import NamedTuple

from morris.engine.analysis import Analyst
from morris.engine.draw_rules import Claim, position_claim, soundest
from morris.engine.levels import LEVELS, TOP_NODES, search_move
from morris.engine.parts import Parts
from morris.engine.slices import SearchInfo, Sliced
from morris.engine.values import Result, Value, score_of, value_of
from morris.game import Game
from morris.learn.puzzles import puzzle_id
from morris.rules import DEFAULT_RULES, Move, Position

HOLD_MOVES = 8
"""A draw has no last move, so it counts as held after this many of the player's."""
JUDGE_NODES = TOP_NODES // 4
SLIP_CHANCE = 0.5
"""Without a proof, a slip is called once the search gives it this chance."""

_id_of = cache(puzzle_id)


class Drill(NamedTuple):
    """An ending to win or to hold, in which the player has the side to move."""

    position: Position
    plies: int | None
    """The length of the quickest win, or None where the goal is to hold the draw."""

    @property
    def id(self) -> str:
        return _id_of(self.position)

    @property
    def goal(self) -> Result:
        return Result.WIN if self.plies else Result.DRAW

    @property
    def aim(self) -> str:
        return self.goal.name.lower()

    @property
    def moves(self) -> int | None:
        """Return how many moves the player needs for the quickest win."""
        return self.plies and (self.plies + 1) // 2

    @property
    def balance(self) -> str:
        """Return the two sides' numbers of pieces, the greater first: `6-4`."""
        counts = self.position.mover.bit_count(), self.position.other.bit_count()
        return f"{max(counts)}-{min(counts)}"


class Book(NamedTuple):
    """What the solution says of a drill's likeliest lines."""

    scores: dict[Position, dict[Move, int]]
    """With the player to move: every move's score, as in `morris.engine.values`."""
    replies: dict[Position, Move]


class State(StrEnum):
    KEPT = "kept"
    """The goal can still be reached."""
    SLIPPED = "slipped"
    REACHED = "reached"
    MISSED = "missed"
    """The game has ended short of the goal."""


class Standing(NamedTuple):
    state: State
    proven: bool
    value: Value | None = None
    """For the player, with the plies from here on. From a search they are an upper bound."""


def next_drill(
    drills: Sequence[Drill], done: Container[str], last: Drill | None = None
) -> Drill | None:
    """Return the next drill that is not done: in the balance of `last`, or else the easiest."""
    alike = [drill for drill in drills if last and drill.balance == last.balance]
    start = alike.index(last) if last else 0
    in_order = [*alike[start:], *alike[:start], *drills]
    return next((drill for drill in in_order if drill != last and drill.id not in done), None)


def standing(drill: Drill, book: Book, game: Game, *, trusted: bool = False) -> Sliced[Standing]:
    """Return how the drill stands after the player's move, or once the game has ended.

    Only a proof counts against a `trusted` move, such as a hint, which had a longer search.
    """
    if outcome := game.outcome():
        won = outcome.winner is drill.position.turn
        result = Result.WIN if won else Result.LOSS if outcome.winner else Result.DRAW
        state = State.REACHED if result >= drill.goal else State.MISSED
        return Standing(state, True, Value(result, 0))
    state, proven, value = yield from _judge(drill.goal, book, game)
    if trusted and not proven:
        state, value = State.KEPT, None
    held = state is State.KEPT and drill.goal is Result.DRAW and not moves_to_hold(game)
    return Standing(State.REACHED if held else state, proven, value)


def moves_to_hold(game: Game) -> int:
    """Return how many moves the player has yet to make in a drill to hold."""
    return max(0, HOLD_MOVES - (len(game.moves) + 1) // 2)


def best_play(
    book: Book, game: Game, seed: int, parts: Parts | None = None
) -> Iterator[SearchInfo]:
    """Search for the reply or the hint: level 7's choice among the moves that the book leaves."""
    scores = book.scores.get(game.position, {})
    among = soundest(game, game.legal_moves(), {move: value_of(scores[move]) for move in scores})
    if (reply := book.replies.get(game.position)) and reply in among:
        among = [reply]
    elif scores and among:
        best = max(scores[move] for move in among)
        among = [move for move in among if scores[move] == best]
        # A move that stays in the book needs no search, and nor does the next verdict.
        booked = [move for move in among if DEFAULT_RULES.play(game.position, move) in book.replies]
        among = booked[:1] or among
    return search_move(game, LEVELS[-1], seed, among=among, parts=parts)


def _judge(goal: Result, book: Book, game: Game) -> Sliced[Standing]:
    """Judge whether the last move keeps the goal: by the book, the tablebase or a search."""
    analyst, replies = Analyst(game.rules), game.legal_moves()
    known = analyst.tablebase.move_values(game.position, replies)
    found = max(known.values(), key=_score) if len(known) == len(replies) else None
    if scores := book.scores.get(game.positions[-2]):
        found = value_of(scores[game.moves[-1]]).after_move()
    if claim := position_claim(game, found):
        return _standing(goal, claim)
    (reply,) = yield from analyst.rate(game, JUDGE_NODES)
    if reply.claim and reply.claim.value.result is not Result.DRAW:
        return _standing(goal, position_claim(game, reply.claim.value) or reply.claim)
    # One drawing reply proves that the win is gone, but not that the draw is safe.
    if goal is Result.WIN and any(each.result is Result.DRAW for each in known.values()):
        return Standing(State.SLIPPED, proven=True)
    slip_chance = sum(reply.chances[result + 1] for result in Result if -result < goal)
    return Standing(State.KEPT if slip_chance < SLIP_CHANCE else State.SLIPPED, proven=False)


def _standing(goal: Result, for_computer: Claim) -> Standing:
    (result, plies), proven = for_computer
    state = State.KEPT if -result >= goal else State.SLIPPED
    # The draw rules can make a draw of a win or a loss, but no more.
    is_sure = proven or (
        result is not Result.DRAW and (state is State.KEPT) == (goal is Result.DRAW)
    )
    return Standing(state, is_sure, Value(Result(-result), plies) if proven else None)


def _score(value: Value) -> int:
    return 0 if value.plies is None else score_of(value.plies)
