"""Measure the coach's hints, moments and advice on what to work on, over seeded games."""

from collections import Counter
from itertools import islice
from pathlib import Path
from random import Random
from statistics import mean

from morris.api import decode
from morris.cli.marks import kept_marks
from morris.cli.options import Arguments, measures, option
from morris.coach.hints import hint, reasons_in
from morris.coach.moments import MOST_A_SIDE, find_moments, find_praise, most_telling
from morris.coach.review import Review
from morris.coach.summary import Mistake, find_mistakes
from morris.coach.weaknesses import Reviewed, weaknesses
from morris.engine.slices import finished
from morris.rules import DEFAULT_RULES, Move, Position, Side
from morris.tools.measure.coaching import LONG_LOSS, hint_requests, long_losses
from morris.tools.measure.weaknesses import WEAKNESSES, weak_game

SET, DRAWS = 20, 1000
"""The games that advice is given from, and how many such sets are drawn from all that there are."""


def run(arguments: Arguments) -> None:
    arguments.measure(arguments)


def count_reasons(arguments: Arguments) -> None:
    """Ask for N hints, and count them by their first reason."""
    firsts = Counter[str]()
    for game in islice(hint_requests(arguments.seed), arguments.count):
        found = reasons_in(game, finished(hint(game)).advised)
        firsts[found[0].code if found else "none"] += 1
    _share("hints with no reason", firsts.pop("none", 0), arguments.count)
    _tally(firsts)


def count_moments(arguments: Arguments) -> None:
    """Review N long losses of beginners, and count the loser's moments."""
    counts, kinds, praised = list[int](), Counter[str](), 0
    advice = list[tuple[Position, Move, Move]]()
    for game, side in islice(long_losses(arguments.seed), arguments.count):
        review = Review(game)
        annotations = finished(review.run())
        found = finished(find_moments(review.analyst, game, annotations))
        moments = most_telling(game, annotations, found)
        own = [moment for moment in moments if game.positions[moment.ply].turn is side]
        counts.append(len(own))
        kinds.update(moment.kind for moment in own)
        praised += finished(find_praise(game, annotations, side)) is not None
        advice += [(game.positions[it.ply], game.moves[it.ply], it.better.move) for it in own]
    print(f"losses of {LONG_LOSS} turns or more, with {mean(counts):.1f} moments on average")
    for number in range(MOST_A_SIDE + 1):
        _share(f"with {number}", counts.count(number), len(counts))
    _share("with a move to praise", praised, len(counts))
    _tally(kinds)
    if arguments.tables:
        _mark(arguments.tables, advice)


def name_weaknesses(arguments: Arguments) -> None:
    """Review N games of each player with one weakness, and count the sets of 20 that show it."""
    # Imported here, since the other measures need no numba.
    from morris.tools.measure.compiled import compiled_parts

    parts = compiled_parts()

    def review(key: str) -> Reviewed:
        name, number = key.split()
        game, side = weak_game(WEAKNESSES[name], int(number), parts)
        return Reviewed(side, [], finished(find_mistakes(game, parts)))

    def read(fields: list[str]) -> Reviewed:
        return Reviewed(Side(fields[0]), [], decode(list[Mistake], fields[2], ""))

    numbers = range(arguments.seed, arguments.seed + arguments.count)
    for name in arguments.only:
        topic = WEAKNESSES[name].topic
        games = list(kept_marks(arguments.marks, [f"{name} {n}" for n in numbers], review, read))
        rng = Random(arguments.seed)
        apart = [games[first : first + SET] for first in range(0, len(games) - SET + 1, SET)]
        drawn = [rng.choices(games, k=SET) for _ in range(DRAWS)]
        print(f"{name}: the sets that name {topic} first")
        for title, sets in {"separate sets": apart, "sets drawn with replacement": drawn}.items():
            firsts = Counter(it.first.name if it else "nothing" for it in map(weaknesses, sets))
            _share(f"  {title}", firsts.pop(topic, 0), len(sets))
            _tally(firsts)


def _mark(folder: Path, advice: list[tuple[Position, Move, Move]]) -> None:
    # Imported here, since the counts alone need no numpy.
    from morris.tools.solver.solution import Solution

    solution, marks = Solution(folder), Counter[str]()
    for position, *moves in advice:
        played, better = (
            solution.value(DEFAULT_RULES.play(position, move)).before_move() for move in moves
        )
        if better.result != played.result:
            marks["a better result" if better.result > played.result else "a worse result"] += 1
        elif better.plies == played.plies:
            marks["the same value"] += 1
        else:
            gain = ((played.plies or 0) - (better.plies or 0)) * better.result
            marks[f"the same result, at a {'better' if gain > 0 else 'worse'} distance"] += 1
    for name, count in marks.most_common():
        _share(f"better moves with {name}", count, len(advice))


def _share(name: str, part: int, whole: int) -> None:
    print(f"{name}: {part} of {whole} ({part / (whole or 1):.1%})")


def _tally(counts: Counter[str]) -> None:
    for name, count in counts.most_common():
        print(f"{count:5} {name}")


TABLES = option("--tables", "mark the better moves by the solution", "DIR", type=Path)
MARKS = option("--marks", "keep each game's mistakes here, and resume", "FILE", type=Path)
ONLY = option("--only", "these players alone", nargs="+", choices=WEAKNESSES, default=WEAKNESSES)
MEASURES = {
    "hints": (count_reasons, 150, []),
    "moments": (count_moments, 30, [TABLES]),
    "weaknesses": (name_weaknesses, 2 * SET, [MARKS, ONLY]),
}
OPTIONS = [measures(MEASURES)]
