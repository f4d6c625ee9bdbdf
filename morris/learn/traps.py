"""The common traps of the opening, and their file. `morris.tools.mining.traps` mines them."""

import json
from functools import cache
from typing import NamedTuple

from morris.engine.datafile import packed_data, read_data
from morris.engine.values import Result
from morris.game import Game
from morris.learn.openings import Results
from morris.notation import parse_move
from morris.rules import Move, Side

FILE, VERSION = "traps.bin", 1


class Trap(NamedTuple):
    name: str
    lead_in: tuple[Move, ...]
    mistake: Move
    refutation: tuple[Move, ...]
    tasks: tuple[Results, ...]
    """For each of the winner's first turns in the refutation, which the player may try to find."""
    plies_left: int
    """From the refutation's last position to the end, with best play."""
    one_in: int
    """Of so many games between fallible players, one has this mistake."""

    @property
    def game(self) -> Game:
        return Game([*self.lead_in, self.mistake, *self.refutation])

    @property
    def loser(self) -> Side:
        return Game(self.lead_in).position.turn


def write(traps: list[Trap]) -> bytes:
    rows = [
        [
            trap.name,
            [str(move) for move in trap.lead_in],
            str(trap.mistake),
            [str(move) for move in trap.refutation],
            [{str(move): result for move, result in task.items()} for task in trap.tasks],
            trap.plies_left,
            trap.one_in,
        ]
        for trap in traps
    ]
    return packed_data(json.dumps(rows, separators=(",", ":")).encode(), VERSION)


@cache
def load() -> dict[str, Trap]:
    """Return the traps by name, the commonest first."""
    rows = json.loads(read_data(FILE, VERSION))
    return {
        name: Trap(
            name,
            tuple(map(parse_move, lead_in)),
            parse_move(mistake),
            tuple(map(parse_move, refutation)),
            tuple({parse_move(move): Result(task[move]) for move in task} for task in tasks),
            plies_left,
            one_in,
        )
        for name, lead_in, mistake, refutation, tasks, plies_left, one_in in rows
    }
