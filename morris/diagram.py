"""A position on its board, drawn in plain letters."""

from morris.board import Board, points_in
from morris.rules import Position

# A file is four letters from the next, and a rank two lines.
_WIDTH, _HEIGHT = 4, 2


def diagram(position: Position, board: Board) -> str:
    files = sorted({name[0] for name in board.names})
    ranks = sorted({name[1] for name in board.names}, reverse=True)
    places = [
        (_WIDTH * files.index(name[0]), _HEIGHT * ranks.index(name[1])) for name in board.names
    ]
    cells: dict[tuple[int, int], str] = {}
    for point, neighbours in enumerate(board.neighbours):
        for neighbour in points_in(neighbours):
            cells |= _line(places[point], places[neighbour])
    cells |= zip(places, str(position).replace("/", ""), strict=False)
    rows = [
        f"{ranks[y // _HEIGHT] if y % _HEIGHT == 0 else '':3}"
        + "".join(cells.get((x, y), " ") for x in range(_WIDTH * (len(files) - 1) + 1))
        for y in range(_HEIGHT * (len(ranks) - 1) + 1)
    ]
    return "\n".join([*rows, "".join(f"{file:>{_WIDTH}}" for file in files)])


def _line(start: tuple[int, int], end: tuple[int, int]) -> dict[tuple[int, int], str]:
    (x, y), across, down = start, end[0] - start[0], end[1] - start[1]
    stroke = "-" if not down else "|" if not across else "\\" if across * down > 0 else "/"
    steps = abs(down or across)
    return {(x + across * n // steps, y + down * n // steps): stroke for n in range(1, steps)}
