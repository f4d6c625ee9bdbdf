"""Mine puzzles from played games, until the stock has enough of every kind."""

from collections.abc import Iterable, Iterator
from itertools import islice
from random import Random

from tqdm import tqdm

from morris.engine.values import Result
from morris.errors import ErrorCode, MorrisError
from morris.game import Game
from morris.learn import puzzle_file
from morris.learn.puzzles import GRADES, Puzzle, puzzle_id
from morris.rules import DEFAULT_RULES
from morris.tools.mining.puzzles.composer import LONGEST_PLAYED, Composer
from morris.tools.mining.puzzles.sparse import endings
from morris.tools.mining.puzzles.stock import Stock
from morris.tools.mining.puzzles.themes import possible_themes, themes_of
from morris.tools.solver.games import sensible_games
from morris.tools.solver.solution import Solution

MOST_GAMES = 3_000
ENDINGS_A_GAME = 8
LONGEST_WIN = 61


def build(solution: Solution, seed: int) -> bytes:
    """Return the puzzles' data file. The shipped ones stay, since links and progress name them."""
    stock = Stock(puzzle._replace(themes=themes_of(puzzle)) for puzzle in _shipped())
    with tqdm(unit="puzzle", disable=None) as bar:
        for _ in mine(solution, _games(solution, seed), stock):
            bar.set_postfix(lacking=stock.lacking.total(), refresh=False)
            bar.update()
    puzzles = [stock.puzzles[key] for key in sorted(stock.puzzles)]
    Random(seed).shuffle(puzzles)
    return puzzle_file.write(puzzles)


def mine(solution: Solution, games: Iterable[Game], stock: Stock) -> Iterator[Puzzle]:
    """Add to the stock until it lacks nothing or the games run out, and yield what is added."""
    composer, unread = Composer(solution), iter(games)
    while stock.lacking and (game := next(unread, None)):
        # A second puzzle of one kind from one game would often be the first one's sequel.
        taken = set()
        for position in game.positions:
            result, plies = solution.value(position)
            is_played_out = bool(plies and plies <= LONGEST_PLAYED)
            kind = result, is_played_out, DEFAULT_RULES.phase(position, position.turn)
            if result is Result.LOSS or (plies or 0) > LONGEST_WIN or kind in taken:
                continue
            if puzzle_id(position) in stock.puzzles:
                taken.add(kind)
            elif (draft := composer.draft(position)) and (grades := _wanted_grades(stock, draft)):
                puzzle = composer.compose(draft, grades)
                if puzzle and stock.wants(puzzle):
                    stock.add(puzzle)
                    taken.add(kind)
                    yield puzzle


def _games(solution: Solution, seed: int) -> Iterator[Game]:
    """Yield whole games with endings between them, since each has puzzles that the other lacks."""
    sparse = endings(solution, seed)
    for game in islice(sensible_games(solution, seed), MOST_GAMES):
        yield game
        yield from islice(sparse, ENDINGS_A_GAME)


def _wanted_grades(stock: Stock, draft: Puzzle) -> list[int]:
    """Return the grades at which the stock might want a puzzle, so that grading stops early."""
    hoped = draft._replace(themes=tuple(possible_themes(draft)))
    return [grade for grade in GRADES if stock.wants(hoped._replace(grade=grade))]


def _shipped() -> list[Puzzle]:
    try:
        return [entry.puzzle() for entry in puzzle_file.load()]
    except MorrisError as error:
        if error.code is ErrorCode.DATA_MISSING:
            return []
        raise
