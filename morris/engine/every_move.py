"""A value for every legal move, with the search spent where the value is in doubt.

Each move has an iterative deepening of its own, and all share one transposition table.
"""

from collections.abc import Generator
from math import exp
from typing import NamedTuple

from morris.board import transformed
from morris.engine.analysis import Analyst, Rating
from morris.engine.evaluation import LOGIT, WIN_THRESHOLD
from morris.engine.levels import TOP_NODES
from morris.engine.packed import key_of, pieces
from morris.engine.proof import Prover
from morris.engine.search import mate_score, proven_value
from morris.engine.slices import Sliced
from morris.engine.values import Result, Value
from morris.game import Game
from morris.rules import Move, Position

NODE_LIMIT = 3 * TOP_NODES
KNOWN_NODE_LIMIT = 20_000
"""The node limit where every result is known, and a search only orders moves and finds lines."""
BEST_LINES = 3
STATIC_WEIGHT = 0.15
PLACING_THRESHOLD, MOVING_THRESHOLD = 350, 500
"""The searched scores that mean a win. Long wins while placing score low, and fortresses high."""
DOUBT_SCALE = 2 * LOGIT
"""A score this much further from the nearest change of result is 1/e as doubtful."""
BEST_LINE_DOUBT = 0.3
"""The best moves are searched even when their results are clear, so that their order holds."""
LEAST_DOUBT = 0.02
DEEPEST = 40
LONGEST_PROVED_DISTANCE = 5
FIRST_REPORT_NODES = 2_000
REPORT_GROWTH = 1.6


class MoveValue(NamedTuple):
    """A legal move's value, for the side that makes it."""

    rating: Rating
    result: Result
    is_proven: bool
    plies: int | None
    """The plies to the end under best play, the move included, where they are known exactly."""
    twin: Move
    """The first of the moves that lead to the same position, up to symmetry."""
    losing_replies: int
    replies: int


class Report(NamedTuple):
    nodes: int
    values: list[MoveValue]
    """The best move first."""
    is_proven: bool
    """Whether the best move's result is proven to be that of the position."""


class _Candidate:
    """A move and its symmetrical twins, with their search so far."""

    def __init__(self, after: Position, known: Value | None, static: int, threshold: int) -> None:
        self.after, self.known, self._threshold = after, known, threshold
        self.moves: list[Move] = []
        self.scores = [static]
        """The score at each depth, beginning with the static one."""
        self.nodes = 0
        self.plies = known.plies if known else None

    @property
    def score(self) -> int:
        """A blend of the static score and the last two, since scores swing between depths."""
        if self.known and self.known.plies is not None:
            return mate_score(self.known)
        static, last = self.scores[0], self.scores[-2:]
        if any(map(proven_value, last)):
            return last[-1]
        blend = STATIC_WEIGHT * static + (1 - STATIC_WEIGHT) * sum(last) / len(last)
        return round(blend * WIN_THRESHOLD / self._threshold)

    @property
    def is_settled(self) -> bool:
        has_distance = self.plies is not None or proven_value(self.scores[-1]) is not None
        return has_distance or len(self.scores) > DEEPEST

    @property
    def doubt(self) -> float:
        return 0 if self.known else exp(-abs(abs(self.score) - WIN_THRESHOLD) / DOUBT_SCALE)


class MoveValuer:
    def __init__(self, game: Game, analyst: Analyst | None = None) -> None:
        self._game, self._rules, self._position = game, game.rules, game.position
        self._analyst = analyst or Analyst(game.rules)
        self._search, self._prover = self._analyst.search, Prover(game.rules)
        self._search.heed(game)
        self._candidates = self._grouped(game.rules.legal_moves(game.position))

    def run(self, node_limit: int = NODE_LIMIT) -> Generator[Report | None, None, Report]:
        """Search, yielding a report at once and then ever less often, and None at each pause."""
        next_report = 0.0
        if all(candidate.known for candidate in self._candidates):
            node_limit = min(node_limit, KNOWN_NODE_LIMIT)
        while (candidate := self._most_doubtful()) and self._search.nodes < node_limit:
            if self._search.nodes >= next_report:
                yield (yield from self._report())
                next_report = max(FIRST_REPORT_NODES, REPORT_GROWTH * self._search.nodes)
            yield from self._deepen(candidate, node_limit)
        return (yield from self._report())

    def _grouped(self, moves: list[Move]) -> list[_Candidate]:
        rules, position = self._rules, self._position
        known = self._analyst.tablebase.move_values(position, moves)
        static = self._search.static_scores(key_of(position))
        # A barred reply must stay where it is too, or twins would have different replies.
        barred = position.barred(position.turn.opponent) or ()
        landmarks = [*position[:2], *(1 << point for point in barred[:2] if point is not None)]
        # So must each position that would draw by standing again.
        landmarks += [points for key in self._search.drawn for points in pieces(key)]
        symmetries = [
            symmetry
            for symmetry in rules.board.symmetries
            if all(transformed(points, symmetry) == points for points in landmarks)
        ]
        threshold = PLACING_THRESHOLD if position.hand(position.turn) else MOVING_THRESHOLD
        groups: dict[tuple[int, int], _Candidate] = {}
        for move in moves:
            after = rules.play(position, move)
            image = min((transformed(after[0], s), transformed(after[1], s)) for s in symmetries)
            if image not in groups:
                groups[image] = _Candidate(after, known.get(move), static[key_of(after)], threshold)
            groups[image].moves.append(move)
        return list(groups.values())

    def _most_doubtful(self) -> _Candidate | None:
        """Return the unsettled candidate with the most doubt for the nodes spent on it."""
        self._candidates.sort(key=_standing, reverse=True)
        best = self._candidates[:BEST_LINES]

        def claim(candidate: _Candidate) -> float:
            doubt = max(candidate.doubt, BEST_LINE_DOUBT if candidate in best else LEAST_DOUBT)
            return doubt / (candidate.nodes + 1)

        unsettled = [candidate for candidate in self._candidates if not candidate.is_settled]
        return max(unsettled, key=claim, default=None)

    def _deepen(self, candidate: _Candidate, node_limit: int) -> Sliced[None]:
        search, began = self._search, self._search.nodes
        work = search.search_move(key_of(candidate.after), len(candidate.scores))
        while search.nodes < node_limit:
            try:
                yield next(work)
            except StopIteration as end:
                candidate.scores.append(end.value)
                break
        # A search that the table answers at once must not look free.
        candidate.nodes = max(candidate.nodes + search.nodes - began, candidate.nodes * 5 // 4)
        if proof := proven_value(candidate.score):
            candidate.plies = yield from self._distance(candidate.moves[0], proof)

    def _distance(self, move: Move, proof: Value) -> Sliced[int | None]:
        """Return a proven move's exact plies to the end, or None if that is too far to check."""
        if proof.plies is None or proof.plies > LONGEST_PROVED_DISTANCE + 1:
            return None
        position = self._position
        after = self._rules.play(position, move)
        for plies in range(2 - proof.plies % 2, proof.plies, 2):
            if proof.result is Result.WIN:
                if (yield from self._prover.wins_with(position, move, plies)):
                    return plies
            elif (yield from self._prover.winning_move(after, plies - 1)):
                return plies
        return proof.plies

    def _report(self) -> Sliced[Report]:
        # The book may know the position's result, and no move can better that.
        limit = self._analyst.tablebase.value(self._position)
        cannot_win = limit is not None and limit.result is not Result.WIN
        values = []
        for candidate in self._candidates:
            losing, replies = self._losing_replies(candidate.after)
            for move in candidate.moves:
                rating = self._analyst.rating(self._game, move, candidate.score, candidate.known)
                result = rating.claim.value.result if rating.claim else _likeliest(rating.score)
                result = min(result, Result.DRAW) if cannot_win else result
                is_proven, twin = bool(rating.value), candidate.moves[0]
                plies = candidate.plies if is_proven and result else None
                values.append(MoveValue(rating, result, is_proven, plies, twin, losing, replies))
            yield
        values.sort(key=_rank, reverse=True)
        return Report(self._search.nodes, values, _is_proven(values))

    def _losing_replies(self, after: Position) -> tuple[int, int]:
        """Count the replies that lose, by the tablebase or by static score, and all replies."""
        moves = self._rules.legal_moves(after)
        known = self._analyst.tablebase.move_values(after, moves)
        if len(known) == len(moves):
            results = [value.result for value in known.values()]
        else:
            results = list(map(_likeliest, self._search.static_scores(key_of(after)).values()))
        return results.count(Result.LOSS), len(moves)


def _standing(candidate: _Candidate) -> tuple[Result, int]:
    known, score = candidate.known, candidate.score
    return known.result if known else _likeliest(score), score


def _rank(value: MoveValue) -> tuple[Result, bool, int]:
    """Rank a win that is proven above a quicker one that a draw may prevent."""
    return value.result, value.is_proven and value.result is Result.WIN, value.rating.score


def _is_proven(values: list[MoveValue]) -> bool:
    """Tell whether the best result is proven, and no other move can turn out better."""
    if values and values[0].result is Result.WIN:
        return values[0].is_proven
    # The draw rules can make a draw of a known loss, but no more.
    has_draw = any(each.is_proven and each.result is Result.DRAW for each in values)
    return all(
        each.is_proven or (has_draw and each.rating.claim and each.result is Result.LOSS)
        for each in values
    )


def _likeliest(score: int) -> Result:
    return Result((score >= WIN_THRESHOLD) - (score <= -WIN_THRESHOLD))
