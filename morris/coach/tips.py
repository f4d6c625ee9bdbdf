"""What the guide tells a new player on each turn. No tip looks further than a child can check."""

from collections.abc import Iterator
from typing import NamedTuple

from morris.coach.choices import Choice, choices_in, open_mills
from morris.coach.hints import draws_by
from morris.game import Game
from morris.rules import Move, Phase


class Tip(NamedTuple):
    """A reason, as a code for the page's words, and the move that it advises, if any."""

    code: str
    move: Move | None = None


def tip_for(game: Game, among: list[Move] | None = None) -> Tip:
    """Return the most urgent tip. `among` are the removals of a mill that has just been closed."""
    moves = [move for move in among or game.legal_moves() if not draws_by(game, move)]
    every = choices_in(game.rules, game.position)
    choices = sorted((each for each in every if each.move in moves), key=_merit)
    if not choices:
        return Tip("free")
    if wins := [each.move for each in choices if each.wins]:
        return Tip("win", wins[0])
    return _removal_tip(choices[0]) if among else next(_step_tips(game, choices), Tip("free"))


def new_phase(game: Game) -> Phase | None:
    """Return the phase of the side to move, if it was in another on its last turn."""
    side = game.position.turn
    phases = [game.rules.phase(position, side) for position in game.positions[-3:]]
    return phases[-1] if phases[0] is not phases[-1] else None


def _merit(choice: Choice) -> tuple[int, int, int]:
    """Rank a move by the mills that it allows, then those that it threatens, then its room."""
    return choice.allows.bit_count(), -choice.threats.bit_count(), -choice.room


def _removal_tip(best: Choice) -> Tip:
    untaken = Choice(best.rules, best.before, best.move._replace(removed=None))
    return Tip("take-threat" if untaken.allows and not best.allows else "take", best.move)


def _step_tips(game: Game, choices: list[Choice]) -> Iterator[Tip]:
    """Yield the tips that apply before a step is made, the most urgent first."""
    rules, position = game.rules, game.position
    yield from (Tip("mill", each.move) for each in choices if each.takes)
    if dangers := open_mills(rules, position, position.turn.opponent):
        yield from (Tip("block", each.move) for each in choices if each.target & dangers)
        if not any(each.target & dangers for each in choices_in(rules, position)):
            yield Tip("too-late")
    # A position that has stood before is a step towards a draw.
    safe = [each for each in choices if not each.allows and each.after not in game.positions]
    for each in safe:
        if each.threats and each.forces_mill:
            yield Tip("two-threats" if each.double_threat else "sure-mill", each.move)
    if rules.must_place(position):
        crossings = (each for each in safe if each.is_crossing and not each.threats)
        yield from (Tip("crossing", each.move) for each in crossings)
    else:
        yield from (Tip("threat", each.move) for each in safe if each.threats)
    if any(each.allows for each in choices):
        yield from (Tip("safe", each.move) for each in safe)
