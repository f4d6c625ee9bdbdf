"""The page's form of a tree: a flat list, with parents first and siblings in order.

`[{"comment": …}, {"parent": 0, "move": "d6", "comment": …, "mark": "!"}, …]` begins with the root.
An empty comment or mark is left out.
"""

from collections.abc import Generator
from contextlib import suppress

from morris.api import Answer, field
from morris.errors import MorrisError
from morris.game import Game
from morris.notation import parse_move, write_move
from morris.records.limits import LARGEST_TREE, LONGEST_GAME
from morris.tree import MARKS, GameNode, GameTree

_NODES_TO_A_SLICE = 200


def write_nodes(tree: GameTree) -> list[Answer]:
    """The page has one comment to a move, so one from before the move leads it."""
    nodes = []
    for node in tree.nodes:
        move = node.move and write_move(node.move, tree.rules.board)
        place = {"parent": node.parent, "move": move} if move else {}
        said = {"comment": f"{node.starting_comment} {node.comment}".strip(), "mark": node.mark}
        nodes.append(place | {name: text for name, text in said.items() if text})
    return nodes


def read_nodes(start: Game, nodes: list[object]) -> Generator[None, None, GameTree]:
    """The legal part, within the limits. A bad node takes all that follow from it along."""
    tree, places, main = GameTree(start), {0: 0}, _main_line(nodes)
    room = LARGEST_TREE - len(main)
    for index, entry in enumerate(nodes):
        if index and (room or index in main):
            with suppress(MorrisError):
                parent = places.get(field(entry, "parent", int))
                if parent is not None and tree.nodes[parent].ply < LONGEST_GAME:
                    move = parse_move(field(entry, "move", str), tree.rules.board)
                    places[index] = tree.add_variation(parent, move)
                    room -= index not in main
        if index in places and isinstance(entry, dict):
            _annotate(tree.nodes[-1], entry)
        if index % _NODES_TO_A_SLICE == _NODES_TO_A_SLICE - 1:
            yield None
    return tree


def _main_line(nodes: list[object]) -> set[int]:
    """Its moves have first claim on the tree's size, wherever they stand in the list."""
    line = [0]
    for index, entry in enumerate(nodes):
        if index and isinstance(entry, dict) and entry.get("parent") == line[-1]:
            line.append(index)
    return set(line[1 : LONGEST_GAME + 1])


def _annotate(node: GameNode, entry: Answer) -> None:
    """A damaged comment or mark does not cost the move."""
    if isinstance(entry.get("comment"), str):
        node.comment = entry["comment"]
    if node.move and entry.get("mark") in MARKS:
        node.mark = entry["mark"]
