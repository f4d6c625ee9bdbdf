"""Models of players who are sound but for one weakness, and their games."""

from collections.abc import Callable
from functools import partial
from random import Random
from typing import NamedTuple

from morris.coach.choices import choices_in
from morris.coach.ideas import Idea
from morris.coach.promises import is_safe
from morris.coach.reasons import forcing_replies
from morris.coach.slips import Kind
from morris.engine.casual import pick
from morris.engine.parts import Parts
from morris.game import Game
from morris.rules import Move, Phase, Side
from morris.tools.measure.matches import random_opening
from morris.tools.measure.players import Level
from morris.tools.measure.pupil import first_course_moves

FIRST_SEED = 9_000_000
SOUND, OPPONENT = 6, 5
LONGEST_GAME = 80
"""A game is cut off here, since a review takes time in line with its length."""


def _allowing_double_threat(game: Game) -> list[Move]:
    """Return the moves that look safe but allow a double threat, if another move is safe."""
    rules, position = game.rules, game.position
    moves = first_course_moves(rules, position)
    quiet = [each for each in choices_in(rules, position) if each.move in moves and not each.allows]
    return [
        choice.move
        for choice in quiet
        if any(reply.threats.bit_count() > 1 for reply in forcing_replies(rules, choice.after))
        and any(map(is_safe, quiet))
    ]


def _allowing_mill(game: Game) -> list[Move]:
    choices = choices_in(game.rules, game.position)
    takes = any(choice.takes for choice in choices)
    return [choice.move for choice in choices if choice.allows and choice.takes == takes]


def _aimless(phase: Phase, game: Game) -> list[Move]:
    """Return, in this phase, the moves of one who sees every mill coming, but has no plan."""
    rules, position = game.rules, game.position
    if rules.phase(position, position.turn) is not phase:
        return []
    moves = first_course_moves(rules, position)
    choices = [choice for choice in choices_in(rules, position) if choice.move in moves]
    sharp = [choice for choice in choices if choice.forces_mill] or filter(is_safe, choices)
    return [choice.move for choice in sharp]


class Weakness(NamedTuple):
    """With this `chance` on each turn, a player makes any of the moves in `lapses`, if it can."""

    topic: str
    """What it should be told to work on."""
    chance: float
    lapses: Callable[[Game], list[Move]]


WEAKNESSES = {
    "double-threats": Weakness(Idea.DOUBLE_THREAT, 0.5, _allowing_double_threat),
    "open-mills": Weakness(Kind.ALLOWS_MILL, 0.25, _allowing_mill),
    "placing": Weakness(Phase.PLACING, 1, partial(_aimless, Phase.PLACING)),
    "sliding": Weakness(Phase.MOVING, 0.5, partial(_aimless, Phase.MOVING)),
}


def weak_game(weakness: Weakness, number: int, parts: Parts) -> tuple[Game, Side]:
    """Play the seeded game with this number, and return it with the weak player's side."""
    seed, side = FIRST_SEED + number, list(Side)[number % 2]
    game, rng = random_opening(seed, plies=1), Random(f"lapses {seed}")
    while len(game.moves) < LONGEST_GAME and not game.outcome():
        is_weak = game.position.turn is side
        lapses = weakness.lapses(game) if is_weak and rng.random() < weakness.chance else []
        level = Level(SOUND if is_weak else OPPONENT, parts_for=lambda _: parts)
        game.play(pick(lapses, rng) if lapses else level.choose(game, seed).move)
    return game, side
