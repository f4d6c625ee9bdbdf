"""The lessons: a few moves each, which the learner plays as White."""

from random import Random
from typing import NamedTuple

from morris.board import point_set
from morris.coach.ideas import Idea
from morris.engine.casual import casual_move
from morris.game import Game
from morris.learn import goals
from morris.learn.goals import Goal
from morris.notation import parse_point
from morris.rules import DEFAULT_RULES, Move, Position, Side


class Task(NamedTuple):
    """One move to find. Without a start of its own, it goes on from Black's reply to the last."""

    name: str
    goal: Goal
    start: Position | None = None


def set_up(white: str, black: str, hands: int = 0) -> Position:
    """Return a position with White to move, from the names of each side's points."""
    white_pieces, black_pieces = (
        point_set(map(parse_point, names.split())) for names in (white, black)
    )
    return Position(white_pieces, black_pieces, Side.WHITE, hands, hands)


LESSONS: dict[str, tuple[Task, ...]] = {
    "placing": (
        Task("place", goals.any_move, DEFAULT_RULES.start),
        Task("pair", goals.two_in_line),
    ),
    "mill": (Task("close", goals.close_mill, set_up("a7 b6 f6", "g4 e3 d2", hands=6)),),
    "protection": (
        Task("take-loose", goals.close_mill, set_up("a1 d1 c4 d5", "b6 d6 f6 e3 g4", hands=4)),
        Task("take-any", goals.close_mill, set_up("a4 c4", "e5 e4 e3", hands=6)),
    ),
    "blocking": (
        Task("block", goals.block, set_up("d6 g4", "b2 d2", hands=7)),
        Task("block-between", goals.block, set_up("a1 f4 c3", "d7 d5 b2", hands=6)),
    ),
    "sliding": (
        Task("slide", goals.any_move, set_up("d6 a4 f4 d2 c5", "g7 b6 e3 a1 f2")),
        Task("slide-in", goals.close_mill, set_up("b2 d2 f4 a7 d5", "g7 b6 e3 a1 c4")),
    ),
    "reopening": (
        Task("open", goals.open_safely, set_up("b6 d6 f6 a1 e3", "d7 g1 c3 d2 e5")),
        Task("close-again", goals.close_mill),
    ),
    "two-threats": (
        Task("fork", goals.two_threats, set_up("b6 f2", "d7 c3", hands=7)),
        Task("close-other", goals.close_mill),
    ),
    "flying": (
        Task("fly-block", goals.block, set_up("a1 c3 b2", "a7 d7 g4 e5 d2")),
        Task("fly-win", goals.close_mill, set_up("e5 e4 a1", "b6 d2 g7")),
    ),
    "shutting-in": (Task("shut-in", goals.shut_in, set_up("d7 a4 g4 d2 e5", "a7 g7 a1 g1")),),
}
COURSES = (list(LESSONS), [idea.value for idea in Idea])
"""The lessons by name: those on the rules, and those on how to win."""


def blacks_reply(game: Game) -> Move:
    """Return Black's reply, which blocks what it can and is the same each time."""
    return casual_move(game, game.legal_moves(), Random(2))
