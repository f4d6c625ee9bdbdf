"""Answer the pages that list what there is to learn, with what is done and what is next."""

from typing import TypedDict

from morris.api import Handler, path
from morris.api.exercise.drill import LIST, balance_name, drill_words
from morris.api.exercise.puzzle import theme_name
from morris.api.exercise.shown import Words
from morris.api.exercise.words import say, texts
from morris.api.view import view_of
from morris.engine.levels import LEVELS
from morris.game import Game
from morris.learn import drill_file, puzzles, themes, traps
from morris.learn.drills import Drill, next_drill
from morris.learn.lessons import COURSES
from morris.learn.progress import Progress
from morris.rules import Side

Checklist = dict[str, bool]
"""Whether each lesson, drill or level is done, in order."""


class Balance(TypedDict):
    """The drills with the same numbers of pieces, by their goal, and the next one's address."""

    title: Words
    drills: dict[str, Checklist]
    address: str


class Overview(TypedDict):
    next: path.Step
    practice: list[path.Step]
    opponents: Checklist
    nextOpponent: int | None
    courses: list[Checklist]
    balances: list[Balance]
    nextDrill: path.Step | None


class TrapSummary(TypedDict):
    """A trap's moves as far as its mistake, and the pieces that then stand."""

    name: str
    loser: Side
    moves: list[str]
    pieces: dict[str, Side]


class PuzzleChoices(TypedDict):
    """`themes` has groups of themes, and each theme's name."""

    grades: list[int]
    themes: dict[str, dict[str, Words]]


def overview(progress: Progress, without_drills: bool = False) -> Overview:
    """Return all of Learn. Without the drills, no data file is needed."""
    stock, done = [] if without_drills else list(drill_file.load()), progress["drills"]
    drill = _drill_step(first) if (first := next_drill(stock, done)) else None
    step = path.next_step(progress, drill, sum(one.id in done for one in stock))
    # Those against three pieces come first, and then those against four.
    balances = sorted({one.balance for one in stock}, key=lambda balance: balance[::-1])
    return {
        "next": step,
        "practice": [due for due in path.practice(progress) if due and due != step],
        "opponents": {str(level): level in progress["beaten"] for level in LEVELS},
        "nextOpponent": path.next_opponent(progress),
        "courses": [{name: name in progress["lessons"] for name in course} for course in COURSES],
        "balances": [
            _balance([one for one in stock if one.balance == at], done) for at in balances
        ],
        "nextDrill": drill,
    }


def all_traps() -> list[TrapSummary]:
    return [_summarise(trap) for trap in traps.load().values()]


def puzzle_choices() -> PuzzleChoices:
    groups = {"phases": themes.PHASES, "basics": themes.BASICS, "ideas": themes.IDEAS}
    named = {group: {one: theme_name(one) for one in groups[group]} for group in groups}
    return {"grades": list(puzzles.GRADES), "themes": named}


def _drill_step(drill: Drill) -> path.Step:
    title, text = drill_words(drill)
    return {"title": title, "text": text, "go": say("drill.start"), "address": f"{LIST}/{drill.id}"}


def _balance(group: list[Drill], done: list[str]) -> Balance:
    rows: dict[str, Checklist] = {"win": {}, "draw": {}}
    for drill in group:
        rows[drill.aim][drill.id] = drill.id in done
    first = next_drill(group, done) or group[0]
    return {"title": balance_name(first.balance), "drills": rows, "address": f"{LIST}/{first.id}"}


def _summarise(trap: traps.Trap) -> TrapSummary:
    game = Game([*trap.lead_in, trap.mistake])
    pieces = view_of(game)["pieces"]
    return {"name": trap.name, "loser": trap.loser, "moves": texts(game.moves), "pieces": pieces}


HANDLERS: dict[str, Handler] = {
    "overview": overview,
    "traps": all_traps,
    "puzzle_choices": puzzle_choices,
}
