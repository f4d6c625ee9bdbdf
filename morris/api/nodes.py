"""The page's form of a tree: a flat list, with parents first and siblings in order.

`[{"comment": …}, {"parent": 0, "move": "d6", "comment": …, "mark": "!"}, …]` begins with the root.
An empty comment or mark is left out.
"""

from contextlib import suppress
from typing import TypedDict

from morris.api import Lenient
from morris.engine.slices import Sliced
from morris.errors import MorrisError
from morris.game import Game
from morris.notation import parse_move
from morris.records.limits import LARGEST_TREE, LONGEST_GAME
from morris.tree import MARKS, GameTree

_NODES_TO_A_SLICE = 200


class TreeNode(TypedDict, total=False):
    """A move of a tree, with its parent's index. The root has neither."""

    parent: int
    move: str
    comment: Lenient[str]
    mark: Lenient[str]


def write_nodes(tree: GameTree) -> list[TreeNode]:
    """Return a tree as a list. A comment from before a move is joined to the move's own."""
    nodes = []
    for node in tree.nodes:
        written = TreeNode()
        if node.move:
            written = {"parent": node.parent, "move": str(node.move)}
        if comment := f"{node.starting_comment} {node.comment}".strip():
            written["comment"] = comment
        if node.mark:
            written["mark"] = node.mark
        nodes.append(written)
    return nodes


def read_nodes(start: Game, nodes: list[Lenient[TreeNode]]) -> Sliced[GameTree]:
    """Build the legal part of a tree, within the limits. A bad node takes its descendants along."""
    tree, places, main = GameTree(start), {0: 0}, _main_line(nodes)
    room = LARGEST_TREE - len(main)
    for index, entry in enumerate(nodes):
        if index and entry and (room or index in main):
            parent = places.get(entry.get("parent", -1))
            if parent is not None and tree.nodes[parent].ply < LONGEST_GAME:
                with suppress(MorrisError):
                    move = parse_move(entry.get("move", ""), tree.rules.board)
                    places[index] = tree.add_variation(parent, move)
                    room -= index not in main
        if entry and index in places:
            tree.nodes[-1].comment = entry.get("comment") or ""
            if index and (mark := entry.get("mark")) and mark in MARKS:
                tree.nodes[-1].mark = mark
        if index % _NODES_TO_A_SLICE == _NODES_TO_A_SLICE - 1:
            yield None
    return tree


def _main_line(nodes: list[Lenient[TreeNode]]) -> set[int]:
    """Return the indexes of the main line, whose moves have first claim on the tree's size."""
    line = [0]
    for index, entry in enumerate(nodes):
        if index and entry and entry.get("parent") == line[-1]:
            line.append(index)
    return set(line[1 : LONGEST_GAME + 1])
