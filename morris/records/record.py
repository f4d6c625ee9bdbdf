"""A game, with what its record says besides the moves."""

from collections.abc import Mapping
from typing import NamedTuple

from morris.errors import MorrisError
from morris.game import Game
from morris.rules import Outcome, Reason, Side
from morris.tree import GameNode

DECLARED = {
    "1-0": Outcome(Side.WHITE, Reason.RESIGNATION),
    "0-1": Outcome(Side.BLACK, Reason.RESIGNATION),
    "1/2-1/2": Outcome(None, Reason.AGREEMENT),
}
"""What a result means when the board does not show it."""


class Record(NamedTuple):
    """`comments[n]` follows `n` turns. With a `fault`, the game is what came before it."""

    game: Game
    tags: Mapping[str, str] = {}
    comments: Mapping[int, str] = {}
    result: str = "*"
    warnings: tuple[MorrisError, ...] = ()
    fault: MorrisError | None = None

    def outcome(self) -> Outcome | None:
        """A win on the board stands. Our draws yield to a stated win: draw rules differ."""
        shown, declared = self.game.outcome(), DECLARED.get(self.result)
        if shown and (shown.winner or not declared or not declared.winner):
            return shown
        return declared

    def tree(self) -> GameNode:
        """The root of a new tree, with the game as its main line and the comments on its nodes."""
        root = GameNode(self.game.rules, self.game.start)
        for node in root.add_line(self.game.moves).path():
            node.comment = self.comments.get(node.ply, "")
        return root
