"""Related games, written to show that the rules leave room for them. The product has none."""

from morris.board import STANDARD_BOARD, Board
from morris.rules import Rules


class ThreeMens(Rules):
    board = Board(
        ("a3 b3 c3 c2 c1 b1 a1 a2", "b2"), ("a3 b2 c1", "b3 b2 b1", "c3 b2 a1", "c2 b2 a2")
    )
    pieces, flies_with = 3, 0

    def removable(self, pieces):
        return 0

    def why_lost(self, position):
        return "mill" if self.board.in_mills(position.other) else None


class SixMens(Rules):
    board = Board(
        ("a5 c5 e5 e3 e1 c1 a1 a3", "b4 c4 d4 d3 d2 c2 b2 b3"), ("c5 c4", "e3 d3", "c1 c2", "a3 b3")
    )
    pieces, flies_with = 6, 0


class Lasker(Rules):
    pieces = 10

    def must_place(self, position):
        return False

    def hands_fit(self, position):
        return True


class TwelveMens(Rules):
    board = Board(
        STANDARD_BOARD.rings,
        (*STANDARD_BOARD.spokes, "a7 b6 c5", "g7 f6 e5", "g1 f2 e3", "a1 b2 c3"),
    )
    pieces = 12
