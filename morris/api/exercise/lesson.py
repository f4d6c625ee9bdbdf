"""The lessons: the first course teaches the rules, and the second an idea in a few studies."""

from collections.abc import Iterator

from morris.api.exercise.base import Exercise, Visit, names, texts
from morris.api.exercise.shown import (
    Advice,
    Button,
    Card,
    Link,
    MoveVerdict,
    State,
    Task,
    Words,
    arrows,
    button,
    give_away,
    marks,
    right,
    say,
    wrong,
)
from morris.board import points_in
from morris.coach.ideas import Idea
from morris.engine.values import Result
from morris.errors import ErrorCode, MorrisError
from morris.game import Game
from morris.learn.course import plan_for, slip_of
from morris.learn.goals import Slip
from morris.learn.lessons import COURSES, LESSONS, blacks_reply, find_task
from morris.learn.studies import STUDIES, Line, find_study
from morris.rules import Position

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

    mode, course = "lesson", 0
    # A lesson tells of flying itself, and a notice would push its explanation out of sight.
    hides_flying = True
    number: int = 0
    praise: Words | None = None
    """What is said of the task, once it is done."""

    def length(self) -> int:
        raise NotImplementedError

    def ask(self) -> tuple[Words, Advice]:
        """Return the task's goal, and what to show with it."""
        raise NotImplementedError

    def onward(self) -> State:
        """Return the state in which the next task begins."""
        return {"number": self.number + 1}

    def task(self) -> Task:
        self.title = f"learn.lesson.{self.name}"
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
            "title": say(f"learn.lesson.{self.name}"),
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
        return bool(self.praise) and self.number + 1 == self.length()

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

    def length(self) -> int:
        return len(LESSONS[self.name])

    def start(self) -> Position:
        so_far = (find_task(self.name, number) for number in range(self.number, -1, -1))
        return next((task.start for task in so_far if task.start), super().start())

    def ask(self) -> tuple[Words, Advice]:
        goal = say(f"learn.task.{find_task(self.name, self.number).name}")
        return goal, {"status": [goal]}

    def onward(self) -> State:
        if find_task(self.name, self.number + 1).start:
            return super().onward()
        return super().onward() | {"moves": [*self.moves, str(blacks_reply(self.game()))]}

    def hints(self) -> Iterator[list[Advice]]:
        game, goal = self.game(), find_task(self.name, self.number).goal
        move = next(move for move in game.legal_moves() if not goal(game.position, move))
        yield [give_away(str(move))]

    def judge(self, game: Game) -> MoveVerdict:
        task = find_task(self.name, self.number)
        if slip := task.goal(game.positions[-2], game.moves[-1]):
            return refuse(slip, game)
        self.praise = say(f"learn.task.{task.name}.done")
        return right({"tone": "right", "status": [self.praise]})


class IdeaLesson(Lesson):
    """Each task is a study, of one move or a few. The first shows its hints unasked."""

    course = 1

    def length(self) -> int:
        return STUDIES

    def start(self) -> Position:
        return find_study(Idea(self.name), self.number).start

    def ask(self) -> tuple[Words, Advice]:
        game, study = self.game(), find_study(Idea(self.name), self.number)
        if all(line[:-1] != tuple(game.moves) for line in study.branches):
            raise MorrisError(ErrorCode.BAD_REQUEST, field="moves")
        goal = say(f"learn.task.{plan_for(Idea(self.name), game.position).aim}")
        if not self.number:
            return goal, {"headline": say("learn.study.example"), **self._hint()}
        result = study.goal.name.lower()
        headline = say(f"learn.study.{result}", number=self.number + 1, total=STUDIES)
        return goal, {"headline": headline, "status": [goal]}

    def hints(self) -> Iterator[list[Advice]]:
        yield [{"headline": say("action.hint"), **self._hint()}]

    def judge(self, game: Game) -> MoveVerdict:
        study = find_study(Idea(self.name), self.number)
        if not (branch := study.branches.get(tuple(game.moves))):
            raise MorrisError(ErrorCode.BAD_REQUEST, field="moves")
        position, move = game.positions[-2], game.moves[-1]
        plan = plan_for(Idea(self.name), position)
        if branch.result is not study.goal:
            slip = slip_of(plan, position, move, branch.line)
            fate = "loses" if branch.result is Result.LOSS else "draws"
            advice: Advice = {
                "headline": say(f"exercise.wrong.{fate}", move=str(move)),
                "status": [_reason(slip, game, branch.line)],
            }
            return wrong(advice, texts(branch.line))
        if branch.line:
            return right(reply=texts(branch.line))
        praise = self.name if move in plan.moves else "other-way"
        self.praise = say(f"learn.task.{praise}.done", move=str(plan.hint(position)[0]))
        return right({"tone": "right", "status": [self.praise]})

    def _hint(self) -> Advice:
        position = self.game().position
        plan = plan_for(Idea(self.name), position)
        move, points = plan.hint(position)
        return {
            "status": [say(f"learn.task.{plan.aim}.hint", move=str(move))],
            "marks": marks(names(points_in(points)), "hint"),
            "arrows": arrows([str(move)], "hint"),
        }


def refuse(slip: Slip, game: Game) -> MoveVerdict:
    """Return the verdict on the game's last move, which misses its goal."""
    line = (slip.reply,) if slip.reply else ()
    shown = marks(names(points_in(slip.points)), "hint")
    return wrong({"status": [_reason(slip.code, game, line)], "marks": shown}, texts(line))


def _reason(slip: str, game: Game, refutation: Line) -> Words:
    """Say what is wrong with the game's last move, and name the reply if there is one."""
    key = f"learn.slip.{slip}"
    if not refutation:
        return say(key)
    reply = refutation[0]
    return say(key, side=game.position.turn, move=str(reply), point=names([reply.target])[0])
