"""Bonuses that tip the choice between root moves whose scores are close."""

from collections.abc import Container, Iterator
from random import Random

from morris.engine.evaluation import LOGIT, chances
from morris.engine.packed import Key
from morris.engine.search import RootMove, Search
from morris.engine.values import Result, Value
from morris.rules import Move

TRAP_BONUS = LOGIT // 2
"""The bonus for a move after which every reply seems to lose."""
REPETITION_BONUS = LOGIT
PATCH_BONUS = 6 * LOGIT
"""Enough to outweigh the nets, but not a draw by repetition or by a count of turns."""


def add_patch_bonus(moves: list[RootMove], own: Value | None, known: dict[Move, Value]) -> None:
    """Favour the quickest win and shun a known loss, since the search does not read the patch."""
    for move in moves:
        if value := known.get(move.move):
            is_quickest = value == own and value.result is Result.WIN
            move.root_bonus += PATCH_BONUS * (is_quickest - (value.result is Result.LOSS))


def add_eval_noise(moves: list[RootMove], eval_noise: int, rng: Random) -> None:
    """Add a near-normal random error to each move, with `eval_noise` as its standard deviation."""
    for move in moves:
        move.root_bonus += round(2 * eval_noise * (sum(rng.random() for _ in range(3)) - 1.5))


def add_trap_bonus(moves: list[RootMove], search: Search) -> Iterator[None]:
    """Favour a move by the share of the replies to it that seem to lose."""
    for move in moves:
        if replies := search.static_scores(move.key):
            danger = sum(chances(score)[0] for score in replies) / len(replies)
            move.root_bonus += round(TRAP_BONUS * danger)
        yield


def add_repetition_bonus(moves: list[RootMove], seen: Container[Key], root_score: int) -> None:
    """Favour moves that repeat a position when behind, and shun them when ahead."""
    for move in moves:
        if move.key in seen:
            move.root_bonus -= max(-REPETITION_BONUS, min(REPETITION_BONUS, root_score // 2))
