"""Practice of a kept analysis: the page plays the other side of its lines."""

from collections.abc import Iterator

from morris.api import GameJson, read_game
from morris.api.exercise.base import Exercise, Visit
from morris.api.exercise.shown import (
    SOLVED,
    Advice,
    Card,
    MoveVerdict,
    State,
    Task,
    button,
    give_away,
    right,
    say,
    wrong,
)
from morris.api.nodes import TreeNode
from morris.errors import ErrorCode, MorrisError
from morris.game import Game
from morris.notation import parse_move
from morris.rules import Move, Side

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
        if not self.begun:
            raise MorrisError(ErrorCode.BAD_REQUEST, field="begun")
        self._children: dict[int, dict[str, int]] = {}
        for index, node in enumerate(self.nodes):
            self._children.setdefault(node.get("parent", -1), {})[node.get("move", "")] = index
        # The analysis may have lost a line since it was last practised.
        lead_in = self.begun["moves"][: len(self._path(self.begun["moves"])) - 1]
        self._begun: GameJson = {**self.begun, "moves": lead_in}
        if not len(lead_in) < len(self.moves) < len(self._path(self.moves)):
            self.moves = lead_in

    def game(self) -> Game:
        return read_game({**self._begun, "moves": self.moves})

    def side(self) -> Side:
        turn = read_game(self._begun).position.turn
        return turn.opponent if self.swapped else turn

    def task(self) -> Task:
        side, restart = self.side(), button("restart", state={"swapped": self.swapped})
        back, has_moved = (
            button("analyse", label=say("place.analyse")),
            len(self.moves) > len(self._begun["moves"]) + 1,
        )
        advice = (
            right()["advice"] if has_moved else {"headline": say("exercise.you-play", side=side)}
        )
        if not self._options(self.moves):
            self.ended = sorted({*self.ended, self._path(self.moves)[-1]})
            if not self._has_more(self._begun["moves"]):
                status = [say("analysis.practice.done")]
                done: Advice = {"tone": "finished", "headline": SOLVED, "status": status}
                return self.pose(done, restart, {**back, "primary": True})
            onward = button("next-line", state=self.kept() | {"moves": []}, primary=True)
            return self.pose({**advice, "status": [say("analysis.practice.end")]}, back, onward)
        if not self._is_own(self.moves):
            return self.pose(advice, button("hint", disabled=True), back, awaitsReply=True)
        goal = say("analysis.practice.find")
        return self.pose({**advice, "status": [goal]}, button("hint"), back, goal=goal)

    def judge(self, game: Game) -> MoveVerdict:
        move = str(game.moves[-1])
        if move in self._options(self.moves):
            return right()
        return wrong({"headline": say("exercise.wrong", move=move)})

    def hints(self) -> Iterator[list[Advice]]:
        yield [give_away(move) for move in self._wanted()[:1]]

    def replies(self) -> Iterator[Move | None]:
        yield from (parse_move(move, self.game().rules.board) for move in self._wanted()[:1])

    def card(self) -> Card:
        label = say("analysis.practice.swap")
        swap = button("other-side", state={"swapped": not self.swapped}, label=label)
        return {"small": [say("analysis.practice.about")], "buttons": [swap]}

    def kept(self) -> State:
        return {"moves": self.moves, "swapped": self.swapped, "ended": self.ended}

    def _is_own(self, line: list[str]) -> bool:
        return (len(line) - len(self._begun["moves"])) % 2 == self.swapped

    def _path(self, line: list[str]) -> list[int]:
        """Return the nodes from the root along a line, as far as the analysis has it."""
        path = [0]
        for move in line:
            if move not in self._children.get(path[-1], {}):
                break
            path.append(self._children[path[-1]][move])
        return path

    def _options(self, line: list[str]) -> dict[str, int]:
        return self._sound(self._path(line)[-1], self._is_own(line))

    def _sound(self, node: int, is_own: bool) -> dict[str, int]:
        """Return the moves that may be played at a node, with the nodes that they lead to."""
        return {
            move: child
            for move, child in self._children.get(node, {}).items()
            if not is_own or self.nodes[child].get("mark") not in BAD_MARKS
        }

    def _wanted(self) -> list[str]:
        """Return the moves that may come next, first those that lead to a line not yet played."""
        return sorted(
            self._options(self.moves), key=lambda at: not self._has_more([*self.moves, at])
        )

    def _has_more(self, line: list[str]) -> bool:
        """Tell whether a line goes on to an end that the player has yet to reach."""
        nodes = [(self._path(line)[-1], self._is_own(line))]
        for node, is_own in nodes:
            nodes += [(child, not is_own) for child in self._sound(node, is_own).values()]
        is_open: dict[int, bool] = {}
        for node, is_own in reversed(nodes):
            after = [is_open[child] for child in self._sound(node, is_own).values()]
            is_open[node] = (all if is_own else any)(after) if after else node not in self.ended
        return is_open[nodes[0][0]]
