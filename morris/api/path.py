"""The way through all that there is to learn: the one thing that a player should do next."""

from typing import NotRequired, TypedDict

from morris.api.exercise.shown import Words
from morris.api.exercise.words import say
from morris.engine.levels import DEFAULT_LEVEL, LEVELS
from morris.learn.lessons import COURSES
from morris.learn.progress import Progress, missed_ids

COURSE_LEVEL = 4
"""The second course teaches enough to beat this level."""
DRILLS_A_LEVEL = 8
"""How many drills come before each of the levels above it."""


class Step(TypedDict):
    """Something to do: at an `address`, or a game against a `level`. Its button says `go`."""

    title: Words
    text: Words
    go: Words
    address: NotRequired[str]
    level: NotRequired[int]


def next_opponent(progress: Progress) -> int | None:
    """Return the level above the highest that was beaten, or None after the last."""
    return next((level for level in LEVELS if level > max(progress["beaten"], default=0)), None)


def practice(progress: Progress) -> tuple[Step | None, Step | None]:
    """Return the moments and the missed puzzles, each if any await."""

    def step(kind: str, address: str, count: int) -> Step | None:
        title, text = say(f"path.{kind}"), say(f"path.{kind}.about", count=count)
        go = say("path.practice.go")
        return Step(title=title, text=text, go=go, address=address) if count else None

    unsolved, missed = sum(not one["solved"] for one in progress["moments"]), missed_ids(progress)
    return step("moments", "learn/moments", unsolved), step("missed", "puzzles/missed", len(missed))


def next_step(progress: Progress, drill: Step | None, drills_done: int) -> Step:
    """Return what to do next. `drill` is the next drill, if any is left."""
    level, (moments, missed) = next_opponent(progress), practice(progress)
    knows_strategy = any(name in progress["lessons"] for name in COURSES[1])
    knows_rules = progress["graduated"] or knows_strategy or (level or LEVELS[-1]) > DEFAULT_LEVEL
    in_order = [
        None if knows_rules else _next_lesson(progress, course=1),
        moments,
        _game(level) if level == LEVELS[0] and not knows_strategy else None,
        _next_lesson(progress, course=2),
        missed,
        drill if not level or drills_done < DRILLS_A_LEVEL * (level - COURSE_LEVEL) else None,
        _game(level) if level else None,
    ]
    title, text, go = say("path.puzzle"), say("path.puzzle.about"), say("path.puzzle.go")
    return next(filter(None, in_order), Step(title=title, text=text, go=go, address="puzzles"))


def _next_lesson(progress: Progress, course: int) -> Step | None:
    for name in COURSES[course - 1]:
        if name not in progress["lessons"]:
            title, text = say(f"learn.lesson.{name}"), say(f"path.course.{course}.about")
            return Step(title=title, text=text, go=say("path.lesson.go"), address=f"learn/{name}")
    return None


def _game(level: int) -> Step:
    title, text = say(f"level.{level}.name"), say(f"level.{level}.about")
    return Step(title=title, text=text, go=say("path.opponent.go", level=level), level=level)
