"""The engine's opinion of positions and moves, apart from any game's repetitions and turn limit."""

from collections.abc import Generator
from typing import NamedTuple, TypeVar

from morris.engine.exact import known_moves, known_value, unbeaten
from morris.engine.judgement import EDGE, chances
from morris.engine.packed import key_of
from morris.engine.search import PLY, WIN, Candidate, Search, proven_value
from morris.engine.values import Result, Value
from morris.rules import Move, Position, legal_moves, play

LONGEST_LINE = 12

_Answer = TypeVar("_Answer")


class Rating(NamedTuple):
    """A move, for the side that makes it."""

    move: Move
    score: int
    expectation: float
    """The share of a point to expect, from 0 to 1."""
    chances: tuple[float, float, float]
    """Of a loss, a draw and a win under best play."""
    value: Value | None
    """Only where it is proven. From a search, the plies are an upper bound."""
    line: tuple[Move, ...]
    """The move, and the play that is expected to follow."""


class Analyst:
    """Keeps its table from one position to the next, so that each search helps the others."""

    def __init__(self, *, flying: bool = True) -> None:
        self.flying = flying
        self._search = Search(flying=flying)

    def exact(self, position: Position) -> Value | None:
        return known_value(position, flying=self.flying)

    def rate(
        self,
        position: Position,
        effort: int,
        including: Move | None = None,
        among: list[Move] | None = None,
    ) -> Generator[None, None, list[Rating]]:
        """Search in slices. Rate the best move, and then `including`, both at the same depth."""
        moves = among or legal_moves(position, flying=self.flying)
        extra = [including] if including else []
        known = known_moves(position, moves + extra, flying=self.flying)
        contenders = unbeaten(moves, known)
        candidates = [Candidate(position, move) for move in dict.fromkeys(contenders + extra)]
        for candidate in candidates:
            candidate.in_full = candidate.move == including
            candidate.liking = 0 if candidate.move in contenders else -WIN
        search, depth = self._search, 0
        scores: list[tuple[Move, int]] = []
        limit = search.positions + effort
        for _ in search.rank(key_of(position), candidates):
            if search.depth != depth or not scores:
                wanted = [candidates[0], *(each for each in candidates if each.in_full)]
                depth, scores = search.depth, [(each.move, each.score) for each in wanted]
            if search.positions >= limit and depth > 1:
                break
            yield
        return [self._rating(position, move, score, known.get(move)) for move, score in scores]

    def _rating(self, position: Position, move: Move, score: int, known: Value | None) -> Rating:
        value = proven_value(score)
        if known and (known.plies is not None or not value):
            value, score = known, _agreeing(score, known)
        loss, draw, win = chances(score)
        if value:
            loss, draw, win = (float(value.result is result) for result in Result)
        line = self._line(position, move)
        return Rating(move, score, win + draw / 2, (loss, draw, win), value, line)

    def _line(self, position: Position, first: Move) -> tuple[Move, ...]:
        line, met, move = [], set(), first
        while True:
            line.append(move)
            met.add(position)
            position = play(position, move)
            reply = self._expected(position)
            if not reply or position in met or len(line) == LONGEST_LINE:
                return tuple(line)
            move = reply

    def _expected(self, position: Position) -> Move | None:
        moves = legal_moves(position, flying=self.flying)
        if after := self._search.expected_after(key_of(position)):
            return next(move for move in moves if key_of(play(position, move)) == after)
        value = self.exact(position)
        if not value or not value.plies:
            return None
        known = known_moves(position, moves, flying=self.flying)
        return next((move for move in known if known[move] == value), None)


def _agreeing(score: int, value: Value) -> int:
    """The nearest score to this one that tells the known result."""
    if value.result is Result.DRAW:
        return max(1 - EDGE, min(EDGE - 1, score))
    if value.plies is not None:
        return value.result * (WIN - value.plies * PLY)
    return value.result * max(EDGE, value.result * score)


def finished(slices: Generator[object, None, _Answer]) -> _Answer:
    """Run sliced work to its end."""
    while True:
        try:
            next(slices)
        except StopIteration as end:
            answer: _Answer = end.value
            return answer
