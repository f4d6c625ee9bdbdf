"""A puzzle's themes. Each holds for every one of its solutions."""

from morris.coach.facts import faults, merits
from morris.coach.ideas import Idea, followers
from morris.game import Game
from morris.learn.puzzles import Attempt, Puzzle, Verdict
from morris.learn.themes import THEMES
from morris.rules import DEFAULT_RULES, Reason

MOST_MISLED = 2
"""An idea is a theme only if it leads to the solution: so many wrong moves may follow it too."""

_BY_FACT = {"blocks-mill": "block", "two-threats": "two-threats", "opens-mill": "open-mill"}
_LOUD = {"closes-mill", "threatens-mill", "shuts-in", "leaves-two", *_BY_FACT}


def themes_of(puzzle: Puzzle) -> tuple[str, ...]:
    found = possible_themes(puzzle)
    for move, _, line in puzzle.solutions:
        ending = Game((move, *line), start=puzzle.position).outcome()
        if not (ending and ending.reason is Reason.BLOCKED):
            found.discard("shut-in")
        if not line or line[0].removed is None:
            found.discard("sacrifice")
    return tuple(theme for theme in THEMES if theme in found)


def possible_themes(draft: Puzzle) -> set[str]:
    """Return the themes that the first move shows. Its line may yet rule two of them out."""
    basics = set.intersection(*(_basics(draft, solution) for solution in draft.solutions))
    return basics | {idea for idea in Idea if _leads_to_solution(draft, idea)}


def _leads_to_solution(puzzle: Puzzle, idea: Idea) -> bool:
    moves = followers(DEFAULT_RULES, puzzle.position, idea).keys()
    solutions = {solution.move for solution in puzzle.solutions}
    return solutions <= moves and len(moves - solutions) <= MOST_MISLED


def _basics(puzzle: Puzzle, solution: Attempt) -> set[str]:
    position, move = puzzle.position, solution.move
    facts = {fact.code for fact in merits(DEFAULT_RULES, position, move)}
    risks = {fact.code for fact in faults(DEFAULT_RULES, position, move)}
    wrong = [attempt.move for attempt in puzzle.attempts if attempt.verdict is not Verdict.SOLVES]
    takes = move.removed is not None
    holds = {
        DEFAULT_RULES.phase(position, position.turn).value: True,
        "mill": takes,
        "shut-in": True,
        "sacrifice": not takes and "allows-mill" in risks,
        "quiet": not facts & _LOUD,
        # Where the verdicts prove one of these two ideas, it holds without its rule of thumb.
        "right-piece": any(other[:2] == move[:2] for other in wrong),
        "patience": not takes and any(other.removed is not None for other in wrong),
        **{theme: fact in facts for fact, theme in _BY_FACT.items()},
    }
    return {theme for theme, held in holds.items() if held}
