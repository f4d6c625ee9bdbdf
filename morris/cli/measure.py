"""Check the solved tables, and measure the engine against them."""

from collections.abc import Callable, Iterable
from itertools import chain, islice
from statistics import fmean

from morris.cli.options import OPTIONAL_TABLES, Arguments, measures, number, option
from morris.engine.levels import LEVELS
from morris.notation import write_result
from morris.tools.measure.compiled import CompiledLevel
from morris.tools.measure.ideas import Trial, try_ideas
from morris.tools.measure.matches import Opening, Score, match, paired_openings
from morris.tools.measure.new_exam import exam_lines
from morris.tools.measure.openings import drawn_openings, won_openings
from morris.tools.measure.players import Level, Limit
from morris.tools.solver.games import sensible_games
from morris.tools.solver.opponents import PerfectPlayer
from morris.tools.solver.solution import Solution
from morris.tools.solver.solve import solution_of
from morris.tools.solver.tables import GAMES
from morris.tools.solver.verify import inconsistent

Openings = Callable[[Solution, range], Iterable[Opening]]

SENSIBLE_PER_CASUAL = 3


def run(arguments: Arguments) -> int | None:
    with solution_of(arguments.folder, GAMES.get(getattr(arguments, "game", "nine"))) as solution:
        status: int | None = arguments.measure(solution, arguments)
    return status


def check_tables(solution: Solution, arguments: Arguments) -> int:
    """Check N positions of every table against the plain rules."""
    rules, tables, faults = solution.rules, solution.tables, 0
    for table in tables:
        for position in inconsistent(solution, table, arguments.count, arguments.seed):
            print(f"{solution.folder.file(table).name} is wrong in {position}")
            faults += 1
    print(f"the empty board: {solution.value(rules.start).result.name.lower()}")
    print(f"{len(tables)} tables, {len(tables) * arguments.count:,} positions, {faults} wrong")
    return min(1, faults)


def write_exam(solution: Solution, arguments: Arguments) -> None:
    """Print a new exam of N positions, for `morris exam`."""
    for line in exam_lines(solution, arguments.count, arguments.seed):
        print(line)


def play_drawn(solution: Solution, arguments: Arguments) -> None:
    """Play N drawn games, numbered from the seed, against the solution as it sets traps."""
    _play(solution, drawn_openings, arguments)


def play_won(solution: Solution, arguments: Arguments) -> None:
    """Play N won positions, numbered from the seed, against the longest defence."""
    _play(solution, won_openings, arguments)


def measure_ideas(solution: Solution, arguments: Arguments) -> None:
    """Print how often each rule of thumb keeps the result, in N sensible but fallible games."""
    count, seed = arguments.count, arguments.seed
    # Sensible games seldom come down to few pieces. Those of level 2 do.
    casual = match(Level(2), Level(2), paired_openings(count // SENSIBLE_PER_CASUAL, seed))
    games = chain(islice(sensible_games(solution, seed), count), (each.game for each in casual))
    print(f"{'':16}{'against every other move':>33}{'against mills and blocks':>33}")
    print(f"{'idea':16}" + f"{'positions':>13}{'following':>10}{'others':>10}" * 2)
    for idea, comparisons in try_ideas(solution, games).items():
        print(f"{idea:16}", *map(_columns, comparisons), sep="")


def _columns(trials: list[Trial]) -> str:
    shares = [f"{fmean(column):.0%}" for column in zip(*trials, strict=True)] or ["-", "-"]
    return f"{len(trials):>13,}{shares[0]:>10}{shares[1]:>10}"


def _play(solution: Solution, openings: Openings, arguments: Arguments) -> None:
    engine = CompiledLevel(arguments.level, Limit(arguments.positions))
    numbers, score = range(arguments.seed, arguments.seed + arguments.count), Score()
    stood_lost = 0
    for seed, opening in zip(numbers, openings(solution, numbers), strict=True):
        begun = len(opening.game.moves)
        (played,) = match(engine, PerfectPlayer(solution), [opening])
        score = score.after(played)
        own = [each for each in played.game.positions[begun:] if each.turn is played.side]
        stood_lost += any(solution.score(position) < 0 for position in own)
        ending = f"{write_result(played.outcome)} ({played.outcome.reason})"
        print(f"game {seed}, engine {played.side}: {ending}", *played.game.moves)
    if stood_lost > score.losses:
        print(f"stood lost in {stood_lost}")
    print(f"won {score.wins}, drawn {score.draws}, lost {score.losses}")


GAME = option("--game", "default: that of the tables", choices=GAMES)
LEVEL = option("--level", "default: the highest", type=int, choices=LEVELS, default=LEVELS[-1])
POSITIONS = number("--positions", "how many to search a move")
MEASURES = {
    "tables": (check_tables, 200, [GAME]),
    "exam": (write_exam, 1000, [GAME]),
    "drawn": (play_drawn, 100, [GAME, LEVEL, POSITIONS]),
    "won": (play_won, 100, [GAME, LEVEL, POSITIONS]),
    "ideas": (measure_ideas, 300, []),
}
OPTIONS = [OPTIONAL_TABLES, measures(MEASURES)]
