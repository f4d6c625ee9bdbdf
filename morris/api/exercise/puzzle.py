"""A puzzle: choosing it, judging it, and the lines that explain it once it is solved."""

from collections.abc import Iterator
from functools import cached_property
from typing import TypedDict

from morris.api import GameJson, write_game
from morris.api.exercise import words
from morris.api.exercise.base import Exercise, Visit, require
from morris.api.exercise.lesson import refusal
from morris.api.exercise.shown import Advice, Button, Card, Link, MoveVerdict, Row, Task, Words
from morris.api.exercise.words import HINT, RIGHT, SOLVED, button, right, say, texts, wrong
from morris.coach.facts import merits
from morris.engine.slices import Sliced
from morris.errors import ErrorCode, MorrisError
from morris.game import Game
from morris.learn import basics, practice, puzzle_file, puzzles, themes
from morris.learn.progress import solved_count
from morris.learn.puzzle_file import Entry
from morris.learn.puzzles import Attempt, Verdict
from morris.rules import DEFAULT_RULES, Move, Position

SERIES = ("daily", "missed")
PRINTED_REPLIES = 2
"""The plies that a printed answer gives after its move, unless they lead to the game's end."""


class PrintedPuzzle(TypedDict):
    id: str
    game: GameJson
    goal: list[Words]
    theme: Words
    move: str
    answer: list[Words]


class Puzzle(Exercise):
    """Its name is a series, an id, both, or empty for the puzzle in hand or else the next."""

    mode = "puzzle"
    id: str = ""
    day: int = 0
    """When it was posed."""
    missed: bool = False
    """There has been a wrong move or a hint."""
    solved: bool = False
    shown: int = 0
    """Which of the lines that explain it is on the board."""
    skipped: str = ""
    """The id of a puzzle that is not to come again at once."""

    def __init__(self, name: str, visit: Visit) -> None:
        super().__init__(name, visit)
        first, _, rest = name.partition("/")
        self.series, self.wanted = (first, rest) if first in SERIES else ("", name)
        self.title = f"puzzle.{self.series}" if self.series else "place.puzzles"
        self.is_as_chosen = True
        self.entry = self._choose()
        self.first_go = next((go for go in self.progress["results"] if go["id"] == self.id), None)
        self.is_back = self.first_go and not self.first_go["solved"] and not self.missed
        self.is_basic = isinstance(self.entry, basics.Basic)
        if self.entry:
            self.start, self.side = self.entry.position, self.entry.turn
            self.address = "/".join(filter(None, ["puzzles", self.series, self.id]))

    @cached_property
    def puzzle(self) -> puzzles.Puzzle:
        if not self.entry:
            raise MorrisError(ErrorCode.NO_SUCH_PUZZLE)
        return self.entry.puzzle()

    def task(self) -> Task:
        if not self.entry:
            self.mode = "puzzle-none"
            why = "puzzle.unknown" if self.wanted else "puzzle.none-missed"
            label = say("puzzle.new")
            new = button("continue", address="puzzles", state={}, label=label, primary=True)
            return self.pose({"headline": say(why), "status": [say(f"{why}.text")]}, new)
        require(not self.moves or self.moves[0] in texts(one.move for one in self.puzzle.solutions))
        task = self._explain() if self.solved else self._ask()
        if not self.is_as_chosen:
            task["notice"] = say("puzzle.nearest")
        if self.series != "missed":
            task["shortcut"] = self.address.rpartition("/")[0]
        return task

    def judge(self, game: Game) -> Sliced[MoveVerdict]:
        *played, move = game.moves
        if self.is_basic and (refused := refusal(basics.GOALS[self.puzzle.goal], game)):
            self._record(solved=False)
            return refused
        attempt = yield from puzzles.judge(self.puzzle, played, move)
        reply = attempt.line[:1]
        if attempt.verdict is not Verdict.SOLVES:
            self._record(solved=False)
            why = [say("puzzle.quicker")]
            if reply:
                why = [*_tell("exercise.reply", game.position, *reply), say("exercise.try-again")]
            return wrong({"headline": _fault(attempt), "status": why}, reply)
        if reply and len(game.moves) < (self.puzzle.plies or 0):
            return right(reply=reply)
        self._record(solved=True)
        # One that is finished after midnight counts for the day on which it was posed.
        for day in {self.day, self.visit["today"]}:
            if practice.daily_puzzle(all_puzzles(), day).id == self.id:
                self.achieved["days"].append(day)
        return right()

    def hints(self) -> Iterator[list[Advice] | None]:
        game = self.game()
        move = yield from puzzles.right_move(self.puzzle, game.moves)
        self._record(solved=False)
        idea = self._idea(themes.most_telling(self.puzzle.themes)[0])
        clue, first = idea or _fact(game.position, move), words.point_at(move)
        if clue or not first:
            first = [{"headline": HINT, "status": [say(f"puzzle.clue.{clue or 'quiet'}")]}]
        # A basic puzzle's goal is already the clue.
        yield [words.give_away(move)] if self.is_basic else [*first, words.give_away(move)]

    def card(self) -> Card:
        grade, theme = self.progress["grade"], self.progress["theme"]
        # The daily puzzle and a linked one need not be as chosen.
        chosen = [say(f"puzzle.grade.{grade}")] if self.entry and grade == self.entry.grade else []
        chosen += [theme_name(theme)] if self.entry and theme in self.entry.themes else []
        solved, tried = solved_count(self.progress), len(self.progress["results"])
        card: Card = {
            "rows": [self._ways()],
            "small": [say(f"puzzle.score{'' if tried else '.none'}", solved=solved, tried=tried)],
            "tags": [{"words": each} for each in chosen],
            "buttons": [button("choose-puzzles")],
        }
        if self.entry:
            card["title"] = theme_name(self.entry.goal) if self.is_basic else self._goal("aim", 0)
            card["grade"] = [self.entry.grade, puzzles.GRADES[-1]]
            card["aside"] = say(f"puzzle.grade.{self.entry.grade}")
        if self.entry and self.solved:
            # A phone shows only the first row, and after the daily puzzle the streak matters most.
            card["rows"].insert(self.series == "daily", self._themes())
            card["buttons"].append(button("play-on"))
        return card

    def printed(self, wanted: str) -> PrintedPuzzle:
        """Return the question and its answer, for a worksheet on the theme that is `wanted`."""
        best, *others = self.puzzle.solutions
        is_on_theme = wanted in self.puzzle.themes and wanted not in themes.PHASES
        theme = wanted if is_on_theme else themes.most_telling(self.puzzle.themes)[0]
        line = best if self.puzzle.plies else best._replace(line=best.line[:PRINTED_REPLIES])
        first, *later = self._steps(line, is_own=False)
        answer = [say(f"puzzle.clue.{idea}"), *first] if (idea := self._idea(theme)) else first
        if others:
            answer.append(say("print.also", moves=", ".join(texts(one.move for one in others))))
        return {
            "id": self.id,
            "game": write_game(self.game()),
            "goal": self._ask()["advice"]["status"],
            "theme": theme_name(theme),
            "move": str(best.move),
            "answer": [*answer, *(sentence for step in later for sentence in step)],
        }

    def _choose(self) -> Entry | None:
        """Return the puzzle that the address asks for, and drop a state that is of another go."""
        stock, today = all_puzzles(), self.visit["today"]
        by_id, goes_on = {entry.id: entry for entry in stock}, False
        if self.wanted:
            entry, goes_on = by_id.get(self.wanted), True
        elif self.series == "daily":
            entry, goes_on = practice.daily_puzzle(stock, today), self.day == today
        elif self.series == "missed":
            entry = practice.next_missed(stock, self.progress, self.skipped)
        elif self.id in by_id and not self.solved:
            entry, goes_on = by_id[self.id], True
        else:
            entry = self._suitable([entry for entry in stock if entry.id != self.skipped])
        if entry and not (goes_on and entry.id == self.id):
            self.load({"id": entry.id, "day": today})
        return entry

    def _suitable(self, stock: list[Entry]) -> Entry:
        """Choose a puzzle of the player's grade and theme, or else the nearest."""
        grade, theme = self.progress["grade"], self.progress["theme"]
        # A stored theme may be one that no puzzle has any longer.
        entries = [entry for entry in stock if theme in entry.themes] or stock
        entry = practice.next_puzzle(entries, self.progress, self.visit["seed"])
        self.is_as_chosen = grade in (0, entry.grade) and theme in ("", *entry.themes)
        return entry

    def _goal(self, form: str, played: int) -> Words:
        if not self.puzzle.plies:
            return say(f"puzzle.{form}.{self.puzzle.goal}")
        return say(f"puzzle.{form}.win-in", count=(self.puzzle.plies - played + 1) // 2)

    def _ask(self) -> Task:
        goal = self._goal("goal", len(self.moves))
        headline = say("puzzle.again" if self.is_back else "exercise.you-play", side=self.side)
        advice: Advice = {"headline": headline, "status": [goal]}
        if self.moves:
            advice = {**RIGHT, "status": [say("puzzle.go-on", **goal["values"])]}
        # Many have never heard of this way to win.
        elif self.puzzle.plies == 1 and "shut-in" in themes.most_telling(self.puzzle.themes):
            advice["status"].append(say("puzzle.goal.shut-in"))
        return self.pose(advice, button("hint"), self._onward("skip"), goal=goal)

    def _to_try_again(self) -> list[Entry]:
        return practice.missed_among(all_puzzles(), self.progress)

    def _onward(self, name: str) -> Button:
        address = "puzzles/missed" if self.series == "missed" else "puzzles"
        onward = button(name, address=address, state={"skipped": self.id}, primary=self.solved)
        if self.series == "missed" and not self.solved:
            onward["disabled"] = self._to_try_again() == [self.entry]
        return onward

    def _idea(self, theme: str) -> str | None:
        """Return a theme of the puzzle, if it is an idea that leads to the first move."""
        # Where only one piece may be taken, the choice is of a mill, and that clue would mislead.
        has_choice = DEFAULT_RULES.removable(self.start.other).bit_count() > 1
        fits = theme in themes.IDEAS and (has_choice or theme != "right-piece")
        return theme if fits and not self.moves else None

    def _record(self, *, solved: bool) -> None:
        """Record this go. The first go at a puzzle stands, and a later one can make up for it."""
        if not (self.missed or self.first_go):
            grade = self.puzzle.grade
            self.achieved["results"].append({"id": self.id, "grade": grade, "solved": solved})
        elif solved and self.is_back:
            self.achieved["solvedLater"].append(self.id)
        self.solved, self.missed = solved, self.missed or not solved

    def _explain(self) -> Task:
        """Return one of the lines of the solved puzzle, with buttons for the others."""
        lines = puzzles.explanations(self.puzzle, self.game().moves)
        lines = lines[:1] if self.is_basic else lines
        self.shown %= len(lines)
        line, is_own = lines[self.shown], not self.shown
        captions: list[Advice] = [{"status": [say("puzzle.line.start")]}]
        for step in self._steps(line, is_own=is_own):
            captions.append({"status": step[1:] if self.is_basic else step})
        ply = (len(line.line) + 1 if self.puzzle.plies else 1) if is_own else 0
        self.mode = "puzzle-solved" if is_own else "puzzle-line"
        advice: Advice = {"tone": "finished", "headline": SOLVED}
        if line.verdict is not Verdict.SOLVES:
            advice = {"tone": "wrong", "headline": _fault(line)}
        elif not is_own:
            also = say(f"exercise.also.{self.puzzle.goal}", move=line.move)
            advice = {"tone": "right", "headline": also}
        others = [self._lead_to(each, at) for at, each in enumerate(lines) if at != self.shown]
        task = self.pose(advice, button("watch-line"), *others, self._onward("continue"))
        task["line"] = {"captions": captions, "ply": ply, "playsItself": True, "takesMoves": True}
        task["game"]["moves"] = texts([line.move, *line.line])
        return task

    def _steps(self, line: Attempt, *, is_own: bool) -> list[list[Words]]:
        """Return the sentences for each move of a line."""
        game = Game([line.move, *line.line], start=self.start)
        steps = [_tell("puzzle.step", game.positions[at], one) for at, one in enumerate(game.moves)]
        if not (self.puzzle.plies or self.is_basic):
            steps[-1].append(self._end(line))
            if is_own and line.line:
                steps[0].append(self._end(line))
        return steps

    def _end(self, line: Attempt) -> Words:
        """Say what a line comes to under best play."""
        if line.verdict is Verdict.LOSES:
            return say("puzzle.end.win", side=self.side.opponent)
        wins = self.puzzle.goal == "win" and line.verdict is not Verdict.DRAWS
        return say("puzzle.end.win", side=self.side) if wins else say("puzzle.end.draw")

    def _lead_to(self, line: Attempt, index: int) -> Button:
        # A word joiner keeps a narrow button from breaking the move at its hyphen.
        move, state = str(line.move).replace("-", "-\u2060"), self.state(shown=index)
        if line.verdict is not Verdict.SOLVES:
            return button("why-not", state=state, label=say("puzzle.line.trap", move=move))
        label = say("puzzle.line.solves", move=move)
        return button(f"solution-{index + 1}", state=state, label=label, icon="done")

    def _themes(self) -> Row:
        """Return the puzzle's themes, each with the way to its lesson if it has one."""
        shown = themes.most_telling(self.puzzle.themes)
        links: list[Link] = [
            {"words": theme_name(theme), "address": f"learn/{themes.LESSONS[theme]}"}
            for theme in shown
            if theme in themes.LESSONS
        ]
        links += [{"words": theme_name(theme)} for theme in shown if theme not in themes.LESSONS]
        return {"look": "tags", "label": say("exercise.learn-more"), "links": links}

    def _ways(self) -> Row:
        """Return the links to the puzzle of the day, and to the missed ones if there are any."""
        stock, days, today = all_puzzles(), self.progress["days"], self.visit["today"]
        streak, missed = practice.streak(days, today), len(self._to_try_again())
        form = ".done" if today in days else "" if streak else ".none"
        daily = Link(
            words=say("puzzle.daily"),
            address="puzzles/daily",
            detail=say(f"puzzle.streak{form}", count=streak),
            icon="done" if today in days else "daily-puzzle",
            current=self.series != "missed" and self.entry == practice.daily_puzzle(stock, today),
        )
        again = Link(
            words=say("puzzle.missed"),
            address="puzzles/missed",
            detail=say("puzzle.missed.count", count=missed),
            icon="retry",
            current=self.series == "missed",
        )
        return {"look": "ways", "links": [daily, again] if missed else [daily]}


def all_puzzles() -> list[Entry]:
    return [*basics.load(), *puzzle_file.load()]


def theme_name(theme: str) -> Words:
    """Return a theme's name, which for most ideas is that of their lesson."""
    has_own = theme not in themes.IDEAS or theme in ("patience", "no-flight")
    return say(f"puzzle.theme.{theme}" if has_own else f"learn.lesson.{theme}")


def _fault(attempt: Attempt) -> Words:
    return say(f"exercise.wrong.{attempt.verdict}", move=attempt.move)


def _fact(position: Position, move: Move) -> str | None:
    """Return the code of the most telling fact about a move, if there is any."""
    return next((fact.code for fact in merits(DEFAULT_RULES, position, move)), None)


def _tell(key: str, position: Position, move: Move) -> list[Words]:
    """Return a sentence for a move, and one for what it does."""
    played, fact = say(key, side=position.turn, move=move), _fact(position, move)
    return [played, say(f"puzzle.fact.{fact}", side=position.turn)] if fact else [played]
