"""A game with its variations, comments and marks, as a tree of positions."""

from morris.errors import ErrorCode, MorrisError
from morris.game import Game
from morris.rules import Move, Position

MARKS = ("!", "?", "!!", "??", "!?", "?!")
"""In the order of PGN's glyphs `$1` to `$6`."""


class GameNode:
    """A position, and the moves that were tried in it. The first variation is the main line."""

    def __init__(
        self, position: Position, ply: int = 0, parent: int = 0, move: Move | None = None
    ) -> None:
        self.position, self.ply, self.parent, self.move = position, ply, parent, move
        self.variations: list[int] = []
        self.mark = self.comment = ""
        # It stands before the move, if that begins a variation.
        self.starting_comment = ""

    def __eq__(self, other: object) -> bool:
        return isinstance(other, GameNode) and vars(self) == vars(other)


class GameTree:
    """Nodes in one list, the root first and parents before children.

    They refer to each other by index, since a game may be longer than Python's stack is deep, and
    linked nodes could then be neither copied nor pickled.
    """

    def __init__(self, game: Game) -> None:
        """Make a tree of the game's moves, in which node `n` is the game after `n` turns."""
        self.rules = game.rules
        self.nodes = [GameNode(game.start)]
        for parent, move in enumerate(game.moves):
            self._append(parent, move, game.positions[parent + 1])

    def __eq__(self, other: object) -> bool:
        return isinstance(other, GameTree) and vars(self) == vars(other)

    def __repr__(self) -> str:
        return f"<GameTree of {len(self.nodes) - 1} moves>"

    def add_variation(self, parent: int, move: Move) -> int:
        """Add a legal move as a node's last, and give its index. Play may go on past a draw."""
        rules, node = self.rules, self.nodes[parent]
        over = rules.defeat(node.position)
        if fault := ErrorCode.GAME_OVER if over else rules.why_illegal(node.position, move):
            raise MorrisError(fault, turn=node.ply + 1)
        return self._append(parent, move, rules.play(node.position, move))

    def mainline(self) -> list[int]:
        """Return the indices of the main line's nodes, from the root on."""
        line = [0]
        while variations := self.nodes[line[-1]].variations:
            line.append(variations[0])
        return line

    def game(self) -> Game:
        moves = (self.nodes[index].move for index in self.mainline())
        return Game((move for move in moves if move), self.rules, self.nodes[0].position)

    def comments(self) -> dict[int, str]:
        """Return the main line's comments, by the number of turns before each."""
        nodes = (self.nodes[index] for index in self.mainline())
        return {node.ply: node.comment for node in nodes if node.comment}

    def _append(self, parent: int, move: Move, position: Position) -> int:
        index, before = len(self.nodes), self.nodes[parent]
        self.nodes.append(GameNode(position, before.ply + 1, parent, move))
        before.variations.append(index)
        return index
