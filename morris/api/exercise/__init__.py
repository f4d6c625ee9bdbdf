"""Answer the page's one exercise mode, whatever the kind: a lesson, a puzzle, a drill.

A new kind is a subclass of `Exercise`, and a line of `KINDS`.
"""

import re
from collections.abc import Callable, Generator, Iterable
from typing import TypedDict, TypeVar

from morris.api import Handler
from morris.api.exercise.base import Exercise, Memory, Visit, require
from morris.api.exercise.correction import Moments, OwnPositions, Retry
from morris.api.exercise.drill import Drill
from morris.api.exercise.lesson import lesson
from morris.api.exercise.opening import OpeningPractice, trap
from morris.api.exercise.puzzle import Puzzle
from morris.api.exercise.repertoire import Repertoire
from morris.api.exercise.shown import Advice, Card, MoveVerdict, Task
from morris.engine.slices import Sliced
from morris.errors import ErrorCode, MorrisError

_Value = TypeVar("_Value")

KINDS: dict[str, Callable[[str, Visit], Exercise]] = {
    "analyse/practice(.*)": Repertoire,
    "games/work-on/(.*)": OwnPositions,
    "learn/drills/(.*)": Drill,
    "learn/openings/practice/?(.*)": OpeningPractice,
    "learn/openings/(.*)": trap,
    "learn/moments()": Moments,
    "learn/(.*)": lesson,
    "puzzles/?(.*)": Puzzle,
    "retry()": Retry,
}
"""Each kind by its paths, whose group is the exercise's name. The first that fits is taken."""


class Posed(TypedDict):
    task: Task
    memory: Memory


class Judged(TypedDict):
    verdict: MoveVerdict
    memory: Memory


class Hinted(TypedDict):
    steps: list[Advice]
    memory: Memory


class Reply(TypedDict):
    move: str


def task(visit: Visit) -> Generator[None, None, Posed]:
    """Return what to show where the player stands, or the beginning if that is gone."""
    try:
        exercise = _open(visit)
        return {"task": (yield from _work(exercise.task())), "memory": exercise.memory()}
    except MorrisError as error:
        if not visit["state"] or error.code in (ErrorCode.DATA_MISSING, ErrorCode.DATA_DAMAGED):
            raise
    # The state may have been kept from before a data file changed.
    return (yield from task({**visit, "state": {}}))


def move(visit: Visit, move: str) -> Generator[None, None, Judged]:
    """Judge the player's move. One that stands is added to the moves, with its reply."""
    exercise = _open(visit)
    game = exercise.game()
    require(game.position.turn is exercise.side)
    game.play(move, past_draw=True)
    verdict = yield from _work(exercise.judge(game))
    if verdict["stands"]:
        exercise.moves = [*exercise.moves, str(game.moves[-1]), *verdict["line"]]
    return {"verdict": verdict, "memory": exercise.memory()}


def hint(visit: Visit) -> Generator[Hinted | None, None, Hinted]:
    """Return what each press of Hint says. The progress is the best hint so far."""
    exercise = _open(visit)
    return _best_so_far(
        Hinted(steps=steps, memory=exercise.memory()) if steps else None
        for steps in exercise.hints()
    )


def reply(visit: Visit) -> Generator[Reply | None, None, Reply]:
    """Return the computer's move, where a task `awaitsReply`. The progress is the best so far."""
    return _best_so_far(Reply(move=str(one)) if one else None for one in _open(visit).replies())


def card(visit: Visit) -> Card:
    """Return what to show beside the board."""
    return _open(visit).card()


def _open(visit: Visit) -> Exercise:
    for pattern, kind in KINDS.items():
        if found := re.fullmatch(pattern, visit["path"]):
            return kind(found[1], visit)
    raise MorrisError(ErrorCode.BAD_REQUEST, field="path")


def _best_so_far(finds: Iterable[_Value | None]) -> Generator[_Value | None, None, _Value]:
    best = None
    for found in finds:
        best = found or best
        yield best
    return require(best)


def _work(work: _Value | Sliced[_Value]) -> Sliced[_Value]:
    """Return a kind's answer, which it may give at once or in slices."""
    return (yield from work) if isinstance(work, Generator) else work


HANDLERS: dict[str, Handler] = {
    "task": task,
    "move": move,
    "hint": hint,
    "reply": reply,
    "card": card,
}
