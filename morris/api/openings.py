"""Opening practice and traps. The page keeps the moves, and sends them each time."""

from collections.abc import Iterable
from itertools import pairwise

from morris.api import Answer, Handler, Request, Slices, field, read_game
from morris.board import STANDARD_BOARD, points_in
from morris.engine.values import Result
from morris.errors import ErrorCode, MorrisError
from morris.game import Game
from morris.learn import openings, traps
from morris.learn.openings import Results, Step
from morris.learn.traps import Trap
from morris.notation import write_move
from morris.rules import DEFAULT_RULES, Position, Side


def judge(request: Request) -> Answer:
    """The verdict on every legal move, and none once the book has ended."""
    return _choice_of(openings.book_results(_read_moves(request).position))


def reply(request: Request) -> Slices:
    game, seed = _read_moves(request), field(request, "seed", int)
    if not openings.book_results(game.position):
        raise MorrisError(ErrorCode.BAD_REQUEST, field="moves")
    return {"move": write_move((yield from openings.reply(game, seed)))}


def refute(request: Request) -> Slices:
    """The answer to the last move, which the book must show to lose."""
    position = _read_moves(request).position
    if openings.book_result(position) is not Result.WIN:
        raise MorrisError(ErrorCode.BAD_REQUEST, field="moves")
    return {"steps": _steps_of(position, (yield from openings.refutation(position)))}


def all_traps(_request: Request) -> Answer:
    return {"traps": [_summary_of(trap) for trap in traps.load().values()]}


def open_trap(request: Request) -> Answer:
    """A trap and the name of the next, or null for a name that none has."""
    stock, name = traps.load(), field(request, "name", str)
    if name not in stock:
        return {"trap": None}
    trap, names = stock[name], list(stock)
    game = trap.game
    before = game.positions[len(trap.lead_in)]
    return {
        "trap": {
            **_summary_of(trap),
            "steps": _steps_of(game.start, (Step(move, proven=False) for move in game.moves)),
            "choice": _choice_of(openings.book_results(before)),
            "tasks": [_choice_of(task) for task in trap.tasks],
            "winsIn": (len(trap.refutation) + trap.plies_left + 1) // 2,
            "movesLeft": (trap.plies_left + 1) // 2,
            "next": dict(pairwise(names)).get(name),
        }
    }


def _summary_of(trap: Trap) -> Answer:
    position = Game([*trap.lead_in, trap.mistake]).position
    return {
        "name": trap.name,
        "loser": trap.loser,
        "leadIn": [write_move(move) for move in trap.lead_in],
        "mistake": write_move(trap.mistake),
        "pieces": {
            STANDARD_BOARD.names[at]: side
            for side in Side
            for at in points_in(position.pieces(side))
        },
    }


def _choice_of(results: Results) -> Answer:
    """`best` has the moves that keep the result, and `losing` counts those that lose."""
    return {
        "verdicts": {write_move(move): one for move, one in openings.verdicts(results).items()},
        "best": [write_move(move) for move in openings.best_moves(results)],
        "losing": sum(result is Result.LOSS for result in results.values()),
    }


def _steps_of(position: Position, steps: Iterable[Step]) -> list[Answer]:
    found = []
    for move, proven in steps:
        effect = openings.effect_of(position, move).view(DEFAULT_RULES.board)
        found.append({"move": write_move(move), "side": position.turn, "proven": proven, **effect})
        position = DEFAULT_RULES.play(position, move)
    return found


def _read_moves(request: Request) -> Game:
    return read_game({"moves": field(request, "moves", list)})


HANDLERS: dict[str, Handler] = {
    "judge": judge,
    "reply": reply,
    "refute": refute,
    "traps": all_traps,
    "trap": open_trap,
}
