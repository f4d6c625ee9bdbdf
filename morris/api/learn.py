"""The overview of Learn: what is done, and what is next."""

from morris.api import Answer, Handler, Request, field, items
from morris.api.drills import balances_of
from morris.api.lessons import lessons
from morris.engine.levels import LEVELS
from morris.learn import drill_file, drills, path

COURSES = (1, 2)


def overview(request: Request) -> Answer:
    """`progress` is the stored value. With `withoutDrills`, no data file is needed."""
    progress = field(request, "progress", dict)
    stock = [] if request.get("withoutDrills") else list(drill_file.load())
    done = items(progress, "drills", str)
    learner = _learner(progress)._replace(drills=sum(drill.id in done for drill in stock))
    every_lesson = lessons(request)["lessons"]
    courses = [
        [each["name"] for each in every_lesson if each["course"] == number] for number in COURSES
    ]
    drill = drills.next_drill(stock, done)
    return {
        "next": path.next_step(learner, courses, drill.id if drill else None)._asdict(),
        "courses": [
            {
                "lessons": [{"name": name, "done": name in learner.lessons} for name in course],
                "next": path.next_lesson(course, learner),
            }
            for course in courses
        ],
        "balances": balances_of(stock, done),
        "moments": learner.moments,
        "missed": learner.missed,
        "opponents": [{"level": level, "beaten": level in learner.beaten} for level in LEVELS],
        "nextOpponent": path.next_opponent(learner),
    }


def _learner(progress: Request) -> path.Learner:
    results = field(progress, "results", list)
    missed = {field(each, "id", str) for each in results if not field(each, "solved", bool)}
    return path.Learner(
        lessons=items(progress, "lessons", str),
        graduated=field(progress, "graduated", bool),
        beaten=items(progress, "beaten", int),
        moments=sum(not field(each, "solved", bool) for each in field(progress, "moments", list)),
        missed=len(missed - set(items(progress, "solvedLater", str))),
    )


HANDLERS: dict[str, Handler] = {"overview": overview}
