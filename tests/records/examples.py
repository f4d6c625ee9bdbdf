"""One short game, in which White closes mills until Black is down to two pieces."""

from morris.notation import write_move
from morris.records import read_records

WON = [
    *("a7", "b6", "d7", "d6", "g7xb6", "b6", "g4", "f4", "g1xb6", "b6", "d1", "f2", "a1xb6", "b6"),
    *("a4xb6", "b6", "c4", "b2", "a4-b4", "f4-e4", "b4-a4xb6", "e4-f4", "a4-b4", "f4-e4"),
    *("b4-a4xd6", "e4-f4", "a4-b4", "f4-e4", "b4-a4xe4"),
]
OPENING = ["d6", "f4", "b6", "d2", "f6xd2", "d2"]
NUMBERED = "1. d6 f4\n2. b6 d2\n3. f6xd2 d2\n"


def only(source, **options):
    (record,) = read_records(source, **options)
    return record


def moves_of(record):
    return [write_move(move, record.game.rules.board) for move in record.game.moves]
