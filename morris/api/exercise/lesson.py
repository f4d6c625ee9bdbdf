"""The lessons: the first course teaches the rules, and the second an idea in a few studies."""

from collections.abc import Iterator
from functools import cached_property

from morris.api.exercise import words
from morris.api.exercise.base import Exercise, Visit, require
from morris.api.exercise.shown import Advice, Button, Card, Link, MoveVerdict, State, Task, Words
from morris.api.exercise.words import arrows, button, give_away, marks, right, say, wrong
from morris.board import STANDARD_BOARD
from morris.coach.choices import Choice, choices_in
from morris.coach.ideas import Idea
from morris.errors import ErrorCode, MorrisError
from morris.game import Game
from morris.learn.course import Plan, plan_for, slip_of
from morris.learn.goals import Goal
from morris.learn.lessons import COURSES, LESSONS, blacks_reply
from morris.learn.studies import STUDIES, Line, find_study
from morris.rules import DEFAULT_RULES

OPPONENTS = (1, 4)
"""The level to play after each course."""


def lesson(name: str, visit: Visit) -> Exercise:
    kind = RulesLesson if name in COURSES[0] else IdeaLesson if name in COURSES[1] else NoLesson
    return kind(name, visit)


class NoLesson(Exercise):
    mode, title = "lesson", "action.lessons"

    def task(self) -> Task:
        overview = button("all-lessons", address="learn", primary=True)
        return self.pose({"status": [say("error.no-such-lesson")]}, overview)


class Lesson(Exercise):
    """What both courses share: a few tasks in turn, and the way to the other lessons."""

    mode = "lesson"
    # A lesson tells of flying itself, and a notice would push its explanation out of sight.
    hides_flying = True
    number: int = 0
    praise: Words | None = None
    """What is said of the task, once it is done."""

    def __init__(self, name: str, visit: Visit) -> None:
        super().__init__(name, visit)
        self.title = f"learn.lesson.{name}"
        self.course, self.length = (0, len(LESSONS[name])) if name in LESSONS else (1, STUDIES)
        if not 0 <= self.number < self.length:
            raise MorrisError(ErrorCode.NO_SUCH_LESSON)

    def ask(self) -> tuple[Words, Advice]:
        """Return the task's goal, and what to show with it."""
        raise NotImplementedError

    def onward(self) -> State:
        """Return the state in which the next task begins."""
        return {"number": self.number + 1}

    def task(self) -> Task:
        if not self.praise:
            goal, advice = self.ask()
            skip = button("skip", address=self._next_address())
            return self.pose(advice, button("hint"), skip, goal=goal)
        if not self._is_finished():
            go_on = button("continue", state=self.onward(), primary=True)
            return self.pose({"tone": "right", "status": [self.praise]}, go_on)
        self.achieved["lessons"].append(self.name)
        self.achieved["graduated"] = self.name == COURSES[0][-1]
        return self.pose({"tone": "finished", "status": [self.praise]}, *self._ways_on())

    def card(self) -> Card:
        course, done = COURSES[self.course], self.progress["lessons"]
        card: Card = {
            "title": say(self.title),
            "aside": say("learn.lesson.of", number=course.index(self.name) + 1, total=len(course)),
            "course": [self._stop(name, number) for number, name in enumerate(course, start=1)],
        }
        # Lessons can be taken in any order, so the last one says nothing of the rest.
        if self._is_finished() and all(name in done for name in course):
            return {**card, "note": say(f"learn.course-end.{self.course + 1}")}
        return {**card, "text": say(f"learn.lesson.{self.name}.text")}

    def kept(self) -> State:
        return {} if self._is_finished() else self.state()

    def _is_finished(self) -> bool:
        return bool(self.praise) and self.number + 1 == self.length

    def _next_address(self) -> str:
        every = [name for course in COURSES for name in course]
        return "/".join(["learn", *every[every.index(self.name) + 1 :][:1]])

    def _ways_on(self) -> list[Button]:
        """Return the buttons of a finished lesson. A course ends with a game."""
        address, level = self._next_address(), OPPONENTS[self.course]
        if self.name != COURSES[self.course][-1]:
            onward = button("continue", address=address, label=say("learn.next"), primary=True)
            return [button("restart", state={}), onward]
        play = button("play-level", level=level, label=say("action.play-level", level=level))
        if self.name == COURSES[-1][-1]:
            return [button("all-lessons", address=address), {**play, "primary": True}]
        return [play, button("second-course", address=address, primary=True)]

    def _stop(self, name: str, number: int) -> Link:
        is_done = name in self.progress["lessons"]
        return {
            "words": say(f"learn.lesson.{name}"),
            "address": f"learn/{name}",
            "detail": say(f"learn.lesson.label{'.done' if is_done else ''}", number=number),
            "icon": "done" if is_done else "",
            "current": name == self.name,
        }


class RulesLesson(Lesson):
    """Each task is one move. A task without a position of its own goes on from the last."""

    def __init__(self, name: str, visit: Visit) -> None:
        super().__init__(name, visit)
        so_far = LESSONS[name][: self.number + 1]
        self.posed = so_far[-1]
        self.start = [task.start for task in so_far if task.start][-1]

    def ask(self) -> tuple[Words, Advice]:
        goal = say(f"learn.task.{self.posed.name}")
        return goal, {"status": [goal]}

    def onward(self) -> State:
        if LESSONS[self.name][self.number + 1].start:
            return super().onward()
        return super().onward() | {"moves": [*self.moves, str(blacks_reply(self.game()))]}

    def hints(self) -> Iterator[list[Advice]]:
        choices = choices_in(DEFAULT_RULES, self.game().position)
        yield [give_away(next(one.move for one in choices if not self.posed.goal(one)))]

    def judge(self, game: Game) -> MoveVerdict:
        if refused := refusal(self.posed.goal, game):
            return refused
        self.praise = say(f"learn.task.{self.posed.name}.done")
        return right({"tone": "right", "status": [self.praise]})


class IdeaLesson(Lesson):
    """Each task is a study, of one move or a few. The first shows its hints unasked."""

    def __init__(self, name: str, visit: Visit) -> None:
        super().__init__(name, visit)
        self.study = find_study(Idea(name), self.number)
        self.start, self.side = self.study.start, self.study.start.turn
        self.position = self.game().position

    @cached_property
    def plan(self) -> Plan:
        return plan_for(Idea(self.name), self.position)

    def ask(self) -> tuple[Words, Advice]:
        require(tuple(self.game().moves) in {line[:-1] for line in self.study.branches})
        goal = say(f"learn.task.{self.plan.aim}")
        if not self.number:
            return goal, self._hint(say("learn.study.example"))
        result = self.study.goal.name.lower()
        headline = say(f"learn.study.{result}", number=self.number + 1, total=STUDIES)
        return goal, {"headline": headline, "status": [goal]}

    def hints(self) -> Iterator[list[Advice]]:
        yield [self._hint(words.HINT)]

    def judge(self, game: Game) -> MoveVerdict:
        result, line = require(self.study.branches.get(tuple(game.moves)))
        move = game.moves[-1]
        if result is not self.study.goal:
            reason = _reason(slip_of(self.plan, self.position, move, line), game, line)
            return wrong({"headline": words.falls_short(move, result), "status": [reason]}, line)
        if line:
            return right(reply=line)
        praise = self.name if move in self.plan.moves else "other-way"
        self.praise = say(f"learn.task.{praise}.done", move=self.plan.hint(self.position)[0])
        return right({"tone": "right", "status": [self.praise]})

    def _hint(self, headline: Words) -> Advice:
        move, points = self.plan.hint(self.position)
        status = [say(f"learn.task.{self.plan.aim}.hint", move=move)]
        return Advice(headline=headline, status=status, marks=marks(points), arrows=arrows(move))


def refusal(goal: Goal, game: Game) -> MoveVerdict | None:
    """Return the verdict on the game's last move, if it misses the goal."""
    if not (slip := goal(Choice(DEFAULT_RULES, game.positions[-2], game.moves[-1]))):
        return None
    line = (slip.reply,) if slip.reply else ()
    return wrong({"status": [_reason(slip.code, game, line)], "marks": marks(slip.points)}, line)


def _reason(slip: str, game: Game, refutation: Line) -> Words:
    """Say what is wrong with the game's last move, and name the reply if there is one."""
    key = f"learn.slip.{slip}"
    if not refutation:
        return say(key)
    reply = refutation[0]
    return say(key, side=game.position.turn, move=reply, point=STANDARD_BOARD.names[reply.target])
