"""Copy a drill's likeliest lines out of the solution."""

from heapq import heappop, heappush

from morris.engine.tablebase import ENDGAME_PIECES
from morris.engine.values import Result, plies_of, value_of
from morris.game import Game
from morris.learn.drills import Book, Drill
from morris.rules import Move
from morris.tools.solver.opponents import PerfectPlayer
from morris.tools.solver.solution import Solution

POSITIONS = {Result.WIN: 32, Result.DRAW: 8}
"""The most positions in a book. A side that flies has many moves, so each costs more."""


def book_for(solution: Solution, drill: Drill) -> Book:
    """Return a drill's book: the quickest wins first or, in a draw, the nearest positions."""
    book, perfect = Book({}, {}), PerfectPlayer(solution)
    if drill.goal is Result.WIN and drill.position.mover.bit_count() <= ENDGAME_PIECES:
        return book
    # Each line ends with a move of the player's. Of equal wins, the longest line is followed first.
    lines: list[tuple[int, int, list[Move]]] = [(0, 0, [])]
    while lines and len(book.scores) < POSITIONS[drill.goal]:
        game = Game(heappop(lines)[-1], start=drill.position)
        if game.moves:
            if game.outcome() or game.position in book.replies:
                continue
            book.replies[game.position] = reply = perfect.choose(game, 0).move
            game.play(reply)
        if game.position in book.scores:
            continue
        book.scores[game.position] = scores = solution.move_scores(game.position)
        for move, score in scores.items():
            if value_of(score).result >= drill.goal:
                length = len(game.moves) + (plies_of(score) if drill.plies else 0)
                heappush(lines, (length, -len(game.moves), [*game.moves, move]))
    return book
