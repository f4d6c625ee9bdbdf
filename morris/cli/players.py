"""The players that `bench`, `exam` and `match` are given, and the limits on their searches."""

import argparse
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager

from morris.cli.options import add_seed, whole_number
from morris.engine.levels import LEVELS
from morris.errors import ErrorCode, MorrisError
from morris.tools.measure.bot import Bot, is_bot
from morris.tools.measure.outside import OutsideEngine
from morris.tools.measure.players import Beginner, Level, Limit, Player
from morris.tools.measure.pupil import Guided, Pupil

PLAYER_HELP = (
    "a level, `beginner` (a model of a new player), `pupil` (who does what the lessons say),"
    " `guided` (who does what the guide says), a Python file with choose_move(game),"
    " or an engine's command line"
)
MODELS: dict[str, Player] = {"beginner": Beginner(), "pupil": Pupil(), "guided": Guided()}
LONGEST_MS = 86_400_000


def add_player_options(parser: argparse.ArgumentParser) -> None:
    count, milliseconds = whole_number(1), whole_number(1, LONGEST_MS)
    limit = parser.add_mutually_exclusive_group()
    limit.add_argument(
        "--positions", dest="node_limit", type=count, metavar="N", help="search N positions a move"
    )
    limit.add_argument("--time", type=milliseconds, metavar="MS", help="search MS ms a move")
    limit.add_argument("--depth", type=count, metavar="N", help="search N turns deep")
    parser.add_argument(
        "--engine-time", type=milliseconds, metavar="MS", help="--time, for engine commands only"
    )
    parser.add_argument(
        "--option",
        type=_option,
        action="append",
        default=[],
        metavar="NAME=VALUE",
        help="a UCI option for engine commands; may be repeated",
    )
    parser.add_argument(
        "--compiled",
        action="store_true",
        help="have the levels find the same moves many times sooner, with the solver's kernels",
    )
    add_seed(parser)


def limit_of(arguments: argparse.Namespace) -> Limit:
    return Limit(arguments.node_limit, arguments.time and arguments.time / 1000, arguments.depth)


@contextmanager
def seated(names: Sequence[str], arguments: argparse.Namespace) -> Iterator[list[Player]]:
    """Provide the players with these names. Engine commands run until the block ends."""
    limit = limit_of(arguments)
    engine_limit = Limit(seconds=arguments.engine_time / 1000) if arguments.engine_time else limit
    with ExitStack() as running:

        def seat(name: str) -> Player:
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

        yield [seat(name) for name in names]


def label(name: str) -> str:
    return f"level {name}" if name.isdecimal() else name


def _option(text: str) -> tuple[str, str]:
    name, equals, value = text.partition("=")
    if not (name and equals and text.isprintable()):
        raise argparse.ArgumentTypeError(f"'{text}' is not NAME=VALUE")
    return name, value
