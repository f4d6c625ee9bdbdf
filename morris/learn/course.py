"""The second course: what a study asks for at each move, and what is wrong with a wrong one."""

from typing import NamedTuple

from morris.board import STANDARD_BOARD, PointSet, point_set
from morris.coach.choices import CROSSING, choices_in, slide_count
from morris.coach.facts import merits, winning_moves
from morris.coach.ideas import Idea, Marks, followers
from morris.game import Game
from morris.learn.studies import Line
from morris.rules import DEFAULT_RULES, Move, Position, Reason

_SLIPS_BY_REPLY = {
    "two-threats": "allows-two-threats",
    "blocks-mill": "blocked",
    "opens-mill": "lets-open",
    "threatens-mill": "allows-threat",
    "hems-in": "hemmed-in",
    "keeps-free": "lets-out",
    "frees-piece": "lets-out",
}
_UNMARKED = ("crossing-points", "room", "right-piece", "three-each", "take", "finish")
"""The aims whose hints speak only of the move."""


class Plan(NamedTuple):
    """What a study asks for in a position, and the moves that do it."""

    aim: str
    moves: Marks

    def hint(self, position: Position) -> tuple[Move, PointSet]:
        """Return the roomiest move and its marks, or every good point if it marks only itself."""
        choices = (each for each in choices_in(DEFAULT_RULES, position) if each.move in self.moves)
        best = max(choices, key=lambda choice: choice.room)
        marks = self.moves[best.move]
        if self.aim in _UNMARKED:
            marks = 0
        elif marks == best.target:
            marks = point_set({move.target for move in self.moves})
        return best.move, marks


def plan_for(idea: Idea, position: Position) -> Plan:
    """Return the plan: `finish` the game, follow the idea, or `take` the piece that it wins."""
    if wins := winning_moves(DEFAULT_RULES, position):
        return Plan("finish", {move: 1 << move.target for move in wins})
    if marks := followers(DEFAULT_RULES, position, idea):
        return Plan(idea, marks)
    mills = [choice for choice in choices_in(DEFAULT_RULES, position) if choice.takes]
    if idea is Idea.NO_FLIGHT:
        # The point of having waited is to have the next mill ready when the other side flies.
        mills = [choice for choice in mills if choice.threats]
    return Plan("take", {choice.move: choice.target for choice in mills})


def slip_of(plan: Plan, position: Position, move: Move, refutation: Line) -> str:
    """Return the code of the plainest fault that the refutation shows on the board."""
    game = Game((move, *refutation), start=position)
    after, reply, outcome = game.positions[1], refutation[0], game.outcome()
    if outcome and outcome.reason is Reason.BLOCKED:
        return "shut-in"
    if refutation[-1].removed is not None:
        return "loses-piece"
    if move.removed is None and any(each.removed is not None for each in plan.moves):
        return "missed-mill"
    if move.removed is not None and plan.aim == Idea.NO_FLIGHT:
        return "lets-fly"
    own_gain, other_gain = (
        slide_count(DEFAULT_RULES, game.positions[2], side)
        - slide_count(DEFAULT_RULES, after, side)
        for side in (position.turn, after.turn)
    )
    # A reply may hem in or free one piece, and yet do the opposite to the side as a whole.
    holds = {"hemmed-in": own_gain < 0, "lets-out": other_gain > 0}
    for code, _ in merits(DEFAULT_RULES, after, reply):
        if (slip := _SLIPS_BY_REPLY.get(code)) and holds.get(slip, True):
            return slip
    if reply.source is None and STANDARD_BOARD.neighbours[reply.target].bit_count() == CROSSING:
        return "loses-crossing"
    return "off-plan"
