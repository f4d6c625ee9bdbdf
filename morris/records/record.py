"""A game, with what its record says besides the moves."""

import re
from collections.abc import Mapping
from contextlib import suppress
from typing import NamedTuple

from morris.errors import MorrisError
from morris.game import Game
from morris.rules import Outcome, Reason, Side
from morris.tree import GameTree

DECLARED = {
    "1-0": Outcome(Side.WHITE, Reason.RESIGNATION),
    "0-1": Outcome(Side.BLACK, Reason.RESIGNATION),
    "1/2-1/2": Outcome(None, Reason.AGREEMENT),
}
"""What a result means when the board does not show it."""

_ON_TIME = re.compile(r"time forfeit|\bon time|^time$", re.I)


def termination(reason: str | None) -> dict[str, str]:
    """Return the tags that give a stated result this reason. Only a loss on time needs one."""
    return {"Termination": "time forfeit"} if _ON_TIME.search(reason or "") else {}


class Record(NamedTuple):
    """A game as read. `comments[n]` follows `n` turns. With a `fault`, the game stops before it."""

    game: Game
    tags: Mapping[str, str] = {}
    comments: Mapping[int, str] = {}
    result: str = "*"
    warnings: tuple[MorrisError, ...] = ()
    fault: MorrisError | None = None
    variations: GameTree | None = None
    """The source of the variations and marks that `tree` adds to the game."""
    clocks: Mapping[int, float] = {}
    """`clocks[n]` is the seconds left to the side that made turn `n`."""

    @property
    def says_time_forfeit(self) -> bool:
        return bool(_ON_TIME.search(self.tags.get("Termination", "")))

    def outcome(self) -> Outcome | None:
        """Return how the game ended. A stated win overrides a draw by rule, since rules differ."""
        shown, declared = self.game.outcome(), DECLARED.get(self.result)
        if shown and (is_final(shown) or not declared or not declared.winner):
            return shown
        if declared and declared.winner and self.says_time_forfeit:
            return Outcome(declared.winner, Reason.TIME)
        return declared

    def tree(self) -> GameTree:
        """Return a new tree, whose main line has `game` and `comments` as they are now."""
        tree = GameTree(self.game)
        for node in tree.nodes:
            node.comment = self.comments.get(node.ply, "")
        if self.variations:
            _carry_over(self.variations, tree)
        return tree


def is_final(outcome: Outcome) -> bool:
    """Tell whether an outcome leaves no move to play, whatever the draw rules."""
    return bool(outcome.winner) or outcome.reason is Reason.FULL_BOARD


def _carry_over(old: GameTree, new: GameTree) -> None:
    """Copy marks and variations to the new tree, as far as the two main lines agree."""
    places: dict[int, int] = {}
    for ply, (index, node) in enumerate(zip(old.mainline(), new.nodes, strict=False)):
        if old.nodes[index].position != node.position:
            break
        node.mark = old.nodes[index].mark
        places[index] = ply
    if places:
        # What follows the last shared move belongs to a move that is gone.
        last, _ = places.popitem()
        for index, node in enumerate(old.nodes):
            if node.move and node.parent in places and index not in places and index != last:
                # Other house rules may forbid the move.
                with suppress(MorrisError):
                    places[index] = new.add_variation(places[node.parent], node.move)
                    copy = new.nodes[-1]
                    copy.mark, copy.comment = node.mark, node.comment
                    copy.starting_comment = node.starting_comment
