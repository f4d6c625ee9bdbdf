"""Sanmill's position text, `***O****/OO@*@*@@/@OOO@*O* w m s 7 0 6 0 …`, and its points.

Its rings run from the inner to the outer, each clockwise from its top middle.
"""

import re

from morris.board import STANDARD_BOARD, STANDARD_GRID, Board, Point
from morris.errors import ErrorCode, MorrisError
from morris.notation import parse_position
from morris.records.tokens import FOREIGN_FORMATS
from morris.rules import DEFAULT_RULES, Position, Rules, Side

_POSITION = re.compile(
    r"([*O@X]{8})/([*O@X]{8})/([*O@X]{8}) ([wb]) [a-z] ([a-z?])"
    r" ([0-9]{1,2}) ([0-9]{1,2}) ([0-9]{1,2}) ([0-9]{1,2})(?: .*)?"
)
_CHESS = re.compile(r"(?:[1-8pnbrqk]+/){7}", re.IGNORECASE)
_TO_OURS = str.maketrans("O@*", "WB.")
_TO_THEIRS = str.maketrans("WB.", "O@*")
# No removal due, no last mill, no turn since a removal, first move. Newer versions write -1 for
# "no last mill", which v7.4.6 refuses; they all read this.
_FRESH_COUNTERS = "0 0 0 0 0 0 0 0 1"


def has_sanmills_points(board: Board) -> bool:
    """Tell whether this is the board of three rings, the only one that Sanmill and PlayOK know."""
    return board.grid == STANDARD_GRID


def parse_ring_point(text: str) -> Point:
    """Read `(2,3)`, the third point of the middle ring, as older versions wrote it."""
    ring, place = int(text[1]), int(text[-2])
    if not (1 <= ring <= 3 and 1 <= place <= 8):
        raise MorrisError(ErrorCode.NO_SUCH_POINT, text=text)
    return 8 * (3 - ring) + place % 8


def spell_ring_moves(text: str) -> str:
    """Rewrite ring points in our letters: `(2,3)->(2,4) -(1,1)` becomes `f4-f2 xd5`."""
    marked = text.replace("-(", "x(").replace("->", "-")
    return re.sub(
        r"\([0-9],[0-9]\)", lambda found: STANDARD_BOARD.names[parse_ring_point(found[0])], marked
    )


def parse_any_position(text: str, rules: Rules = DEFAULT_RULES) -> Position:
    """Read a position in Sanmill's form or in ours."""
    text = " ".join(text.replace("…", "...").split())
    if _CHESS.match(text):
        raise MorrisError(ErrorCode.CHESS)
    for name, pattern in FOREIGN_FORMATS.items():
        if re.match(pattern, text, re.IGNORECASE):
            raise MorrisError(ErrorCode.FOREIGN_FORMAT, name=name)
    found = _POSITION.fullmatch(text)
    if not found:
        return parse_position(text, rules)
    if not has_sanmills_points(rules.board):
        raise MorrisError(ErrorCode.OTHER_BOARD, text=text[: found.end(4)])
    *rings, turn, action = found.groups()[:5]
    white, white_hand, black, black_hand = map(int, found.groups()[5:])
    board = "/".join(ring[-1] + ring[:-1] for ring in reversed(rings)).translate(_TO_OURS)
    if max(white + white_hand, black + black_hand) > rules.pieces:
        raise MorrisError(ErrorCode.MORE_PIECES, most=rules.pieces)
    if "X" in board:
        # It marks the point of a removed piece, in games where that stays closed.
        raise MorrisError(ErrorCode.OTHER_RULES, setting="X")
    if action == "r":
        raise MorrisError(ErrorCode.REMOVAL_DUE)
    if (board.count("W"), board.count("B")) != (white, black):
        raise MorrisError(ErrorCode.MISCOUNTED_POSITION, white=white, black=black)
    return parse_position(f"{board} {turn} {white_hand} {black_hand}", rules)


def write_sanmill_position(position: Position) -> str:
    """Write a position in Sanmill's form, or in ours for a board that Sanmill lacks."""
    if position.grid != STANDARD_GRID:
        return str(position)
    marks, turn, *_ = str(position).split()
    rings = "/".join(ring[1:] + ring[0] for ring in reversed(marks.split("/")))
    phase = "p p" if position.hand(position.turn) else "m s"
    counts = " ".join(f"{position.pieces(side).bit_count()} {position.hand(side)}" for side in Side)
    return f"{rings.translate(_TO_THEIRS)} {turn} {phase} {counts} {_FRESH_COUNTERS}"
