"""A puzzle's themes. Each holds for every one of its solutions."""

from morris.coach.facts import faults, merits
from morris.game import Game
from morris.learn.puzzles import THEMES, Attempt, Puzzle, Verdict
from morris.rules import DEFAULT_RULES, Reason

_BY_FACT = {"blocks-mill": "block", "two-threats": "two-threats", "opens-mill": "open-mill"}
_LOUD = {"closes-mill", "threatens-mill", "shuts-in", "leaves-two", *_BY_FACT}


def themes_of(puzzle: Puzzle) -> tuple[str, ...]:
    each = [_themes(puzzle, solution) for solution in puzzle.solutions]
    return tuple(theme for theme in THEMES if all(theme in found for found in each))


def _themes(puzzle: Puzzle, solution: Attempt) -> set[str]:
    position, move = puzzle.position, solution.move
    facts = {fact.code for fact in merits(DEFAULT_RULES, position, move)}
    risks = {fact.code for fact in faults(DEFAULT_RULES, position, move)}
    wrong = [attempt.move for attempt in puzzle.attempts if attempt.verdict is not Verdict.SOLVES]
    ending = Game((move, *solution.line), start=position).outcome()
    takes = move.removed is not None
    is_taken = any(reply.removed is not None for reply in solution.line[:1])
    holds = {
        position.phase(position.turn).value: True,
        "mill": takes,
        "right-piece": any(other[:2] == move[:2] for other in wrong),
        "shut-in": bool(ending and ending.reason is Reason.BLOCKED),
        "patience": not takes and any(other.removed is not None for other in wrong),
        "sacrifice": not takes and is_taken and "allows-mill" in risks,
        "quiet": not facts & _LOUD,
        **{theme: fact in facts for fact, theme in _BY_FACT.items()},
    }
    return {theme for theme, held in holds.items() if held}
