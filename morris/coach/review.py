"""Searching a whole game, with the effort spent where a verdict is still open.

Every move gets a glance, the last one first, so that the search's table carries what happened to
the moves that led to it. The suspects are then searched again, at ever greater effort.
"""

from collections.abc import Generator

from morris.coach.hindsight import Look
from morris.coach.verdicts import Remark, remarks_on, win_left_unclaimed
from morris.engine.analysis import Analyst, Rating
from morris.engine.levels import TOP_NODES
from morris.game import Game
from morris.rules import Move, Position

GLANCE, LOOK, STUDY = EFFORTS = (TOP_NODES // 40, TOP_NODES // 8, TOP_NODES * 3 // 5)
EFFORT_A_TURN = TOP_NODES // 6
"""The most, on average. Sixty turns then cost ten moves of the highest level."""
FEWEST_TURNS = 30
"""A shorter game may still take the effort of this many."""
SETTLED = 0.02
"""A risk this close to 0 or 1 is worth no second look. A study needs more doubt than that."""
ROUNDS = 30
"""Weighing a game takes time in line with its length, so a long one is searched in batches."""


def look_at(
    analyst: Analyst, position: Position, move: Move, node_limit: int
) -> Generator[None, None, Look]:
    forced = len(analyst.rules.legal_moves(position)) == 1
    ratings = yield from analyst.rate(position, node_limit, including=move)
    return Look(ratings[0], ratings[-1], analyst.tablebase.value(position), forced, node_limit)


class Review:
    """`run` searches in slices. Between them, `remarks` gives what is known so far."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self._analyst = Analyst(game.rules)
        self._looks: dict[int, Look] = {}
        self._budget = EFFORT_A_TURN * max(FEWEST_TURNS, len(game.moves))
        self._spent = 0

    def run(self) -> Generator[float | None, None, list[Remark]]:
        """Yields the share of the work that is done, whenever the remarks may have changed."""
        turns = range(len(self.game.moves))
        batch = max(1, len(turns) // ROUNDS)
        for turn in reversed(turns):
            yield from self._look(turn, GLANCE)
            if turn % batch == 0:
                yield self._spent / self._budget
        while suspects := self._suspects()[:batch]:
            for turn, node_limit in sorted(suspects, reverse=True):
                if self._spent + node_limit <= self._budget:
                    yield from self._look(turn, node_limit)
            yield self._spent / self._budget
        yield from self._find_runners_up()
        return self.remarks()

    def remarks(self) -> list[Remark]:
        """Those on the last moves, until every move has had its glance."""
        return remarks_on([self._looks[turn] for turn in sorted(self._looks)])

    def _look(self, turn: int, node_limit: int) -> Generator[None, None, None]:
        position, move = self.game.positions[turn], self.game.moves[turn]
        self._looks[turn] = yield from look_at(self._analyst, position, move, node_limit)
        self._spent += node_limit

    def _suspects(self) -> list[tuple[int, int]]:
        """The turns that are worth more search, each with its next effort, the worthiest first."""
        worth = {}
        for turn, remark in enumerate(self.remarks()):
            node_limit = next(
                (each for each in EFFORTS if each > remark.look.node_limit), self._budget
            )
            if self._spent + node_limit <= self._budget:
                worth[turn, node_limit] = _doubt(remark) * (LOOK / node_limit) ** 0.5
        suspects = [suspect for suspect in worth if worth[suspect] > SETTLED]
        return sorted(suspects, key=worth.__getitem__, reverse=True)

    def _find_runners_up(self) -> Generator[None, None, None]:
        """Where the search liked a move that proved wrong, find the move to play instead."""
        remarks = self.remarks()
        for turn, remark in enumerate(remarks):
            if remark.is_fault and not remark.look.alternative:
                best, *_ = yield from self._rate(turn, self._other_moves(turn))
                self._looks[turn] = remark.look._replace(runner_up=best)
        if (unclaimed := win_left_unclaimed(self.game, remarks)) is not None:
            yield from self._find_way_on(unclaimed)

    def _find_way_on(self, turn: int) -> Generator[None, None, None]:
        """For a win that ended in a draw: a move that keeps it, and leads somewhere new."""
        position, earlier = self.game.positions[turn], self.game.positions[:turn]
        play = self.game.rules.play
        if fresh := [m for m in self._other_moves(turn) if play(position, m) not in earlier]:
            best, *_ = yield from self._rate(turn, fresh)
            if best.chances[-1] > 0.5:
                self._looks[turn] = self._looks[turn]._replace(runner_up=best)

    def _other_moves(self, turn: int) -> list[Move]:
        moves = self.game.rules.legal_moves(self.game.positions[turn])
        return [move for move in moves if move != self.game.moves[turn]]

    def _rate(self, turn: int, moves: list[Move]) -> Generator[None, None, list[Rating]]:
        return self._analyst.rate(self.game.positions[turn], LOOK, among=moves)


def _doubt(remark: Remark) -> float:
    """A plain mistake deserves a second look too, for the sake of the move to play instead."""
    risk = remark.finding.risk
    unsure_of_better = remark.is_fault and not remark.look.best.value
    return max(min(risk, 1 - risk), 2 * SETTLED * unsure_of_better)
