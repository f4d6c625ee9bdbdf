"""Searching a whole game, with the nodes spent where a verdict is still open.

Every move gets a shallow search, the last one first, so that the transposition table carries what
happened back to the moves that led to it. The suspects are then searched again, ever deeper.
"""

from collections.abc import Generator

from morris.coach.hindsight import SHALLOW_NODES, MoveAnalysis
from morris.coach.verdicts import Annotation, annotate
from morris.engine.analysis import Analyst
from morris.engine.draw_rules import position_claim
from morris.engine.levels import TOP_NODES
from morris.engine.packed import key_of
from morris.engine.parts import Parts
from morris.engine.slices import Sliced
from morris.engine.values import Result
from morris.game import Game
from morris.rules import Move, Position

MEDIUM_NODES = TOP_NODES // 8
DEEP_NODES = TOP_NODES * 3 // 5
"""The node limit for a move that is judged on its own, outside a review."""
NODE_LIMITS = tuple(SHALLOW_NODES * 4**look for look in range(4))
"""The node limits of a move's first search, and of each further one."""
NODES_A_PLY = TOP_NODES // 3
"""The review's budget. Sixty plies cost at most twenty moves of the highest level."""
FEWEST_PLIES = 45
"""A shorter game still gets the budget of this many, since the placing is the hardest to judge."""
SETTLED = 0.01
"""A risk this close to 0 or 1 is not worth a second search. A deeper one needs more doubt."""
SECOND_LOOK = 0.1
"""The doubt that is left in any claim that rests on the shallow search alone."""
ROUNDS = 30
"""Annotating a game takes time in line with its length, so a long one is searched in batches."""


def analyse_move(
    analyst: Analyst, at: Game | Position, move: Move, node_limit: int
) -> Sliced[MoveAnalysis]:
    position = at.position if isinstance(at, Game) else at
    moves = analyst.rules.legal_moves(position)
    ratings = yield from analyst.rate(at, node_limit, including=move)
    # If the best move loses, all do, unless that loss comes from a table that lacks the others.
    best, known = ratings[0].value, analyst.tablebase.move_values(position, moves)
    speaks_for_all = ratings[0].move not in known or len(known) == len(moves)
    loss = best if best and best.result is Result.LOSS and speaks_for_all else None
    if isinstance(at, Game):
        claim = position_claim(at, loss)
        exact = claim.proof if claim else None
    else:
        exact = analyst.tablebase.value(position) or loss
    after = key_of(analyst.rules.play(position, move))
    return MoveAnalysis(
        ratings[0],
        ratings[-1],
        exact,
        len(moves) == 1,
        node_limit,
        static=analyst.search.static_scores(key_of(position))[after],
        is_blended=analyst.search.static_weight > 0,
    )


class Review:
    """A game's review. `run` searches in slices, and `annotations` gives what is known so far."""

    def __init__(self, game: Game, parts: Parts | None = None) -> None:
        self.game = game
        self.analyst = Analyst(game.rules, parts)
        self._analyses: dict[int, MoveAnalysis] = {}
        self._budget = NODES_A_PLY * max(FEWEST_PLIES, len(game.moves))
        self._done = 0.0
        self._heeds_draws = not any(game.after(ply).outcome() for ply in range(len(game.moves)))

    def run(self) -> Generator[float | None, None, list[Annotation]]:
        """Review the game, yielding the share done whenever the annotations may have changed."""
        plies = range(len(self.game.moves))
        batch = max(1, len(plies) // ROUNDS)
        for ply in reversed(plies):
            yield from self._analyse(ply, SHALLOW_NODES)
            if ply % batch == 0:
                yield self._share_done(self._nodes_left)
        while suspects := self._suspects():
            for ply, node_limit in sorted(suspects[:batch], reverse=True):
                if node_limit <= self._nodes_left:
                    yield from self._analyse(ply, node_limit)
            # Some of these searches will lead to deeper ones.
            yield self._share_done(3 * sum(node_limit for _, node_limit in suspects))
        yield from self._find_runners_up()
        return self.annotations()

    def annotations(self) -> list[Annotation]:
        """Annotate the moves searched so far, which at first are only the game's last ones."""
        return annotate([self._analyses[ply] for ply in sorted(self._analyses)])

    @property
    def _nodes_left(self) -> int:
        return max(0, self._budget - self.analyst.search.nodes)

    def _share_done(self, nodes_to_come: int) -> float:
        """Estimate the share of the work that is done, never below an earlier estimate."""
        spent = self.analyst.search.nodes
        self._done = max(self._done, spent / (spent + min(nodes_to_come, self._nodes_left) + 1))
        return self._done

    def _analyse(self, ply: int, node_limit: int) -> Sliced[None]:
        at, move = self._before(ply), self.game.moves[ply]
        self._analyses[ply] = yield from analyse_move(self.analyst, at, move, node_limit)

    def _before(self, ply: int) -> Game | Position:
        """Return what a move is judged in. A record that plays on past a draw had other rules."""
        return self.game.after(ply) if self._heeds_draws else self.game.positions[ply]

    def _suspects(self) -> list[tuple[int, int]]:
        """Return the plies worth another search, with their node limits, the most urgent first."""
        worth = {}
        for ply, annotation in enumerate(self.annotations()):
            last_limit = annotation.analysis.node_limit
            node_limit = next((each for each in NODE_LIMITS if each > last_limit), None)
            if node_limit and node_limit <= self._nodes_left:
                worth[ply, node_limit] = _doubt(annotation) * (NODE_LIMITS[1] / node_limit) ** 0.5
        suspects = [suspect for suspect in worth if worth[suspect] > SETTLED]
        return sorted(suspects, key=worth.__getitem__, reverse=True)

    def _find_runners_up(self) -> Sliced[None]:
        """Find the move to play instead, wherever the search liked a move that proved wrong."""
        for ply, annotation in enumerate(self.annotations()):
            if annotation.is_fault and not annotation.analysis.alternative:
                others = self.game.rules.legal_moves(self.game.positions[ply])
                others.remove(self.game.moves[ply])
                at = self._before(ply)
                best, *_ = yield from self.analyst.rate(at, MEDIUM_NODES, among=others)
                self._analyses[ply] = annotation.analysis._replace(runner_up=best)


def _doubt(annotation: Annotation) -> float:
    """Return how unsure a verdict is. A best move from a shallow search alone is always unsure."""
    analysis, risk = annotation.analysis, annotation.posterior.risk
    unsure_of_better = annotation.is_fault and not analysis.best.claim
    is_unsure = analysis.is_shallow and (analysis.is_first_choice or unsure_of_better)
    return max(min(risk, 1 - risk), SECOND_LOOK * is_unsure)
