"""A Python file with `choose_move(game)` as a player."""

import random
import sys
from contextlib import suppress
from pathlib import Path
from traceback import extract_tb
from types import ModuleType

from morris.engine.slices import SearchInfo
from morris.errors import MorrisError
from morris.game import Game
from morris.rules import Move
from morris.tools import ToolError


def is_bot(name: str) -> bool:
    """Tell a bot's file from an engine's command line, which may also end in `.py`."""
    path = Path(name)
    if not name.endswith(".py") or not path.is_file():
        return name.endswith(".py") and " " not in name
    source = path.read_bytes()
    return b"choose_move" in source or not source.startswith(b"#!")


class Bot:
    def __init__(self, file: str) -> None:
        self.file = file
        module = ModuleType(f"bot_{id(self)}")
        module.__file__, sys.modules[module.__name__] = file, module
        # Like any script, it may import the files beside it.
        sys.path.append(str(Path(file).resolve().parent))
        try:
            exec(compile(Path(file).read_bytes(), file, "exec"), vars(module))
        except (Exception, SystemExit) as error:
            raise ToolError(f"cannot load the bot {file}: {self._described(error)}") from error
        if not callable(getattr(module, "choose_move", None)):
            raise ToolError(f"cannot load the bot {file}: it has no function choose_move(game)")
        self._choose_move = module.choose_move

    def choose(self, game: Game, seed: int) -> SearchInfo:
        """Ask the bot, which gets a copy of the game and a seeded `random`."""
        bot, place = f"the bot {self.file}", f"in '{game.position}'"
        random.seed(f"bot {seed} {len(game.moves)}")
        try:
            answer = self._choose_move(game.copy())
        except (Exception, SystemExit) as error:
            raise ToolError(f"{bot} failed {place}: {self._described(error)}") from error
        trial = game.copy()
        try:
            trial.play(answer)
        except (MorrisError, TypeError, LookupError) as error:
            cause = error.cause if isinstance(error, MorrisError) else str(error)
            raise ToolError(f"{bot} played {_text_of(answer)} {place}: {cause}") from None
        return SearchInfo(trial.moves[-1])

    def _described(self, error: BaseException) -> str:
        """Return the error in words, with the last line of the bot's file that led to it."""
        lines = [at.lineno for at in extract_tb(error.__traceback__) if at.filename == self.file]
        return f"{type(error).__name__}: {error}" + (f" (line {lines[-1]})" if lines else "")


def _text_of(answer: object) -> str:
    """Return what a bot's answer spells. A move built by hand may have points with no names."""
    with suppress(TypeError, LookupError):
        if isinstance(answer, Move | str):
            return f"{answer!s:.60}"
    return "no move"
