"""Players who do what the lessons or the guide say, and know nothing else."""

from math import inf
from random import Random

from morris.coach.choices import Choice, choices_in, open_mills, slide_count
from morris.coach.ideas import TELLING_FIRST, Idea, followers
from morris.coach.tips import tip_for
from morris.engine.casual import pick
from morris.engine.slices import SearchInfo
from morris.game import Game
from morris.rules import Move, Phase, Position, Rules

_COUNTING = (Idea.LAST_PLACEMENTS, Idea.ROOM)
"""The ideas that count room before the reply, and so only break ties after a look at it."""


class Pupil:
    """Each lesson in turn narrows the moves, and chance decides between those that are left."""

    def choose(self, game: Game, seed: int) -> SearchInfo:
        rules, position = game.rules, game.position
        waiting = list(followers(rules, position, Idea.NO_FLIGHT))
        moves = waiting or first_course_moves(rules, position)
        for idea in TELLING_FIRST:
            if idea not in _COUNTING:
                moves = list(followers(rules, position, idea, moves)) or moves
        moves = careful_moves(rules, position, moves)
        for idea in _COUNTING:
            moves = list(followers(rules, position, idea, moves)) or moves
        return SearchInfo(pick(moves, Random(f"pupil {seed} {len(game.moves)}")))


class Guided:
    """Follows each tip of a guided game, and moves at random where the guide marks nothing."""

    def choose(self, game: Game, seed: int) -> SearchInfo:
        moves = game.legal_moves()
        move = tip_for(game).move or pick(moves, Random(f"guided {seed} {len(game.moves)}"))
        if move.removed is not None:
            move = tip_for(game, [each for each in moves if each[:2] == move[:2]]).move or move
        return SearchInfo(move)


def first_course_moves(rules: Rules, position: Position) -> list[Move]:
    """Return the moves that win, or else close a mill, or else block as much as can be blocked."""
    choices = choices_in(rules, position)
    fewest = min(choice.allows.bit_count() for choice in choices)
    return (
        [choice.move for choice in choices if rules.defeat(choice.after)]
        or [choice.move for choice in choices if choice.takes]
        or [choice.move for choice in choices if choice.allows.bit_count() == fewest]
    )


def careful_moves(rules: Rules, position: Position, among: list[Move]) -> list[Move]:
    """Return the moves that leave the best position after the best reply, as two lessons advise."""
    if len(among) == 1:
        return among
    choices = (choice for choice in choices_in(rules, position) if choice.move in among)
    outlooks = {choice.move: _after_best_reply(choice) for choice in choices}
    best = max(outlooks.values())
    return [move for move in among if outlooks[move] == best]


def _after_best_reply(choice: Choice) -> tuple[bool, float]:
    """Return whether every reply's threats can be blocked, and the least lead in slides left."""
    rules, side, other = choice.rules, choice.side, choice.other
    replies = [reply for reply in choice.replies if not open_mills(rules, reply, side)]
    rooms = (
        slide_count(rules, reply, side) - slide_count(rules, reply, other) for reply in replies
    )
    return all(_can_block(rules, reply) for reply in replies), min(rooms, default=inf)


def _can_block(rules: Rules, position: Position) -> bool:
    threats = open_mills(rules, position, position.turn.opponent)
    if threats.bit_count() != 1:
        return not threats
    is_near = rules.board.neighbours[threats.bit_length() - 1] & position.mover
    return bool(is_near) or rules.phase(position, position.turn) is not Phase.MOVING
