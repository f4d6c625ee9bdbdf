"""Count the hints that have a reason, or the moments in beginners' losses, over seeded games."""

import argparse
from collections import Counter
from itertools import islice
from pathlib import Path
from statistics import mean

from morris.cli.options import add_measures
from morris.coach.hints import hint, reasons_in
from morris.coach.moments import MOST_A_SIDE, find_moments, find_praise
from morris.coach.review import Review
from morris.engine.slices import finished
from morris.rules import DEFAULT_RULES, Move, Position
from morris.tools.measure.coaching import LONG_LOSS, hint_requests, long_losses


def add_arguments(parser: argparse.ArgumentParser) -> None:
    measures = add_measures(parser, {"hints": (count_reasons, 150), "moments": (count_moments, 30)})
    measures["moments"].add_argument(
        "--tables", type=Path, metavar="DIR", help="mark the better moves by the solution"
    )


def run(arguments: argparse.Namespace) -> None:
    arguments.measure(arguments)


def count_reasons(arguments: argparse.Namespace) -> None:
    """Ask for N hints, and count them by their first reason."""
    firsts = Counter[str]()
    for game in islice(hint_requests(arguments.seed), arguments.count):
        found = reasons_in(game, finished(hint(game)).advised)
        firsts[found[0].code if found else "none"] += 1
    _share("hints with no reason", firsts.pop("none", 0), arguments.count)
    _tally(firsts)


def count_moments(arguments: argparse.Namespace) -> None:
    """Review N long losses of beginners, and count the loser's moments."""
    counts, kinds, praised = list[int](), Counter[str](), 0
    advice = list[tuple[Position, Move, Move]]()
    for game, side in islice(long_losses(arguments.seed), arguments.count):
        review = Review(game)
        annotations = finished(review.run())
        moments = finished(find_moments(review.analyst, game, annotations))
        own = [moment for moment in moments if game.positions[moment.ply].turn is side]
        counts.append(len(own))
        kinds.update(moment.slip.kind for moment in own)
        praised += finished(find_praise(game, annotations, side)) is not None
        advice += [
            (game.positions[each.ply], game.moves[each.ply], each.better.move) for each in own
        ]
    print(f"losses of {LONG_LOSS} turns or more, with {mean(counts):.1f} moments on average")
    for number in range(MOST_A_SIDE + 1):
        _share(f"with {number}", counts.count(number), len(counts))
    _share("with a move to praise", praised, len(counts))
    _tally(kinds)
    if arguments.tables:
        _mark(arguments.tables, advice)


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
    print(f"{name}: {part} of {whole} ({part / whole:.1%})")


def _tally(counts: Counter[str]) -> None:
    for name, count in counts.most_common():
        print(f"{count:5} {name}")
