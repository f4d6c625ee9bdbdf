"""Mine the second course's positions: few pieces, and one idea."""

from collections.abc import Iterator
from itertools import islice
from random import Random
from typing import NamedTuple

from tqdm import tqdm

from morris.board import STANDARD_BOARD, Point, point_set
from morris.coach.choices import choices_in, open_mills, slide_count
from morris.coach.ideas import Idea, followers
from morris.engine.values import Result
from morris.learn.studies import Study, write_course
from morris.rules import DEFAULT_RULES, Position, Side
from morris.tools.mining.course.composer import compose
from morris.tools.solver.solution import Solution

MOST_CLIMBS = 1_000
STEPS_A_CLIMB = 500
TRIES_A_CLIMB = 10
FEWEST_RIVALS = 4
_SUMMIT = 5, 0


class Recipe(NamedTuple):
    """Where to look for a study."""

    own: int
    other: int
    """The pieces on the board."""
    in_hand: int = 0
    """The pieces in both hands together."""
    goal: Result = Result.WIN
    length: int = 1
    """The learner's moves."""
    own_mill: bool = False
    other_mill: bool = False
    plies: int | None = None
    """The most plies that a win may take. In a draw, Black's win if it were Black's turn."""
    tight: bool = False
    """Look where the defender has little room."""
    solutions: int = 3
    """The most moves that may follow the idea."""
    other_ways: int = 0
    """The most moves that may keep the result without following the idea."""

    def position(self, points: list[Point]) -> Position:
        """Return the position with the learner on the first points, and the other side next."""
        own, other = point_set(points[: self.own]), point_set(points[self.own :][: self.other])
        hands = self.in_hand // 2, (self.in_hand + 1) // 2
        if self.in_hand % 2:
            return Position(other, own, Side.BLACK, *hands)
        return Position(own, other, Side.WHITE, *hands)


RECIPES: dict[Idea, tuple[Recipe, ...]] = {
    Idea.CROSSING_POINTS: (
        Recipe(2, 2, in_hand=14, goal=Result.DRAW),
        Recipe(2, 2, in_hand=14),
        Recipe(3, 3, in_hand=12, goal=Result.DRAW),
        Recipe(3, 3, in_hand=12),
    ),
    Idea.PATIENCE: (
        Recipe(2, 2, in_hand=14, goal=Result.DRAW, solutions=12),
        Recipe(2, 2, in_hand=14, goal=Result.DRAW, solutions=12),
        Recipe(3, 3, in_hand=12, goal=Result.DRAW, solutions=12),
        Recipe(3, 3, in_hand=12, solutions=12),
    ),
    Idea.ROOM: (
        Recipe(5, 4, length=2, plies=3, tight=True),
        Recipe(5, 5, length=2, plies=3, tight=True),
        Recipe(5, 6, goal=Result.DRAW, plies=5, tight=True),
        Recipe(5, 4, length=3, plies=5, tight=True),
    ),
    Idea.DOUBLE_THREAT: (
        Recipe(3, 3, in_hand=8),
        Recipe(4, 4, in_hand=4),
        Recipe(7, 5, length=2),
        Recipe(7, 5, length=2),
    ),
    Idea.RIGHT_PIECE: (
        Recipe(4, 4, in_hand=6, goal=Result.DRAW, other_ways=1),
        Recipe(6, 5, other_ways=2),
        Recipe(7, 6, length=2, plies=11, other_ways=3),
        Recipe(6, 6, other_ways=2),
    ),
    Idea.LAST_PLACEMENTS: (
        Recipe(6, 6, in_hand=1, length=2),
        Recipe(5, 6, in_hand=1),
        Recipe(5, 6, in_hand=1, goal=Result.DRAW),
        Recipe(6, 7, in_hand=1, length=2),
    ),
    Idea.SAFE_OPENING: (
        Recipe(7, 5, length=2, own_mill=True),
        Recipe(7, 5, length=2, own_mill=True),
        Recipe(7, 5, length=2, own_mill=True),
        Recipe(7, 6, length=2, own_mill=True),
    ),
    Idea.RUNNING_MILL: (
        Recipe(6, 6, length=3, own_mill=True),
        Recipe(6, 6, length=3, own_mill=True),
        Recipe(6, 6, length=3, own_mill=True),
        Recipe(6, 7, length=3, own_mill=True),
    ),
    Idea.GUARDING: (
        Recipe(4, 6, goal=Result.DRAW, other_mill=True),
        Recipe(4, 6, goal=Result.DRAW, other_mill=True),
        Recipe(5, 6, goal=Result.DRAW, other_mill=True),
        Recipe(6, 6, goal=Result.DRAW, other_mill=True),
    ),
    Idea.ZUGZWANG: (
        Recipe(7, 5, length=2, tight=True, other_ways=1),
        Recipe(7, 5, length=2, tight=True, other_ways=1),
        Recipe(7, 5, length=2, tight=True, other_ways=1),
        Recipe(7, 6, length=2, tight=True, other_ways=1),
    ),
    Idea.NO_FLIGHT: (
        Recipe(7, 4, length=2),
        Recipe(7, 4, length=2, own_mill=True),
        Recipe(7, 4, length=2),
        Recipe(7, 4, length=2, own_mill=True),
    ),
    Idea.THREE_EACH: (
        Recipe(3, 3),
        Recipe(3, 3, length=2, plies=3, other_ways=12),
        Recipe(3, 3),
        Recipe(3, 3, solutions=6),
    ),
}


def build(solution: Solution, seed: int) -> bytes:
    """Mine a study for each recipe, and return the course's data file."""
    course = {
        idea: [
            mine(solution, idea, recipe, Random(f"{idea} {number} {seed}"))
            for number, recipe in enumerate(recipes)
        ]
        for idea, recipes in tqdm(RECIPES.items(), unit="lesson", disable=None)
    }
    return write_course(course)


def mine(solution: Solution, idea: Idea, recipe: Recipe, rng: Random) -> Study:
    """Find a study by hill climbing with restarts, since they are too rare to meet by chance."""
    for _ in range(MOST_CLIMBS):
        for position in islice(_climb(solution, idea, recipe, rng), TRIES_A_CLIMB):
            if study := compose(solution, idea, position, recipe.length):
                return study
    raise LookupError(f"no study of {idea} fits {recipe}")


def _climb(solution: Solution, idea: Idea, recipe: Recipe, rng: Random) -> Iterator[Position]:
    """Climb from a random position, and yield those in which the solution bears the idea out."""
    points, height = rng.sample(STANDARD_BOARD.points, len(STANDARD_BOARD.points)), (0, 0)
    for _ in range(STEPS_A_CLIMB):
        nearby = points.copy()
        piece, place = rng.randrange(recipe.own + recipe.other), rng.randrange(len(points))
        nearby[piece], nearby[place] = nearby[place], nearby[piece]
        position = recipe.position(nearby)
        if (found := _height(solution, idea, recipe, position)) >= height:
            points, height = nearby, found
            if height == _SUMMIT:
                yield position


def _height(solution: Solution, idea: Idea, recipe: Recipe, position: Position) -> tuple[int, int]:
    """Score a position for the climb: the conditions it meets, and how near it is to the next."""
    mills = [bool(STANDARD_BOARD.in_mills(side)) for side in (position.mover, position.other)]
    if mills != [recipe.own_mill, recipe.other_mill]:
        return 0, 0
    is_defence = recipe.goal is Result.DRAW and recipe.plies
    attack = Position(position.black, position.white, Side.WHITE, 0, 0) if is_defence else position
    result, plies = solution.value(attack)
    tightness = _tightness(attack) if recipe.tight else 0
    if result is not (Result.WIN if is_defence else recipe.goal):
        return 1, tightness
    if plies and recipe.plies and plies > recipe.plies:
        return 2, -plies
    if solution.value(position).result is not recipe.goal:
        return 2, 0
    if not (following := set(followers(DEFAULT_RULES, position, idea))):
        return 3, tightness
    # Patience competes with the threats, and any other idea with all moves.
    choices = choices_in(DEFAULT_RULES, position)
    rivals = {it.move for it in choices if it.threats or idea is not Idea.PATIENCE} - following
    if len(rivals) < FEWEST_RIVALS or len(following) > recipe.solutions:
        return 4, 0
    keeping = set(solution.keeping_moves(position))
    return 5, -len(following - keeping) - max(0, len(rivals & keeping) - recipe.other_ways)


def _tightness(position: Position) -> int:
    """Score a position higher the fewer slides Black has, and if only Black stops a white mill."""
    unopposed = open_mills(DEFAULT_RULES, position._replace(black=0), Side.WHITE)
    return 3 * bool(unopposed & position.black) - slide_count(DEFAULT_RULES, position, Side.BLACK)
