"""A game with its variations and comments, as a tree of positions."""

from collections.abc import Iterable, Iterator

from morris.errors import ErrorCode, MorrisError
from morris.game import Game
from morris.rules import DEFAULT_RULES, Move, Position, Rules


class GameNode:
    """A position, and the moves that were tried in it. The first variation is the main line.

    The constructor makes a root, which has no `move` and no `parent`. Nothing here recurses, since
    a game may be longer than Python's stack is deep.
    """

    def __init__(self, rules: Rules = DEFAULT_RULES, position: Position | None = None) -> None:
        self.rules = rules
        self.position = position or rules.start
        self.parent: GameNode | None = None
        self.move: Move | None = None
        self.ply = 0
        self.comment = ""
        self.variations: list[GameNode] = []

    def add_variation(self, move: Move) -> "GameNode":
        """The node after a legal move, which is added last if it is new.

        As in a record, play may go on past a draw.
        """
        for child in self.variations:
            if child.move == move:
                return child
        rules, position = self.rules, self.position
        fault = ErrorCode.GAME_OVER if rules.defeat(position) else rules.why_illegal(position, move)
        if fault:
            raise MorrisError(fault, turn=self.ply + 1)
        child = GameNode(rules, rules.play(position, move))
        child.parent, child.move, child.ply = self, move, self.ply + 1
        self.variations.append(child)
        return child

    def add_line(self, moves: Iterable[Move]) -> "GameNode":
        """The node at the end of these moves."""
        node = self
        for move in moves:
            node = node.add_variation(move)
        return node

    def remove_variation(self, child: "GameNode") -> None:
        self.variations.remove(child)

    def promote_to_main(self) -> None:
        """Put this node on the main line, all the way from the root."""
        for node in self.path():
            if node.parent:
                node.parent.variations.remove(node)
                node.parent.variations.insert(0, node)

    def mainline(self) -> Iterator["GameNode"]:
        """The nodes after this one, by the first variation of each."""
        node = self
        while node.variations:
            node = node.variations[0]
            yield node

    def path(self) -> list["GameNode"]:
        """The nodes from the root to this one."""
        nodes = [self]
        while parent := nodes[-1].parent:
            nodes.append(parent)
        return nodes[::-1]

    def game(self) -> Game:
        """The game that leads here, for its outcome or for the engine."""
        nodes = self.path()
        return Game((node.move for node in nodes if node.move), self.rules, nodes[0].position)
