"""A player who does what the lessons say, and knows nothing else."""

from random import Random
from typing import NamedTuple

from morris.coach.ideas import TELLING_FIRST, Idea, choices_in, followers
from morris.engine.casual import pick
from morris.engine.levels import SearchInfo
from morris.game import Game
from morris.rules import Move, Position, Rules


class Pupil(NamedTuple):
    """Each lesson in turn narrows the moves, and chance decides between those that are left."""

    ideas: tuple[Idea, ...] = TELLING_FIRST

    def choose(self, game: Game, seed: int) -> SearchInfo:
        rules, position = game.rules, game.position
        moves = first_course_moves(rules, position)
        for idea in self.ideas:
            # Only this idea passes up a mill, so only it looks beyond the first course's moves.
            among = None if idea is Idea.NO_FLIGHT else moves
            moves = list(followers(rules, position, idea, among)) or moves
        return SearchInfo(pick(moves, Random(f"pupil {seed} {len(game.moves)}")))


def first_course_moves(rules: Rules, position: Position) -> list[Move]:
    """End the game, or else close a mill, or else block as much as can be blocked."""
    choices = choices_in(rules, position)
    fewest = min(choice.allows.bit_count() for choice in choices)
    return (
        [choice.move for choice in choices if rules.defeat(choice.after)]
        or [choice.move for choice in choices if choice.takes]
        or [choice.move for choice in choices if choice.allows.bit_count() == fewest]
    )
