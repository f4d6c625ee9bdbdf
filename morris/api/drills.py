"""Endgame drills. The page keeps the moves and the progress, and sends them each time."""

from collections.abc import Container, Sequence

from morris.api import Answer, Handler, Request, Slices, field, items, read_game
from morris.errors import ErrorCode, MorrisError
from morris.game import Game
from morris.learn import drill_file, drills
from morris.learn.drills import Drill
from morris.notation import write_move, write_position


def all_drills(request: Request) -> Answer:
    """The drills by balance, and the id of the one to play next, given those that are `done`."""
    stock, done = list(drill_file.load()), items(request, "done", str)
    drill = drills.next_drill(stock, done)
    return {"balances": balances_of(stock, done), "next": drill.id if drill else None}


def balances_of(stock: Sequence[Drill], done: Container[str]) -> list[Answer]:
    return [
        {
            "balance": balance,
            "drills": [{**_posed(drill), "done": drill.id in done} for drill in group],
            "next": (drills.next_drill(group, done) or group[0]).id,
        }
        for balance, group in drills.by_balance(stock).items()
    ]


def open_drill(request: Request) -> Answer:
    """A drill and the one to follow it, or null for an id that none has."""
    drill, stock = drill_file.find(field(request, "id", str)), list(drill_file.load())
    if not drill:
        return {"drill": None}
    following = drills.next_drill(stock, items(request, "done", str), drill)
    alike = [each for each in stock if (each.balance, each.goal) == (drill.balance, drill.goal)]
    place = {"number": alike.index(drill) + 1, "total": len(alike)}
    return {"drill": {**_posed(drill), **place, "next": following.id if following else None}}


def judge(request: Request) -> Slices:
    """How the drill stands after the player's move, or once the game has ended.

    `endsIn` counts the winner's moves, where it is known. A hinted move is `trusted`.
    """
    drill, game = _read_play(request)
    if game.position.turn is drill.position.turn and not game.outcome():
        raise MorrisError(ErrorCode.BAD_REQUEST, field="moves")
    book, trusted = drill_file.book_of(drill), request.get("trusted") is True
    state, proven, value = yield from drills.standing(drill, book, game, trusted=trusted)
    return {
        "state": state,
        "proven": proven,
        "result": value.result.name.lower() if value else None,
        "endsIn": (value.plies + 1) // 2 if value and value.plies else None,
        "toHold": None if drill.plies else drills.moves_to_hold(game),
    }


def move(request: Request) -> Slices:
    """The computer's reply, or the player's hint. Each slice reports the best so far."""
    drill, game = _read_play(request)
    best: Answer = {}
    for info in drills.best_play(drill_file.book_of(drill), game, seed=0):
        best = {"move": write_move(info.move)}
        yield best
    return best


def _posed(drill: Drill) -> Answer:
    return {
        "id": drill.id,
        "position": write_position(drill.position),
        "balance": drill.balance,
        "own": drill.position.mover.bit_count(),
        "other": drill.position.other.bit_count(),
        "goal": drill.goal.name.lower(),
        "endsIn": drill.moves,
        "toHold": None if drill.plies else drills.HOLD_MOVES,
    }


def _read_play(request: Request) -> tuple[Drill, Game]:
    drill = drill_file.find(field(request, "id", str))
    if not drill:
        raise MorrisError(ErrorCode.BAD_REQUEST, field="id")
    start, moves = write_position(drill.position), field(request, "moves", list)
    return drill, read_game({"start": start, "moves": moves})


HANDLERS: dict[str, Handler] = {"all": all_drills, "open": open_drill, "judge": judge, "move": move}
