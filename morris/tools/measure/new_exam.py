"""Make exams: positions from sensible games in which most moves throw the result away."""

import json
from collections.abc import Iterator
from random import Random

from morris.game import Game
from morris.notation import write_rules
from morris.rules import Move, Position, Rules
from morris.tools.solver.games import sensible_games
from morris.tools.solver.solution import Solution

KINDS = [(phase, value) for phase in ("placing", "moving") for value in ("draw", "win")]
EARLIEST_PLY = 4


def exam_lines(solution: Solution, count: int, seed: int) -> Iterator[str]:
    """Yield an exam's JSON lines, a quarter of each kind, and at most one of a kind from a game."""
    wanted = {kind: len(range(number, count, len(KINDS))) for number, kind in enumerate(KINDS)}
    rng, seen = Random(seed), set()
    for game in sensible_games(solution, seed):
        plies = list(range(EARLIEST_PLY, len(game.moves)))
        rng.shuffle(plies)
        kinds = {kind for kind, left in wanted.items() if left}
        if not kinds:
            return
        for ply in plies:
            position = game.positions[ply]
            phase = "placing" if position.hand(position.turn) else "moving"
            kind = (phase, solution.value(position).result.name.lower())
            if kind in kinds and position not in seen and _is_hard(solution, position):
                kinds.remove(kind)
                seen.add(position)
                wanted[kind] -= 1
                yield _line(solution, game, ply, *kind)


def _is_hard(solution: Solution, position: Position) -> bool:
    """Tell whether half the moves go wrong, and counting pieces three plies deep may choose one."""
    rules, keeping = solution.rules, solution.keeping_moves(position)
    wrong = [move for move in rules.legal_moves(position) if move not in keeping]
    if len(wrong) < len(keeping):
        return False
    best_sound = max(_gain(rules, position, move, 3) for move in keeping)
    return any(_gain(rules, position, move, 3) >= best_sound for move in wrong)


def _gain(rules: Rules, position: Position, move: Move, plies: int) -> int:
    """Return the pieces that a move gains within so many plies, against the best replies."""
    taken = move.removed is not None
    if plies == 1:
        return taken
    after = rules.play(position, move)
    return taken - max(
        (_gain(rules, after, reply, plies - 1) for reply in rules.legal_moves(after)), default=-9
    )


def _line(solution: Solution, game: Game, ply: int, phase: str, value: str) -> str:
    position = game.positions[ply]
    return json.dumps(
        {
            "rules": write_rules(solution.rules),
            "phase": phase,
            "value": value,
            "position": str(position),
            "moves": " ".join(map(str, game.moves[:ply])),
            "keep": sorted(map(str, solution.keeping_moves(position))),
        }
    )
