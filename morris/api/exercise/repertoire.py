"""Practice of a kept analysis: the page plays the other side of its lines."""

from collections.abc import Iterator

from morris.api import GameJson, read_game
from morris.api.exercise.base import Exercise, Visit, require
from morris.api.exercise.shown import Advice, Card, MoveVerdict, State, Task
from morris.api.exercise.words import RIGHT, SOLVED, button, give_away, right, say, wrong, you_play
from morris.api.nodes import TreeNode
from morris.game import Game
from morris.notation import parse_move
from morris.rules import Move

BAD_MARKS = ("?", "??", "?!")
"""A move that is so marked is never asked of the player, though the page may play it."""


class Repertoire(Exercise):
    """Every line after the moves of `begun`. Any of the player's own moves in the tree is right."""

    mode, title = "repertoire", "action.practise-analysis"
    begun: GameJson | None = None
    nodes: list[TreeNode]
    swapped: bool = False
    """The player has the side that is not to move at the beginning."""
    ended: list[int]
    """The last node of each line that was played through."""

    def __init__(self, name: str, visit: Visit) -> None:
        super().__init__(name, visit)
        self._children: dict[int, dict[str, int]] = {}
        self._plies: dict[int, int] = {}
        for index, node in enumerate(require(self.nodes, "nodes")):
            parent = node.get("parent", -1)
            self._children.setdefault(parent, {})[node.get("move", "")] = index
            self._plies[index] = self._plies.get(parent, -1) + 1
        self._begun = require(self.begun, "begun")
        # The analysis may have lost a line since it was last practised.
        self._first = self._reached(self._begun["moves"])
        self._lead_in = self._begun["moves"][: self._plies[self._first]]
        if not len(self._lead_in) < len(self.moves) == self._plies[self._reached(self.moves)]:
            self.moves = self._lead_in
        self._node, turn = self._reached(self.moves), self.game().position.turn
        self.side = turn if self._is_own(self._node) else turn.opponent

    def game(self) -> Game:
        return read_game({**self._begun, "moves": self.moves})

    def task(self) -> Task:
        back = button("analyse", label=say("place.analyse"))
        has_moved = len(self.moves) > len(self._lead_in) + 1
        advice: Advice = RIGHT if has_moved else {"headline": you_play(self.side)}
        if not self._options(self._node):
            self.ended = sorted({*self.ended, self._node})
            if not self._unplayed()[self._first]:
                restart = button("restart", state={"swapped": self.swapped})
                status = [say("analysis.practice.done")]
                done = Advice(tone="finished", headline=SOLVED, status=status)
                return self.pose(done, restart, {**back, "primary": True})
            onward = button("next-line", state=self.kept() | {"moves": []}, primary=True)
            return self.pose({**advice, "status": [say("analysis.practice.end")]}, back, onward)
        if not self._is_own(self._node):
            return self.pose(advice, button("hint", disabled=True), back, awaitsReply=True)
        goal = say("analysis.practice.find")
        return self.pose({**advice, "status": [goal]}, button("hint"), back, goal=goal)

    def judge(self, game: Game) -> MoveVerdict:
        if (move := str(game.moves[-1])) in self._options(self._node):
            return right()
        return wrong({"headline": say("exercise.wrong", move=move)})

    def hints(self) -> Iterator[list[Advice]]:
        yield [give_away(move) for move in self.replies()]

    def replies(self) -> Iterator[Move]:
        """Yield the next move. One that leads to a line not yet played comes first."""
        options, unplayed = self._options(self._node), self._unplayed()
        move = max(require(options), key=lambda move: unplayed[options[move]])
        yield parse_move(move, self.game().rules.board)

    def card(self) -> Card:
        label = say("analysis.practice.swap")
        swap = button("other-side", state={"swapped": not self.swapped}, label=label)
        return {"small": [say("analysis.practice.about")], "buttons": [swap]}

    def kept(self) -> State:
        return {"moves": self.moves, "swapped": self.swapped, "ended": self.ended}

    def _is_own(self, node: int) -> bool:
        return (self._plies[node] - len(self._lead_in)) % 2 == self.swapped

    def _reached(self, line: list[str]) -> int:
        """Return the last node of a line, as far as the analysis has it."""
        node = 0
        for move in line:
            if move not in self._children.get(node, {}):
                break
            node = self._children[node][move]
        return node

    def _options(self, node: int) -> dict[str, int]:
        """Return the moves that may be played at a node, with the nodes that they lead to."""
        return {
            move: child
            for move, child in self._children.get(node, {}).items()
            if not self._is_own(node) or self.nodes[child].get("mark") not in BAD_MARKS
        }

    def _unplayed(self) -> dict[int, bool]:
        """Tell for each node whether it leads to an end that the player has yet to reach."""
        unplayed: dict[int, bool] = {}
        for node in reversed(self._plies):
            after = [unplayed[child] for child in self._options(node).values()]
            leads_on = all(after) if self._is_own(node) else any(after)
            unplayed[node] = leads_on if after else node not in self.ended
        return unplayed
