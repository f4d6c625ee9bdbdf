"""Lessons. The page keeps the moves and the progress, and sends them each time."""

from morris.api import Answer, Handler, Request, field, read_game
from morris.board import NAMES, points_in
from morris.learn.lessons import LESSONS, blacks_reply, find_task
from morris.notation import parse_move, write_move, write_position


def lessons(request: Request) -> Answer:
    """Every lesson's tasks. One without a start goes on from the last."""
    return {
        "lessons": [
            {
                "name": name,
                "tasks": [
                    {"name": task.name, "start": task.start and write_position(task.start)}
                    for task in tasks
                ],
            }
            for name, tasks in LESSONS.items()
        ]
    }


def lesson_move(request: Request) -> Answer:
    """Why the move misses the task's goal; or Black's reply, if the next task goes on from it."""
    lesson, number = field(request, "lesson", str), field(request, "task", int)
    task, game = find_task(lesson, number), read_game(request.get("game"))
    position, move = game.position, parse_move(field(request, "move", str))
    game.play(move)
    if slip := task.goal(position, move):
        pieces = [NAMES[point] for point in points_in(slip.pieces)]
        reply = slip.reply and write_move(slip.reply)
        return {"slip": slip.code, "pieces": pieces, "reply": reply}
    goes_on = any(later.start is None for later in LESSONS[lesson][number + 1 : number + 2])
    return {
        "slip": None,
        "pieces": [],
        "reply": write_move(blacks_reply(game)) if goes_on else None,
    }


HANDLERS: dict[str, Handler] = {"all": lessons, "move": lesson_move}
