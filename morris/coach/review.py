"""Searching a whole game, with the nodes spent where a verdict is still open.

Every move gets a shallow search, the last one first, so that the transposition table carries what
happened back to the moves that led to it. The suspects are then searched again, ever deeper.
"""

from collections.abc import Generator

from morris.coach.hindsight import MoveAnalysis
from morris.coach.verdicts import Annotation, annotate, win_left_unclaimed
from morris.engine.analysis import Analyst, Rating
from morris.engine.levels import TOP_NODES
from morris.engine.parts import Parts
from morris.engine.slices import Sliced
from morris.game import Game
from morris.rules import Move, Position

SHALLOW_NODES = TOP_NODES // 40
MEDIUM_NODES = TOP_NODES // 8
DEEP_NODES = TOP_NODES * 3 // 5
NODE_LIMITS = (SHALLOW_NODES, MEDIUM_NODES, DEEP_NODES)
NODES_A_PLY = TOP_NODES // 6
"""The budget. Sixty plies then cost at most ten moves of the highest level."""
FEWEST_PLIES = 30
"""A shorter game still gets the budget of this many."""
SETTLED = 0.02
"""A risk this close to 0 or 1 is not worth a second search. A deep one needs more doubt."""
ROUNDS = 30
"""Annotating a game takes time in line with its length, so a long one is searched in batches."""


def analyse_move(
    analyst: Analyst, position: Position, move: Move, node_limit: int
) -> Sliced[MoveAnalysis]:
    forced = len(analyst.rules.legal_moves(position)) == 1
    ratings = yield from analyst.rate(position, node_limit, including=move)
    exact = analyst.tablebase.value(position)
    return MoveAnalysis(ratings[0], ratings[-1], exact, forced, node_limit)


class Review:
    """`run` searches in slices. Between them, `annotations` gives what is known so far."""

    def __init__(self, game: Game, parts: Parts | None = None) -> None:
        self.game = game
        self.analyst = Analyst(game.rules, parts)
        self._analyses: dict[int, MoveAnalysis] = {}
        self._budget = NODES_A_PLY * max(FEWEST_PLIES, len(game.moves))
        self._spent = 0

    def run(self) -> Generator[float | None, None, list[Annotation]]:
        """Yields the share of the work that is done, whenever the annotations may have changed."""
        plies = range(len(self.game.moves))
        batch = max(1, len(plies) // ROUNDS)
        for ply in reversed(plies):
            yield from self._analyse(ply, SHALLOW_NODES)
            if ply % batch == 0:
                yield self._spent / self._budget
        while suspects := self._suspects()[:batch]:
            for ply, node_limit in sorted(suspects, reverse=True):
                if self._spent + node_limit <= self._budget:
                    yield from self._analyse(ply, node_limit)
            yield self._spent / self._budget
        yield from self._find_runners_up()
        return self.annotations()

    def annotations(self) -> list[Annotation]:
        """Those on the last moves, until every move has had its shallow search."""
        return annotate([self._analyses[ply] for ply in sorted(self._analyses)])

    def _analyse(self, ply: int, node_limit: int) -> Sliced[None]:
        position, move = self.game.positions[ply], self.game.moves[ply]
        self._analyses[ply] = yield from analyse_move(self.analyst, position, move, node_limit)
        self._spent += node_limit

    def _suspects(self) -> list[tuple[int, int]]:
        """The plies that are worth more search, each with its next node limit, the best first."""
        worth = {}
        for ply, annotation in enumerate(self.annotations()):
            last_limit = annotation.analysis.node_limit
            node_limit = next((each for each in NODE_LIMITS if each > last_limit), self._budget)
            if self._spent + node_limit <= self._budget:
                worth[ply, node_limit] = _doubt(annotation) * (MEDIUM_NODES / node_limit) ** 0.5
        suspects = [suspect for suspect in worth if worth[suspect] > SETTLED]
        return sorted(suspects, key=worth.__getitem__, reverse=True)

    def _find_runners_up(self) -> Sliced[None]:
        """Where the search liked a move that proved wrong, find the move to play instead."""
        annotations = self.annotations()
        for ply, annotation in enumerate(annotations):
            if annotation.is_fault and not annotation.analysis.alternative:
                best, *_ = yield from self._rate(ply, self._other_moves(ply))
                self._analyses[ply] = annotation.analysis._replace(runner_up=best)
        if (unclaimed := win_left_unclaimed(self.game, annotations)) is not None:
            yield from self._find_way_on(unclaimed)

    def _find_way_on(self, ply: int) -> Sliced[None]:
        """For a win that ended in a draw: a move that keeps it, and leads somewhere new."""
        position, earlier = self.game.positions[ply], self.game.positions[:ply]
        play = self.game.rules.play
        if fresh := [m for m in self._other_moves(ply) if play(position, m) not in earlier]:
            best, *_ = yield from self._rate(ply, fresh)
            if best.chances[-1] > 0.5:
                self._analyses[ply] = self._analyses[ply]._replace(runner_up=best)

    def _other_moves(self, ply: int) -> list[Move]:
        moves = self.game.rules.legal_moves(self.game.positions[ply])
        return [move for move in moves if move != self.game.moves[ply]]

    def _rate(self, ply: int, moves: list[Move]) -> Sliced[list[Rating]]:
        return self.analyst.rate(self.game.positions[ply], MEDIUM_NODES, among=moves)


def _doubt(annotation: Annotation) -> float:
    """A plain mistake is searched again too, to be surer of the move to play instead."""
    risk = annotation.posterior.risk
    unsure_of_better = annotation.is_fault and not annotation.analysis.best.value
    return max(min(risk, 1 - risk), 2 * SETTLED * unsure_of_better)
