"""The command line: a thin shell over the modules that the page runs.

Each command is a module with `OPTIONS` and `run(arguments)`. Only the one that runs is imported.
"""

import argparse
import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module
from typing import NoReturn

from morris.cli.options import add_options
from morris.cli.words import explain, one_line
from morris.errors import MorrisError

PLAYER_COMMANDS = {
    "serve": "serve the page on this machine",
    "replay": "show where recorded games end",
    "review": "give a verdict on each move of recorded games",
    "analyse": "value every move of each recorded game's last position",
    "puzzles": "list the puzzles",
    "drills": "list the endgame drills",
    "engine": "play through the UCI dialect that Sanmill speaks",
}
TOOL_COMMANDS = {
    "perft": "count move sequences",
    "bench": "measure the engine's speed",
    "exam": "measure a player's share of wrong moves",
    "match": "play two levels, bots or engine commands against each other",
    "solve": "solve the game, or its endings",
    "probe": "look positions up in the solution",
    "data": "rebuild the engine's data from the solution",
    "measure": "measure the engine against the solution",
    "values": "measure the analysis board against the solution",
    "accuracy": "measure the review against the solution",
    "coaching": "measure the hints, the review's moments and what to work on",
}
COMMANDS = PLAYER_COMMANDS | TOOL_COMMANDS
SOLVER_PACKAGES = {"numpy", "numba", "tqdm"}

BAD_INPUT = 2
# What a shell reports for a program that SIGINT or SIGPIPE has ended.
INTERRUPTED = 130
BROKEN_PIPE = 141


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(_refuse(f"{message} (see `{self.prog} --help`)"))


def main(argv: Sequence[str] | None = None) -> int:
    """Run a command, and return its exit status."""
    if sys.stderr is None:
        # Otherwise `print` would mix warnings into the results.
        sys.stderr = io.StringIO()
    if sys.stdout is None:
        return _refuse("standard output: it is closed")
    if isinstance(sys.stdout, io.TextIOWrapper):
        # A player's name may hold letters that the terminal's encoding lacks.
        sys.stdout.reconfigure(errors="replace", line_buffering=True)
    try:
        return _run(sys.argv[1:] if argv is None else argv)
    except MorrisError as error:
        return _refuse(explain(error))
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:
        # Python flushes once more as it exits, and would complain again.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return BROKEN_PIPE
    except OSError as error:
        place = f"{error.filename}: " if error.filename else ""
        return _refuse(f"{place}{error.strerror or error}")
    except ModuleNotFoundError as error:
        if error.name not in SOLVER_PACKAGES:
            raise
        return _refuse(f"this command needs {error.name}: pip install '.[solver]' in a checkout")


def _run(argv: Sequence[str]) -> int:
    parser = _Parser(
        prog="morris",
        description=f"Nine Men's Morris.\n\n{_listed('commands', PLAYER_COMMANDS)}"
        f"\n\n{_listed('tools that make and measure the engine', TOOL_COMMANDS)}",
        formatter_class=argparse.RawDescriptionHelpFormatter,
        allow_abbrev=False,
    )
    meaning = "one of the above; each has its own --help"
    parser.add_argument("command", choices=COMMANDS, metavar="COMMAND", help=meaning)
    name = parser.parse_args(argv[:1]).command
    command = import_module(f"morris.cli.{name}")
    parser = _Parser(prog=f"morris {name}", description=command.__doc__, allow_abbrev=False)
    add_options(parser, command.OPTIONS)
    return command.run(parser.parse_args(argv[1:])) or 0


def _listed(heading: str, commands: dict[str, str]) -> str:
    return "\n".join([f"{heading}:", *(f"  {name:10}{text}" for name, text in commands.items())])


def _refuse(cause: str) -> int:
    print(f"morris: {one_line(cause)}", file=sys.stderr)
    return BAD_INPUT
