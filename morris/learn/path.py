"""The way through all that there is to learn: the one thing that a player should do next."""

from collections.abc import Collection, Sequence
from enum import StrEnum
from typing import NamedTuple

from morris.engine.levels import DEFAULT_LEVEL, LEVELS

COURSE_LEVEL = 4
"""The second course teaches enough to beat this level."""
DRILLS_A_LEVEL = 8
"""How many drills come before each of the levels above it."""


class Kind(StrEnum):
    LESSON = "lesson"
    OPPONENT = "opponent"
    MOMENTS = "moments"
    MISSED = "missed"
    DRILL = "drill"
    PUZZLE = "puzzle"


class Step(NamedTuple):
    kind: Kind
    name: str | int | None = None
    """A lesson's name, a level or a drill's id."""


class Learner(NamedTuple):
    """What a player has done, and what awaits practice."""

    lessons: Collection[str] = ()
    graduated: bool = False
    beaten: Collection[int] = ()
    drills: int = 0
    moments: int = 0
    missed: int = 0


def next_lesson(course: Sequence[str], learner: Learner) -> str | None:
    return next((name for name in course if name not in learner.lessons), None)


def next_opponent(learner: Learner) -> int | None:
    """Return the level above the highest that was beaten, or None after the last."""
    return next((level for level in LEVELS if level > max(learner.beaten, default=0)), None)


def next_step(learner: Learner, courses: Sequence[Sequence[str]], drill: str | None) -> Step:
    """Return what to do next. `drill` is the next drill, if any is left."""
    rules_course, strategy_course = courses
    rules, strategy = next_lesson(rules_course, learner), next_lesson(strategy_course, learner)
    level = next_opponent(learner)
    knows_strategy = any(name in learner.lessons for name in strategy_course)
    knows_rules = learner.graduated or knows_strategy or (level or LEVELS[-1]) > DEFAULT_LEVEL
    if rules and not knows_rules:
        return Step(Kind.LESSON, rules)
    if learner.moments:
        return Step(Kind.MOMENTS)
    if level == LEVELS[0] and not knows_strategy:
        return Step(Kind.OPPONENT, level)
    if strategy:
        return Step(Kind.LESSON, strategy)
    if learner.missed:
        return Step(Kind.MISSED)
    if drill and (not level or learner.drills < DRILLS_A_LEVEL * (level - COURSE_LEVEL)):
        return Step(Kind.DRILL, drill)
    return Step(Kind.OPPONENT, level) if level else Step(Kind.PUZZLE)
