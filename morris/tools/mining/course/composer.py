"""Make a study of a position, if the solution and an idea agree on it."""

from morris.coach.choices import choices_in
from morris.coach.ideas import Idea, ideas_of
from morris.engine.values import Result
from morris.learn.course import Plan, plan_for, slip_of
from morris.learn.studies import Branch, Line, Study
from morris.rules import DEFAULT_RULES, Move, Position
from morris.tools.solver.solution import Solution

MOST_OBSCURE = 1 / 3
"""The share of wrong moves whose refutation may show nothing at once."""
LONGEST_REFUTATION = 5
_AKIN = {Idea.PATIENCE: Idea.CROSSING_POINTS}
"""The best of the patient moves are crossing points."""


def compose(solution: Solution, idea: Idea, start: Position, length: int) -> Study | None:
    """Return a study of so many moves if it shows one idea and most wrong moves plainly fail."""
    plan = plan_for(idea, start)
    if plan.aim != idea or not _stands_alone(idea, start, set(plan.moves)):
        return None
    if not (branches := _branches(solution, idea, start, length, pays_off=length > 1)):
        return None
    goal = solution.value(start).result
    wrong = [move for move, result in solution.move_results(start).items() if result is not goal]
    slips = {move: slip_of(plan, start, move, branches[move,].line) for move in wrong}
    return Study(start, goal, branches) if _is_plain(slips, plan) else None


def _is_plain(slips: dict[Move, str], plan: Plan) -> bool:
    """Tell whether most refutations show something, and those of a wrong removal do so at once."""
    steps = {move[:2] for move in plan.moves}
    near_misses = {code for move, code in slips.items() if move[:2] in steps}
    obscure = list(slips.values()).count("off-plan")
    return near_misses <= {"loses-piece", "blocked"} and obscure <= len(slips) * MOST_OBSCURE


def _stands_alone(idea: Idea, position: Position, moves: set[Move]) -> bool:
    """Tell whether no other idea explains the moves better, and blocking alone won't find them."""
    choices = choices_in(DEFAULT_RULES, position)
    if any(choice.allows for choice in choices if choice.move in moves):
        return False
    blocks = {choice.move for choice in choices if not choice.allows and not choice.takes}
    explained = (ideas_of(DEFAULT_RULES, position, move)[0].code for move in moves)
    return moves != blocks and all(code in (idea, _AKIN.get(idea)) for code in explained)


def _branches(
    solution: Solution, idea: Idea, position: Position, length: int, *, pays_off: bool
) -> dict[Line, Branch] | None:
    """Return each line's result and answer, or None if the plan runs out or loses the result."""
    results, (aim, planned) = solution.move_results(position), plan_for(idea, position)
    goal = max(results.values())
    if not planned or any(results[move] is not goal for move in planned):
        return None
    if pays_off and length == 1 and aim != "finish" and any(m.removed is None for m in planned):
        return None
    branches: dict[Line, Branch] = {(move,): Branch(goal) for move in results}
    for move in planned if length > 1 and aim != "finish" else ():
        after = DEFAULT_RULES.play(position, move)
        reply = _natural_move(solution, after)
        following = DEFAULT_RULES.play(after, reply)
        rest = _branches(solution, idea, following, length - 1, pays_off=pays_off)
        if not rest:
            return None
        branches[move,] = Branch(goal, (reply,))
        branches |= {(move, reply, *moves): branch for moves, branch in rest.items()}
    for move, result in results.items():
        if result is not goal:
            after = DEFAULT_RULES.play(position, move)
            branches[move,] = Branch(result, _refutation(solution, after))
    return branches


def _natural_move(solution: Solution, position: Position) -> Move:
    """Choose the move that a person expects of those that keep the result: mill, block or room."""
    scores, keeping = solution.move_scores(position), solution.keeping_moves(position)
    fastest = max(scores.values())
    return max(
        (choice for choice in choices_in(DEFAULT_RULES, position) if choice.move in keeping),
        key=lambda choice: (
            bool(DEFAULT_RULES.defeat(choice.after)),
            choice.takes,
            fastest > 0 and scores[choice.move],
            -choice.allows.bit_count(),
            scores[choice.move],
            choice.room,
        ),
    ).move


def _refutation(solution: Solution, position: Position) -> Line:
    """Return best play until the learner loses a piece or the game or, if far off, one reply."""
    line: list[Move] = []
    plies = LONGEST_REFUTATION if solution.value(position).result is Result.WIN else 1
    while len(line) < plies and not DEFAULT_RULES.defeat(position):
        line.append(move := _natural_move(solution, position))
        position = DEFAULT_RULES.play(position, move)
        if move.removed is not None or DEFAULT_RULES.defeat(position):
            return tuple(line if len(line) % 2 else line[:1])
    return tuple(line[:1])
