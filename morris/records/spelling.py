"""How one game names its points: by letters, by PlayOK's numbers, or by Sanmill's old rings."""

import re

from morris.board import Board, Point
from morris.errors import ErrorCode, MorrisError
from morris.notation import parse_point
from morris.records.playok import parse_numbered_point
from morris.records.sanmill import has_sanmills_points, parse_ring_point
from morris.records.tokens import Kind, Token, is_lettered
from morris.rules import Move

LONGEST_QUOTE = 40

_POINT = re.compile(r"[^\W\d_x]?[0-9]+")
_RING_POINT = re.compile(r"\(.*?\)")


class Spelling:
    def __init__(self, game: list[Token]) -> None:
        kinds = [token.kind for token in game]
        self.lettered = Kind.LINK in kinds or is_lettered(
            kinds.count(Kind.STEP), kinds.count(Kind.DIGITS)
        )
        self.by_rings = all(token.text[0] == "(" for token in game if token.kind is Kind.STEP)

    def is_bracket(self, token: Token) -> bool:
        """`(2,3)` is a point only in a game that names them all so."""
        if token.kind is Kind.STEP:
            return token.text[0] == "(" and not self.by_rings
        return token.kind is Kind.BRACKET

    def move(self, step: Token, removal: Token | None, board: Board) -> Move:
        *source, target = self.points(step, board)
        removed = self.points(removal, board)[0] if removal else None
        return Move(source[0] if source else None, target, removed)

    def points(self, token: Token, board: Board) -> list[Point]:
        may_count = has_sanmills_points(board)
        if token.text.endswith(")") and may_count:
            return [parse_ring_point(name) for name in _RING_POINT.findall(token.text)]
        names = _POINT.findall(token.text.lower())
        if self.lettered or not (may_count and all(map(str.isdigit, names))):
            return [parse_point(name, board) for name in names]
        return [parse_numbered_point(name) for name in names]


def as_written(step: Token, removal: Token | None) -> str:
    return "".join((step.text + (removal.text if removal else "")).split())


def not_a_move(token: Token, turn: int) -> MorrisError:
    code = ErrorCode.STRAY_REMOVAL if token.kind is Kind.REMOVAL else ErrorCode.NOT_A_MOVE
    return MorrisError(code, text=token.text[:LONGEST_QUOTE], line=token.line, turn=turn)
