"""How the searching levels choose a move in the game at hand."""

from collections import Counter
from collections.abc import Iterator
from random import Random

from morris.engine.casual import pick
from morris.engine.exact import BOOK_TURNS, known_moves, unbeaten
from morris.engine.judgement import shared_judgement
from morris.engine.levels import Style, Thought
from morris.engine.packed import is_lost_within, key_of
from morris.engine.preferences import add_repeats, add_traps, add_whims
from morris.engine.search import Candidate, Search
from morris.game import Game
from morris.rules import PIECES, Move

BOOK_WHIM = 25
"""While the book keeps every move sound, variety costs next to nothing."""


def ponder(game: Game, moves: list[Move], style: Style, chance: Random) -> Iterator[Thought]:
    position, flying = game.position, game.rules.flying
    in_book = flying and position.white_hand + position.black_hand > 2 * PIECES - BOOK_TURNS
    if in_book and style.has_book:
        moves = unbeaten(moves, known_moves(position, moves, flying=flying))
        style = style._replace(whim=max(style.whim, BOOK_WHIM))
    if len(moves) == 1:
        yield Thought(moves[0])
        return
    seen = Counter(map(key_of, game.positions))
    drawn = {key for key, times in seen.items() if times + 1 >= game.rules.repetitions}
    candidates = [Candidate(position, move) for move in moves]
    undrawn = [candidate for candidate in candidates if candidate.key not in drawn]
    if style.sees_short_wins and (wins := _short_wins(game, undrawn)):
        yield Thought(pick(wins, chance))
        return

    root = key_of(position)
    siege = shared_judgement().is_siege(root)
    search = Search(flying=flying, drawn=drawn, turns_left=game.turns_left, siege=siege)
    add_whims(candidates, style.whim, chance)
    add_repeats(candidates, seen, max(search.replies(root), default=0))
    search.glance(root, candidates)
    if style.sets_traps:
        for _ in add_traps(candidates, search):
            yield Thought(candidates[0].move, search.positions)
    for _ in search.rank(root, candidates):
        yield Thought(candidates[0].move, search.positions, search.depth)
        if search.positions >= style.effort:
            return


def _short_wins(game: Game, candidates: list[Candidate]) -> list[Move]:
    """The search may pass over a move that the net dislikes, so these are sought in full."""
    for plies in (0, 2)[: (game.turns_left + 1) // 2]:
        lost = (each for each in candidates if is_lost_within(each.key, plies, game.rules.flying))
        if wins := [each.move for each in lost]:
            return wins
    return []
