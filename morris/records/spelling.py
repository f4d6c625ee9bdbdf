"""How one game names its points: by the grid, by PlayOK's numbers, or by rings."""

import re
from functools import lru_cache

from morris.board import STANDARD_BOARD, Board, Point
from morris.errors import ErrorCode, MorrisError
from morris.family import FAMILY
from morris.notation import parse_point
from morris.records.sanmill import has_sanmills_points, parse_ring_point
from morris.records.tokens import Kind, Token, is_lettered
from morris.rules import Move

LONGEST_QUOTE = 40
GRIDS = list({frozenset(game.board.names) for game in FAMILY.values()})
RING_NAMES = {
    f"{'ear'[point // 8]}{point % 8 + 1}": name for point, name in enumerate(STANDARD_BOARD.names)
}
"""The point names of Morabaraba's Generally Accepted Rules (GAR), each with its grid name."""

_READING_ORDER = sorted(STANDARD_BOARD.names, key=lambda name: (-int(name[1]), name[0]))
_PLAYOK_NAMES = {str(number): name for number, name in enumerate(_READING_ORDER, 1)}
_ONLY_ON_GRIDS = frozenset().union(*GRIDS).difference(RING_NAMES)
_SAYS_RING_NAMES = re.compile(
    r"\b(?-i:GAR)\b|\bgar.notation|morabaraba\W+gar\b|generally accepted|\bring.(?:name|notation)",
    re.IGNORECASE,
)
_NAME = re.compile(r"[^\W\d_x][0-9]+")
_POINT = re.compile(r"[^\W\d_x][0-9]+|[1-9][0-9]*|0+\b")


@lru_cache(maxsize=1024)
def names_in(move: str) -> tuple[str, ...]:
    return tuple(_NAME.findall(move.lower()))


class Spelling:
    def __init__(self, game: list[Token]) -> None:
        kinds = [token.kind for token in game]
        steps = [token.text for token in game if token.kind is Kind.STEP]
        self.lettered = Kind.LINK in kinds or is_lettered(len(steps), kinds.count(Kind.DIGITS))
        self.by_old_sanmill = all(step[0] == "(" for step in steps)
        self.by_ring_names = self.may_be_ring_names = False
        names = {name for step in steps for name in names_in(step)}
        if self.lettered and (rings := names & RING_NAMES.keys()) and not names & _ONLY_ON_GRIDS:
            # GAR writes capitals. We never do, and we keep tags and comments, but not titles.
            capitals = "".join(steps).isupper()
            kept = () if capitals else (Kind.TAG, Kind.COMMENT)
            words = " ".join(token.text for token in game if token.kind not in kept)
            is_slip = not capitals and len(rings.difference(STANDARD_BOARD.names)) < 2
            on_grid = is_slip or any(rings <= grid for grid in GRIDS)
            self.by_ring_names = not on_grid or bool(_SAYS_RING_NAMES.search(words))
            self.may_be_ring_names = capitals or "morabaraba" in words.lower()

    def is_bracket(self, token: Token) -> bool:
        """Tell whether a token is a bracket. `(2,3)` is, unless the game names all points so."""
        if token.kind is Kind.STEP:
            return token.text[0] == "(" and not self.by_old_sanmill
        return token.kind is Kind.BRACKET

    def names(self, board: Board) -> frozenset[str]:
        return frozenset(RING_NAMES if self.by_ring_names else board.names)

    def move(self, step: Token, removal: Token | None, board: Board) -> Move:
        *source, target = self.points(step, board)
        removed = self.points(removal, board)[0] if removal else None
        return Move(source[0] if source else None, target, removed, board.grid)

    def points(self, token: Token, board: Board) -> list[Point]:
        names = _POINT.findall(token.text.lower())
        if has_sanmills_points(board):
            if token.text.endswith(")"):
                return list(map(parse_ring_point, re.findall(r"\(.*?\)", token.text)))
            numbered = not self.lettered and all(map(str.isdigit, names))
            on_grid = RING_NAMES if self.by_ring_names else _PLAYOK_NAMES if numbered else {}
            names = [on_grid.get(name, name) for name in names]
        return [parse_point(name, board) for name in names]


def as_written(step: Token, removal: Token | None) -> str:
    return "".join((step.text + (removal.text if removal else "")).split())


def not_a_move(token: Token, turn: int) -> MorrisError:
    code = ErrorCode.STRAY_REMOVAL if token.kind is Kind.REMOVAL else ErrorCode.NOT_A_MOVE
    return MorrisError(code, text=token.text[:LONGEST_QUOTE], line=token.line, turn=turn)
