"""Positions whose exact values come from a solver written apart from this project."""

from pathlib import Path
from random import Random

from morris.engine.values import Result, Value
from morris.game import Game
from morris.notation import parse_position, write_move
from morris.rules import DEFAULT_RULES, Side

CASES = Path(__file__).parents[1] / "cases"


def _known(line):
    position, value = line.split("\t")
    result, *plies = value.split()
    return parse_position(position), Value(Result[result.upper()], *map(int, plies))


KNOWN_VALUES = [_known(line) for line in (CASES / "solved-values.tsv").read_text().splitlines()]


DEAD_DRAW = "W...W.../..W...W./B.B.B.B. w 0 0"


def wandering(start, plies):
    """Slides that repeat no position and leave no mill to close."""
    game, random = Game(start=parse_position(start)), Random(1)
    seen = {game.position}
    for _ in range(plies):
        after = {
            move: DEFAULT_RULES.play(game.position, move) for move in sorted(game.legal_moves())
        }
        calm = [
            move
            for move, position in after.items()
            if position not in seen and not any(game.rules.threats(position, side) for side in Side)
        ]
        game.play(random.choice(calm))
        seen.add(game.position)
    return [write_move(move) for move in game.moves]
