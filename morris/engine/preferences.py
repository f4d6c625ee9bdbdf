"""What tips the choice between moves whose scores are close: chance, traps and progress."""

from collections.abc import Container, Iterator
from random import Random

from morris.engine.judgement import LOGIT, chances
from morris.engine.packed import Key
from morris.engine.search import Candidate, Search

TRAP_LIKING = LOGIT // 2
"""For a move after which every reply seems to lose."""
REPEAT_LIKING = LOGIT


def add_whims(candidates: list[Candidate], whim: int, chance: Random) -> None:
    """Misjudge each move by about `whim`. The sum of three draws makes small errors commonest."""
    for candidate in candidates:
        candidate.liking += round(2 * whim * (sum(chance.random() for _ in range(3)) - 1.5))


def add_traps(candidates: list[Candidate], search: Search) -> Iterator[None]:
    """Like a move by the share of the replies to it that seem to lose."""
    for candidate in candidates:
        if replies := search.replies(candidate.key):
            danger = sum(chances(score)[0] for score in replies) / len(replies)
            candidate.liking += round(TRAP_LIKING * danger)
        yield


def add_repeats(candidates: list[Candidate], seen: Container[Key], standing: int) -> None:
    """Going back is a step toward a draw: welcome when behind, and a waste when ahead."""
    for candidate in candidates:
        if candidate.key in seen:
            candidate.liking -= max(-REPEAT_LIKING, min(REPEAT_LIKING, standing // 2))
