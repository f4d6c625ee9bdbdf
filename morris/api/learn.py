"""Answer the pages that list what there is to learn, with what is done and what is next."""

from collections.abc import Container, Sequence
from typing import TypedDict

from morris.api import Handler
from morris.api.exercise.base import names, texts
from morris.api.exercise.drill import balance_name, drill_words
from morris.api.exercise.puzzle import theme_name
from morris.api.exercise.shown import Words
from morris.api.progress import Progress
from morris.board import points_in
from morris.engine.levels import LEVELS
from morris.game import Game
from morris.learn import drill_file, drills, path, puzzles, themes, traps
from morris.learn.drills import Drill
from morris.learn.lessons import COURSES
from morris.rules import Side


class Item(TypedDict):
    """A lesson by its name, or a drill by its id."""

    name: str
    done: bool


class Course(TypedDict):
    lessons: list[Item]
    next: str | None


class Balance(TypedDict):
    """The drills with the same numbers of pieces, by their goal."""

    title: Words
    drills: dict[str, list[Item]]
    next: str


class NextDrill(TypedDict):
    id: str
    title: Words
    task: Words


class Drills(TypedDict):
    balances: list[Balance]
    nextDrill: NextDrill | None


class Opponent(TypedDict):
    level: int
    beaten: bool


class Overview(Drills):
    """`moments` and `missed` count what awaits practice."""

    next: str
    nextName: str | int | None
    courses: list[Course]
    moments: int
    missed: int
    opponents: list[Opponent]
    nextOpponent: int | None


class TrapSummary(TypedDict):
    """A trap as far as its mistake, and the pieces that then stand."""

    name: str
    loser: Side
    leadIn: list[str]
    mistake: str
    pieces: dict[str, Side]


class PuzzleChoices(TypedDict):
    """`themes` has groups of themes, and each theme's name."""

    grades: list[int]
    themes: dict[str, dict[str, Words]]


def overview(progress: Progress, without_drills: bool = False) -> Overview:
    """Return all of Learn. Without the drills, no data file is needed."""
    stock = [] if without_drills else list(drill_file.load())
    missed = {result["id"] for result in progress["results"] if not result["solved"]}
    learner = path.Learner(
        lessons=progress["lessons"],
        graduated=progress["graduated"],
        beaten=progress["beaten"],
        drills=sum(drill.id in progress["drills"] for drill in stock),
        moments=sum(not moment["solved"] for moment in progress["moments"]),
        missed=len(missed - set(progress["solvedLater"])),
    )
    listed = _list_drills(stock, progress["drills"])
    drill = listed["nextDrill"]
    step = path.next_step(learner, COURSES, drill["id"] if drill else None)
    return {
        **listed,
        "next": step.kind,
        "nextName": step.name,
        "courses": [
            {
                "lessons": [{"name": name, "done": name in learner.lessons} for name in course],
                "next": path.next_lesson(course, learner),
            }
            for course in COURSES
        ],
        "moments": learner.moments,
        "missed": learner.missed,
        "opponents": [{"level": level, "beaten": level in learner.beaten} for level in LEVELS],
        "nextOpponent": path.next_opponent(learner),
    }


def all_drills(done: list[str]) -> Drills:
    return _list_drills(list(drill_file.load()), done)


def all_traps() -> list[TrapSummary]:
    return [_summarise(trap) for trap in traps.load().values()]


def puzzle_choices() -> PuzzleChoices:
    groups = {"phases": themes.PHASES, "basics": themes.BASICS, "ideas": themes.IDEAS}
    named = {group: {one: theme_name(one) for one in groups[group]} for group in groups}
    return {"grades": list(puzzles.GRADES), "themes": named}


def _list_drills(stock: Sequence[Drill], done: Container[str]) -> Drills:
    balances = []
    for balance, group in drills.by_balance(stock).items():
        by_goal: dict[str, list[Item]] = {"win": [], "draw": []}
        for drill in group:
            by_goal[drill.goal.name.lower()].append({"name": drill.id, "done": drill.id in done})
        following = drills.next_drill(group, done) or group[0]
        balances.append(Balance(title=balance_name(balance), drills=by_goal, next=following.id))
    if not (first := drills.next_drill(stock, done)):
        return {"balances": balances, "nextDrill": None}
    title, task = drill_words(first)
    return {"balances": balances, "nextDrill": {"id": first.id, "title": title, "task": task}}


def _summarise(trap: traps.Trap) -> TrapSummary:
    position = Game([*trap.lead_in, trap.mistake]).position
    return {
        "name": trap.name,
        "loser": trap.loser,
        "leadIn": texts(trap.lead_in),
        "mistake": str(trap.mistake),
        "pieces": {at: side for side in Side for at in names(points_in(position.pieces(side)))},
    }


HANDLERS: dict[str, Handler] = {
    "overview": overview,
    "drills": all_drills,
    "traps": all_traps,
    "puzzle_choices": puzzle_choices,
}
