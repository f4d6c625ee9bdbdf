"""How an exercise writes its words, marks and verdicts, and those that all kinds share."""

from collections.abc import Iterable
from typing import Unpack

from morris.api.exercise.shown import (
    Advice,
    Arrow,
    Button,
    ButtonOptions,
    MoveVerdict,
    Shade,
    Words,
)
from morris.board import STANDARD_BOARD, PointSet, points_in
from morris.engine.values import Result
from morris.rules import Move, Side


def say(key: str, /, **values: str | int | list[str] | Move) -> Words:
    gaps = {name: str(one) if isinstance(one, Move) else one for name, one in values.items()}
    return {"key": key, "values": gaps}


RIGHT = Advice(tone="right", headline=say("exercise.right"))
SOLVED, HINT = say("exercise.solved"), say("action.hint")


def button(name: str, **options: Unpack[ButtonOptions]) -> Button:
    return {"name": name, **options}


def texts(moves: Iterable[Move | str]) -> list[str]:
    return [str(move) for move in moves]


def marks(points: PointSet) -> dict[str, Shade]:
    """Mark points of nine men's morris."""
    return {STANDARD_BOARD.names[point]: "hint" for point in points_in(points)}


def arrows(*moves: Move | str, shade: Shade = "hint") -> list[Arrow]:
    return [{"move": str(move), "kind": shade} for move in moves]


def right(advice: Advice = RIGHT, reply: Iterable[Move | str] = ()) -> MoveVerdict:
    """Return the verdict on a move that stands."""
    return {"advice": advice, "line": texts(reply), "stands": True}


def wrong(advice: Advice, refutation: Iterable[Move] = ()) -> MoveVerdict:
    """Return the verdict on a move that is taken back."""
    return {"advice": {"tone": "wrong", **advice}, "line": texts(refutation), "stands": False}


def falls_short(move: Move, result: Result = Result.LOSS) -> Words:
    """Say that a move loses, or only draws."""
    return say(f"exercise.wrong.{'loses' if result is Result.LOSS else 'draws'}", move=move)


def you_play(side: Side) -> Words:
    return say("exercise.you-play", side=side)


def point_at(move: Move) -> list[Advice]:
    """Return the hint that names the piece to move. A placement has none."""
    if move.source is None:
        return []
    status = [say("exercise.hint.piece", point=STANDARD_BOARD.names[move.source])]
    return [{"headline": HINT, "status": status, "marks": marks(1 << move.source)}]


def give_away(move: Move | str) -> Advice:
    """Return the hint that names the move."""
    status = [say("exercise.hint.move", move=move)]
    return {"headline": HINT, "status": status, "arrows": arrows(move)}
