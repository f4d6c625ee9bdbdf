"""Lessons of both courses. The page keeps the moves and the progress, and sends them each time."""

from morris.api import Answer, Handler, Request, field, read_game
from morris.board import STANDARD_BOARD, PointSet, points_in
from morris.coach.ideas import Idea
from morris.errors import ErrorCode, MorrisError
from morris.game import Game
from morris.learn.course import plan_for, slip_of
from morris.learn.goals import Slip
from morris.learn.lessons import LESSONS, blacks_reply, find_task
from morris.learn.studies import STUDIES, Line, Study, find_study
from morris.notation import parse_move, write_move, write_position
from morris.rules import DEFAULT_RULES, Move, Position

OPPONENTS = {1: 1, 2: 4}
"""The level to play after each course."""
_IDEAS = {idea.value: idea for idea in Idea}


def lessons(request: Request) -> Answer:
    """Every lesson in order, with its course and its number of tasks."""
    first = [{"name": name, "course": 1, "tasks": len(tasks)} for name, tasks in LESSONS.items()]
    second = [{"name": idea, "course": 2, "tasks": STUDIES} for idea in Idea]
    return {"lessons": first + second, "opponents": OPPONENTS}


def lesson_task(request: Request) -> Answer:
    """A task as it begins. One without a start goes on from the last."""
    lesson, number = field(request, "lesson", str), field(request, "task", int)
    if lesson in _IDEAS:
        start, goal, _ = find_study(_IDEAS[lesson], number)
        prompt = _prompt(_IDEAS[lesson], start)
        return {"start": write_position(start), "goal": goal.name.lower(), "prompt": prompt}
    task = find_task(lesson, number)
    prompt = {"aim": task.name, "hint": None}
    return {"start": task.start and write_position(task.start), "goal": None, "prompt": prompt}


def lesson_move(request: Request) -> Answer:
    """A `slip` with the line that shows it; or `praise`, and the reply if the game goes on."""
    lesson, number = field(request, "lesson", str), field(request, "task", int)
    game, move = read_game(request.get("game")), parse_move(field(request, "move", str))
    game.play(move)
    if lesson in _IDEAS:
        return _judge_study(_IDEAS[lesson], find_study(_IDEAS[lesson], number), game)
    task = find_task(lesson, number)
    if slip := task.goal(game.positions[-2], move):
        return _wrong(slip, (slip.reply,) if slip.reply else ())
    goes_on = any(later.start is None for later in LESSONS[lesson][number + 1 : number + 2])
    return _right(task.name, blacks_reply(game) if goes_on else None)


def _judge_study(idea: Idea, study: Study, game: Game) -> Answer:
    branch = study.branches.get(tuple(game.moves))
    if not branch or game.start != study.start:
        raise MorrisError(ErrorCode.BAD_REQUEST, field="game")
    position, move = game.positions[-2], game.moves[-1]
    plan = plan_for(idea, position)
    if branch.result is not study.goal:
        slip = slip_of(plan, position, move, branch.line)
        return _wrong(slip, branch.line, branch.result.name.lower())
    if not branch.line:
        return _right(idea if move in plan.moves else "other-way")
    [reply] = branch.line
    return _right(idea, reply, _prompt(idea, DEFAULT_RULES.play(game.position, reply)))


def _prompt(idea: Idea, position: Position) -> Answer:
    plan = plan_for(idea, position)
    move, points = plan.hint(position)
    return {"aim": plan.aim, "hint": {"move": write_move(move), "points": _names(points)}}


def _wrong(slip: Slip, line: Line, result: str | None = None) -> Answer:
    moves = list(map(write_move, line))
    return {"slip": slip.code, "pieces": _names(slip.pieces), "line": moves, "result": result}


def _right(praise: str, reply: Move | None = None, prompt: Answer | None = None) -> Answer:
    """With a `prompt`, the same task goes on after the reply."""
    return {"slip": None, "praise": praise, "reply": reply and write_move(reply), "prompt": prompt}


def _names(points: PointSet) -> list[str]:
    return [STANDARD_BOARD.names[point] for point in points_in(points)]


HANDLERS: dict[str, Handler] = {"all": lessons, "task": lesson_task, "move": lesson_move}
