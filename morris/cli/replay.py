"""Play recorded games through the rules, and show where each one ends."""

import argparse
import json

from morris.board import NAMES, POINTS
from morris.cli.files import read_records
from morris.cli.options import add_json, add_records
from morris.cli.words import one_line
from morris.notation import write_move, write_position, write_result, write_rules
from morris.records import Record, write_pgn
from morris.rules import Position, Reason

BOARD = """\
7  {a7}-----------{d7}-----------{g7}
   |           |           |
6  |   {b6}-------{d6}-------{f6}   |
   |   |       |       |   |
5  |   |   {c5}---{d5}---{e5}   |   |
   |   |   |       |   |   |
4  {a4}---{b4}---{c4}       {e4}---{f4}---{g4}
   |   |   |       |   |   |
3  |   |   {c3}---{d3}---{e3}   |   |
   |   |       |       |   |
2  |   {b2}-------{d2}-------{f2}   |
   |           |           |
1  {a1}-----------{d1}-----------{g1}
   a   b   c   d   e   f   g"""

ENDINGS = {
    Reason.TWO_PIECES: "{winner} wins: {loser} is down to two pieces",
    Reason.BLOCKED: "{winner} wins: {loser} has no move",
    Reason.RESIGNATION: "{winner} wins: {loser} resigned",
    Reason.REPETITION: "Drawn by repetition",
    Reason.TURN_LIMIT: "Drawn at the turn limit",
    Reason.AGREEMENT: "Drawn by agreement",
}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_records(parser)
    add_json(parser)
    parser.add_argument(
        "--pgn", action="store_true", help="print each game as clean PGN, with its variations"
    )


def run(arguments: argparse.Namespace) -> None:
    show = as_json if arguments.json else write_pgn if arguments.pgn else as_board
    for record in read_records(arguments.files, arguments.rules):
        print(show(record))


def as_json(record: Record) -> str:
    game, outcome = record.game, record.outcome()
    return json.dumps(
        {
            "moves": [write_move(move) for move in game.moves],
            "position": write_position(game.position),
            "legal": [] if outcome else sorted(map(write_move, game.legal_moves())),
            "result": write_result(outcome),
            "reason": outcome.reason if outcome else None,
        }
    )


def as_board(record: Record) -> str:
    game = record.game
    players = " - ".join(record.tags.get(side, "?") for side in ("White", "Black"))
    last_move = f", the last {write_move(game.moves[-1])}" if game.moves else ""
    facts = {
        "Players": one_line(players) if players != "? - ?" else "",
        "House rules": write_rules(game.rules),
        "Turns": f"{len(game.moves)}{last_move}",
        "In hand": f"White {game.position.white_hand}, Black {game.position.black_hand}",
        "Position": write_position(game.position),
    }
    lines = [f"{name}: {fact}" for name, fact in facts.items() if fact]
    return "\n".join([diagram(game.position), "", *lines, standing(record), ""])


def diagram(position: Position) -> str:
    marks = write_position(position).replace("/", "")
    return BOARD.format_map({NAMES[point]: marks[point] for point in POINTS})


def standing(record: Record) -> str:
    outcome = record.outcome()
    if not outcome:
        return f"{record.game.position.turn.title()} to move"
    winner = outcome.winner
    sides = {"winner": winner.title(), "loser": winner.opponent.title()} if winner else {}
    return f"{ENDINGS[outcome.reason].format_map(sides)} ({write_result(outcome)})"
