"""The overview of Learn: what is done, and what is next."""

from morris.api import Answer, Handler, Request, Slices, field, items, read_game
from morris.api.coach import annotation_view, choice_view, legal_move, moment_view, slip_view
from morris.api.drills import balances_of
from morris.api.lessons import lessons
from morris.coach import hints, moments
from morris.coach.review import DEEP_NODES
from morris.coach.slips import Kind
from morris.engine.levels import LEVELS
from morris.engine.values import Result
from morris.errors import ErrorCode, MorrisError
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


def judge(request: Request) -> Slices:
    """The annotation of a move tried instead of a mistake, and whether it keeps `result`."""
    game = read_game(request.get("game"))
    result = Result.__members__.get(field(request, "result", str).upper())
    if result is None:
        raise MorrisError(ErrorCode.BAD_REQUEST, field="result")
    annotation = yield from hints.annotate_move(game, legal_move(request, game), DEEP_NODES)
    return {**annotation_view(game, annotation), "holds": hints.holds(game, annotation, result)}


def moment(request: Request) -> Slices:
    """A stored moment, posed anew. It is null if it is damaged, or shows no slip of its kind."""
    stored = field(request, "moment", dict)
    try:
        start = field(stored, "position", str)
        game = read_game({"rules": stored.get("rules"), "start": start, "moves": []})
        move, kind = legal_move(stored, game), _kind(stored)
    except MorrisError:
        return {"moment": None}
    posed = yield from moments.pose(game.rules, game.position, move, kind)
    return {"moment": posed and moment_view(game, move, posed)}


def attempt(request: Request) -> Slices:
    """Whether `move` solves a moment of this `kind`, where `played` was worse than `better`."""
    game, kind = read_game(request.get("game")), _kind(request)
    played, better, move = (legal_move(request, game, key) for key in ("played", "better", "move"))
    tried = yield from moments.attempt(game.rules, game.position, kind, played, better, move)
    slip = None if hints.draws_by(game, move) else tried.slip
    return {
        **choice_view(game, tried.rating),
        "holds": tried.solves,
        "slip": slip and slip_view(game, slip),
    }


def _kind(request: Request) -> Kind:
    try:
        return Kind(field(request, "kind", str))
    except ValueError:
        raise MorrisError(ErrorCode.BAD_REQUEST, field="kind") from None


HANDLERS: dict[str, Handler] = {
    "overview": overview,
    "judge": judge,
    "moment": moment,
    "attempt": attempt,
}
