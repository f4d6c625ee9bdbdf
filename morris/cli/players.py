"""The players that `bench`, `exam` and `match` are given, and the limits on their searches."""

import argparse
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from time import perf_counter

from morris.cli.options import SEED, Arguments, number, one_of, option, switch
from morris.engine.levels import LEVELS
from morris.engine.slices import SearchInfo
from morris.errors import ErrorCode, MorrisError
from morris.game import Game
from morris.tools.measure.bot import Bot, is_bot
from morris.tools.measure.outside import OutsideEngine
from morris.tools.measure.players import Beginner, Level, Limit, Player
from morris.tools.measure.pupil import Guided, Pupil

PLAYER_HELP = (
    "a level, `beginner` (a model of a new player), `pupil` (who does what the lessons say),"
    " `guided` (who does what the guide says), a Python file with choose_move(game),"
    " or an engine's command line"
)
TOP_LEVEL, TOP_LEVEL_HELP = str(LEVELS[-1]), f"{PLAYER_HELP} (default: the highest level)"
MODELS: dict[str, Player] = {"beginner": Beginner(), "pupil": Pupil(), "guided": Guided()}
LONGEST_MS = 86_400_000


def _setting(text: str) -> tuple[str, str]:
    name, equals, value = text.partition("=")
    if not (name and equals and text.isprintable()):
        raise argparse.ArgumentTypeError(f"'{text}' is not NAME=VALUE")
    return name, value


_UCI_OPTION = "a UCI option for engine commands; may be repeated"
PLAYER_OPTIONS = [
    one_of(
        number("--positions", "search N positions a move"),
        number("--time", "search MS ms a move", most=LONGEST_MS, metavar="MS"),
        number("--depth", "search N turns deep"),
    ),
    number("--engine-time", "--time, for engine commands only", most=LONGEST_MS, metavar="MS"),
    option("--option", _UCI_OPTION, "NAME=VALUE", type=_setting, action="append", default=[]),
    switch("--compiled", "have the levels find the same moves much sooner, with compiled kernels"),
    SEED,
]


class Seat:
    """A player with a name, and the work that it has done so far."""

    def __init__(self, name: str, player: Player) -> None:
        self.name, self.player = f"level {name}" if name.isdecimal() else name, player
        self.nodes, self.seconds = 0, 0.0

    def choose(self, game: Game, seed: int) -> SearchInfo:
        started = perf_counter()
        info = self.player.choose(game, seed)
        self.seconds += perf_counter() - started
        self.nodes += info.nodes
        return info


def limit_of(arguments: Arguments) -> Limit:
    return Limit(arguments.positions, arguments.time and arguments.time / 1000, arguments.depth)


@contextmanager
def seated(names: Sequence[str], arguments: Arguments) -> Iterator[list[Seat]]:
    """Provide the players with these names. Engine commands run until the block ends."""
    limit = limit_of(arguments)
    engine_limit = Limit(seconds=arguments.engine_time / 1000) if arguments.engine_time else limit
    with ExitStack() as running:

        def player(name: str) -> Player:
            if name in MODELS:
                return MODELS[name]
            if is_bot(name):
                return Bot(name)
            if not name.isdecimal():
                engine = OutsideEngine(name, engine_limit, dict(arguments.option))
                return running.enter_context(engine)
            if name not in map(str, LEVELS):
                raise MorrisError(ErrorCode.NO_SUCH_LEVEL, level=name)
            if not arguments.compiled:
                return Level(int(name), limit)
            from morris.tools.measure.compiled import CompiledLevel

            return CompiledLevel(int(name), limit)

        yield [Seat(name, player(name)) for name in names]
