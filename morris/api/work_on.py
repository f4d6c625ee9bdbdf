"""Answer "What to work on": a game's mistakes, and what those of many games add up to."""

from collections.abc import Generator
from contextlib import suppress
from typing import TypedDict

from morris.api import GameJson, Handler, read_game
from morris.api.coach import PracticeJson, practice_view
from morris.api.exercise.shown import Words
from morris.api.exercise.words import say
from morris.coach.ideas import Idea
from morris.coach.slips import Kind
from morris.coach.summary import Mistake, find_mistakes
from morris.coach.weaknesses import FEWEST_GAMES, OPENING_PLIES, Reviewed, Topic, weaknesses
from morris.engine.slices import Sliced
from morris.errors import MorrisError
from morris.game import Game
from morris.rules import Phase, Side

MOST_POSITIONS = 10
_LESSONS: dict[str, str] = {
    Phase.PLACING: Idea.CROSSING_POINTS,
    Phase.MOVING: Idea.ROOM,
    Phase.FLYING: Idea.THREE_EACH,
    **{kind: kind.lesson for kind in Kind},
}


class ReviewedGame(TypedDict):
    game: GameJson
    side: Side
    mistakes: list[Mistake]


class TopicJson(TypedDict):
    """One thing to work on, with its lesson's address and the player's latest positions of it."""

    name: str
    title: Words
    text: Words
    lesson: str
    positions: list[PracticeJson]


class WorkOn(TypedDict):
    """The most urgent topic is first. `phases` counts the `games` with a mistake in each.

    `lacking` is how many more games it takes before anything is said.
    """

    games: int
    lacking: int
    phases: dict[str, int]
    topics: list[TopicJson]


def mistakes(game: Game) -> Generator[float | None, None, list[Mistake]]:
    return find_mistakes(game)


def report(games: list[ReviewedGame]) -> Sliced[WorkOn]:
    """Say what to work on, from games of nine men's morris, the newest first."""
    reviewed = []
    for each in games:
        opening = [] if each["game"]["start"] else _up_to(each["game"], OPENING_PLIES).moves
        reviewed.append(Reviewed(each["side"], opening, each["mistakes"]))
    lacking = max(0, FEWEST_GAMES - len(games))
    answer = WorkOn(games=len(games), lacking=lacking, phases={}, topics=[])
    if not (found := weaknesses(reviewed)):
        return answer
    answer["phases"] = {topic.name: topic.games for topic in found.phases}
    topics = [found.worst_phase, *found.kinds, *found.openings]
    for topic in sorted(topics, key=lambda topic: topic is not found.first):
        name, counts = topic.name, {"part": topic.games, "total": len(topic.among)}
        lesson, text = _LESSONS.get(name, name), say("work.kind", **counts)
        title = say(f"coach.slip.{name}.title" if name in list(Kind) else f"learn.lesson.{name}")
        if topic is found.worst_phase:
            tied = "-".join(each.name for each in found.phases if each.games == topic.games)
            title, text = say(f"coach.phase.{name}"), say(f"work.phase.{tied}")
        elif topic in found.openings:
            side, moves, _ = reviewed[topic.among[0]]
            title = say("work.opening.title", side=side, moves=" ".join(map(str, moves)))
            lesson, text = f"openings/practice/{side}", say("work.opening", **counts)
        own = yield from _positions(games, topic)
        answer["topics"].append(
            TopicJson(name=name, title=title, text=text, lesson=f"learn/{lesson}", positions=own)
        )
    return answer


def _positions(games: list[ReviewedGame], topic: Topic) -> Sliced[list[PracticeJson]]:
    positions: dict[str, PracticeJson] = {}
    for index, mistake in topic.cases:
        if mistake["kind"] and len(positions) < MOST_POSITIONS:
            # A stored summary may not fit its game.
            with suppress(MorrisError, IndexError):
                game, ply = _up_to(games[index]["game"], mistake["ply"] + 1), mistake["ply"]
                move = game.moves[ply]
                position = practice_view(game.after(ply), move, mistake["kind"])
                positions[position["id"]] = position
            yield
    return list(positions.values())


def _up_to(game: GameJson, plies: int) -> Game:
    return read_game({**game, "moves": game["moves"][:plies]})


HANDLERS: dict[str, Handler] = {"mistakes": mistakes, "report": report}
