"""Large trees of moves, as the page holds them."""

from morris.board import STANDARD_BOARD

DEPTH = 4


def bushy_tree(size):
    """So many moves, in lines of four placements."""
    nodes, waiting = [{}], [(0, [name]) for name in reversed(STANDARD_BOARD.names)]
    while len(nodes) <= size:
        parent, line = waiting.pop()
        if len(line) < DEPTH:
            waiting += [
                (len(nodes), [*line, name])
                for name in reversed(STANDARD_BOARD.names)
                if name not in line
            ]
        nodes.append({"parent": parent, "move": line[-1]})
    return nodes
