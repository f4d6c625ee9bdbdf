"""Mine endgame drills from the solution: sixteen for each balance of pieces."""

from collections.abc import Iterator
from itertools import islice
from random import Random

from tqdm import tqdm

from morris.learn import drill_file
from morris.learn.drills import Drill
from morris.tools.mining.drills.book import book_for
from morris.tools.mining.drills.miner import Miner
from morris.tools.solver.solution import Solution

WINS = {
    (3, 3): (2, 2, 2, 3, 3, 3, 4, 4, 5, 6, 7, 8),
    (3, 4): (5, 5, 6, 6, 7, 7, 9, 10),
    (5, 3): (2, 2, 2, 2, 2, 2, 2, 2),
    (6, 3): (2, 2, 3, 3, 3, 3, 4, 4, 4, 4),
    (7, 3): (2, 3, 4, 4, 5, 6, 7, 8, 9, 10),
    (5, 4): (3, 3, 4, 4, 5, 6, 7, 8, 9, 10),
    (6, 4): (3, 4, 5, 6, 7, 8, 9, 10, 11, 12),
    (7, 4): (3, 4, 5, 6, 7, 8, 9, 10, 11, 12),
}
"""By the player's pieces and the other side's: the moves that each win takes.

Four beat three only by a mill that is already open, so there the side that flies is to win. Five
never need more than two moves against three, and six never more than four.
"""
HOLDS = {(3, 3): 4, (4, 3): 8, (3, 5): 8, (3, 6): 6, (3, 7): 6, (4, 5): 6, (4, 6): 6, (4, 7): 6}
"""By the player's pieces and the other side's: how many draws there are to hold."""
CANDIDATES_A_HOLD = 8


def build(solution: Solution, seed: int) -> bytes:
    """Mine the drills, and return their data file, with the easiest first."""
    miner = Miner(solution, Random(seed))
    wanted = sum(map(len, WINS.values())) + sum(HOLDS.values())
    drills = list(tqdm(_mined(miner), total=wanted, unit="drill", disable=None))
    drills.sort(key=miner.difficulty)
    return drill_file.write([(drill, book_for(solution, drill)) for drill in drills])


def _mined(miner: Miner) -> Iterator[Drill]:
    for pieces, lengths in WINS.items():
        for moves in lengths:
            yield next(miner.wins(*pieces, moves))
    for pieces, count in HOLDS.items():
        # The danger soon passes in most draws, so only the harder half is used, evenly spread.
        found = sorted(
            islice(miner.holds(*pieces), count * CANDIDATES_A_HOLD), key=miner.difficulty
        )
        yield from found[len(found) // 2 :: CANDIDATES_A_HOLD // 2]
