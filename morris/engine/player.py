"""How the searching levels choose a move in the game at hand."""

from collections.abc import Iterator
from random import Random

from morris.engine.analysis import patch_bonus
from morris.engine.casual import pick
from morris.engine.evaluation import LOGIT, chances
from morris.engine.level_config import LevelConfig
from morris.engine.packed import key_of
from morris.engine.parts import Parts, parts_for, tablebase_for
from morris.engine.proof import Prover
from morris.engine.search import RootMove
from morris.engine.slices import SearchInfo, finished
from morris.engine.tablebase import Tablebase, unbeaten
from morris.engine.values import Result, Value
from morris.family import TwelveMens
from morris.game import Game
from morris.rules import Move

BOOK_NOISE = 25
"""While the book keeps every move sound, variety costs next to nothing."""
TRAP_NOISE = 0.15
"""How far chance may lift one move's share of losing replies above another's."""
TRAP_BONUS = LOGIT // 2
"""The bonus for a move after which every reply seems to lose."""
REPETITION_BONUS = LOGIT


def search_game(
    game: Game, moves: list[Move], config: LevelConfig, rng: Random, parts: Parts | None
) -> Iterator[SearchInfo]:
    position, rules = game.position, game.rules
    parts = parts or parts_for(rules)
    if not config.has_endgames:
        parts = parts._replace(tablebase=Tablebase(rules))
    # With barred steps the values of twelve men's morris prove nothing, but are good advice.
    tablebase = tablebase_for(TwelveMens(*rules)) if rules.bars_returns else parts.tablebase
    known = tablebase.move_values(position, moves) if config.has_book else {}
    if config.has_book and tablebase.is_in_book(position):
        moves = unbeaten(moves, known)
        config = config._replace(eval_noise=max(config.eval_noise, BOOK_NOISE))
    if len(moves) == 1:
        yield SearchInfo(moves[0])
        return
    if tablebase.is_whole and tablebase.value(rules.play(position, moves[0])) == Value(Result.DRAW):
        yield SearchInfo(_best_trap(game, moves, tablebase, rng))
        return
    root, search = key_of(position), parts.search_for(game)
    root_moves = [RootMove(move, rules.play(position, move)) for move in moves]
    undrawn = [each.move for each in root_moves if each.key not in search.drawn]
    if config.sees_short_wins and (wins := _short_wins(game, undrawn)):
        yield SearchInfo(pick(wins, rng))
        return

    own = tablebase.value(position) if config.has_book else None
    seen = {key_of(each.unbarred()) for each in game.positions}
    lead = max(search.static_scores(root).values(), default=0)
    for each in root_moves:
        each.root_bonus = patch_bonus(known.get(each.move), own) + _noise(config.eval_noise, rng)
        if each.key in seen:  # Repeat a position when behind, and shun that when ahead.
            each.root_bonus -= max(-REPETITION_BONUS, min(REPETITION_BONUS, lead // 2))
    search.order_moves(root, root_moves)
    for each in root_moves if config.sets_traps else ():
        if replies := search.static_scores(each.key).values():
            danger = sum(chances(score)[0] for score in replies) / len(replies)
            each.root_bonus += round(TRAP_BONUS * danger)
        yield SearchInfo(root_moves[0].move, search.nodes)
    for info in search.search_root(root, root_moves):
        yield info
        if info.nodes >= config.node_limit:
            return


def _noise(deviation: int, rng: Random) -> int:
    """Return a near-normal random error with this standard deviation."""
    return round(2 * deviation * (sum(rng.random() for _ in range(3)) - 1.5))


def _best_trap(game: Game, moves: list[Move], tablebase: Tablebase, rng: Random) -> Move:
    """Choose the drawing move with the largest share of losing replies, give or take chance."""

    def danger(move: Move) -> float:
        after = game.rules.play(game.position, move)
        replies = tablebase.move_values(after, game.rules.legal_moves(after)).values()
        return sum(value.result is Result.LOSS for value in replies) / len(replies)

    return max(moves, key=lambda move: danger(move) + TRAP_NOISE * rng.random())


def _short_wins(game: Game, moves: list[Move]) -> list[Move]:
    """Return the moves proved to win in one ply, or else three. Reductions can hide these."""
    prover, quiet_left = Prover(game.rules), game.no_mill_turns_left
    for plies in (1, 3):
        if quiet_left is not None and quiet_left < plies:
            moves = [move for move in moves if move.source is None or move.removed is not None]
        wins = (move for move in moves if finished(prover.wins_with(game.position, move, plies)))
        if plies <= game.turns_left and (found := list(wins)):
            return found
    return []
