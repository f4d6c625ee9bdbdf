"""Value every legal move of each game's last position, as the page's analysis board does.

A value is for the side that makes the move, and heeds the game's own draws.
"""

import argparse
import json

from morris.board import Board
from morris.cli.files import read_records
from morris.cli.options import add_json, add_records, whole_number
from morris.engine.every_move import NODE_LIMIT, MoveValue, MoveValuer
from morris.engine.slices import finished
from morris.notation import write_move, write_position


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_records(parser)
    add_json(parser)
    parser.add_argument(
        "--positions",
        type=whole_number(1),
        default=NODE_LIMIT,
        metavar="N",
        help=f"how many to search (default: {NODE_LIMIT})",
    )


def run(arguments: argparse.Namespace) -> None:
    for record in read_records(arguments.files, arguments.rules):
        game, board = record.game, record.game.rules.board
        values = finished(MoveValuer(game).run(arguments.positions)).values
        position = write_position(game.position, board)
        if arguments.json:
            text = json.dumps(
                {"position": position, "moves": [as_fields(each, board) for each in values]}
            )
        else:
            rows = [as_row(each, board) for each in values]
            text = "\n".join([position, *(rows or ["no legal move"]), ""])
        print(text, flush=True)


def as_fields(value: MoveValue, board: Board) -> dict[str, object]:
    return {
        "move": write_move(value.rating.move, board),
        "value": value.result.name.lower(),
        "proven": value.is_proven,
        "plies": value.plies,
        "line": [write_move(move, board) for move in value.rating.line],
    }


def as_row(value: MoveValue, board: Board) -> str:
    move, *line = (write_move(each, board) for each in value.rating.line)
    basis = "proven" if value.is_proven else "opinion"
    distance = f"in {value.plies} plies" if value.plies else ""
    return f"{move:10}{value.result.name.lower():6}{basis:9}{distance:14}{' '.join(line)}".rstrip()
