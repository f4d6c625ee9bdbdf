"""Play through the dialect of UCI that Sanmill speaks, on standard input and output."""

from collections import deque
from contextlib import suppress
from queue import SimpleQueue
from random import getrandbits
from threading import Thread
from time import monotonic

from morris.cli.files import standard_input
from morris.cli.options import RULES, Arguments, number
from morris.cli.uci import Setting, parse_go, parse_number, parse_setting
from morris.cli.words import explain, one_line
from morris.engine.levels import DEFAULT_LEVEL, LEVELS
from morris.engine.slices import SearchInfo
from morris.errors import ErrorCode, MorrisError
from morris.game import Game
from morris.notation import parse_rules, write_rules
from morris.rules import Rules
from morris.tools import ToolError
from morris.tools.measure.players import DEFAULT_LIMIT, Level, Limit

COMMANDS = ("uci", "isready", "setoption", "ucinewgame", "position", "go", "stop", "quit")
# Sanmill's own ranges.
TOP_SKILL = 30
LONGEST_MOVE_TIME = 60_000
SKILLS_TO_A_LEVEL = TOP_SKILL // (len(LEVELS) - 1)
GREETING = f"""id name Nine Men's Morris
id author the Nine Men's Morris project
option name Level type spin default {{level}} min {LEVELS[0]} max {LEVELS[-1]}
option name SkillLevel type spin default {{skill}} min 0 max {TOP_SKILL}
option name MoveTimeMs type spin default 0 min 0 max {LONGEST_MOVE_TIME}
option name Seed type string default <empty>
option name Rules type string default {{rules}}
uciok"""

OPTIONS = [number("--level", "the level to begin with", DEFAULT_LEVEL, most=LEVELS[-1]), RULES]


class Inbox:
    """The lines of standard input, as words. A thread reads them, so a search can look ahead."""

    def __init__(self) -> None:
        self._input = standard_input()
        self._arriving: SimpleQueue[list[str]] = SimpleQueue()
        self.waiting: deque[list[str]] = deque()
        Thread(target=self._listen, daemon=True).start()

    def _listen(self) -> None:
        # Python aborts at exit if a thread still holds the lock of sys.stdin's own buffer.
        with suppress(OSError):
            for line in getattr(self._input, "raw", self._input):
                if words := line.decode("utf-8-sig", errors="replace").split():
                    self._arriving.put(words)
        self._arriving.put(["quit"])

    def collect(self, *, wait: bool = False) -> None:
        while not self._arriving.empty() or (wait and not self.waiting):
            self.waiting.append(self._arriving.get())

    def next(self) -> list[str]:
        self.collect(wait=True)
        return self.waiting.popleft()


class Engine:
    def __init__(self, level: int, rules: Rules) -> None:
        self.level, self.rules = level, rules
        self.seed: int | None = None
        self.own_limit = DEFAULT_LIMIT
        self.inbox = Inbox()
        self.new_game()

    def new_game(self) -> None:
        self.setting: Setting | None = Setting(Game(rules=self.rules))
        self.drawn_seed = getrandbits(48)

    def obey(self, words: list[str]) -> None:
        try:
            self._obey(words)
        except MorrisError as error:
            _complain(error)

    def _obey(self, words: list[str]) -> None:
        match words:
            case ["uci"]:
                skill = (self.level - LEVELS[0]) * SKILLS_TO_A_LEVEL
                rules = write_rules(self.rules) or "<empty>"
                print(GREETING.format(level=self.level, skill=skill, rules=rules))
            case ["isready"]:
                print("readyok")
            case ["setoption", *rest]:
                self.set_option(rest)
            case ["ucinewgame"]:
                self.new_game()
            case ["position", *rest]:
                # Cleared first, so that after a bad position `go` doesn't answer for the old one.
                self.setting = None
                self.setting = parse_setting(rest, self.rules)
            case ["go", *rest]:
                self.go(rest)
            case ["stop"]:
                pass
            case _:
                raise ToolError(f"unknown command '{' '.join(words):.60}'")

    def set_option(self, words: list[str]) -> None:
        match [word.lower() for word in words]:
            case ["name", "level", "value", text]:
                if parse_number(text) not in LEVELS:
                    raise MorrisError(ErrorCode.NO_SUCH_LEVEL, level=text)
                self.level = int(text)
            case ["name", "skilllevel", "value", text]:
                skill = _within(text, "SkillLevel", TOP_SKILL)
                self.level = LEVELS[skill // SKILLS_TO_A_LEVEL]
            case ["name", "movetimems", "value", text]:
                milliseconds = _within(text, "MoveTimeMs", LONGEST_MOVE_TIME)
                self.own_limit = Limit(seconds=milliseconds / 1000 or None)
            case ["name", "seed", "value"] | ["name", "seed", "value", "<empty>"]:
                self.seed = None
            case ["name", "seed", "value", text]:
                self.seed = parse_number(text)
            case ["name", "rules", "value", *texts]:
                self.rules = parse_rules(" ".join(texts).removeprefix("<empty>"))
                self.new_game()
            case _:
                names = "Level, SkillLevel, MoveTimeMs, Seed and Rules"
                raise ToolError(f"the options are {names}: `name Level value N`")

    def go(self, words: list[str]) -> None:
        setting = self.setting
        if not (setting and setting.choices()):
            print("info depth 0 nodes 0")
            print("bestmove none")
            return
        limit, unknown = parse_go(words, setting.game.position.turn)
        if unknown:
            usage = "go takes `infinite`, or numbers after movetime, nodes, depth, wtime and btime"
            _complain(ToolError(f"'{' '.join(unknown):.60}' was left out: {usage}"))
        endless = "infinite" in words
        player = Level(self.level, self.own_limit if limit == DEFAULT_LIMIT else limit)
        try:
            info = self.search(setting, player, endless=endless)
        except MorrisError as error:
            _complain(error)
            print(f"info string playing at level {DEFAULT_LEVEL}, which needs no data")
            info = self.search(setting, Level(DEFAULT_LEVEL), endless=endless)
        while endless and not self.interrupted(endless=True):
            self.inbox.collect(wait=True)
        print(f"bestmove {str(info.move).removeprefix(str(setting.step or ''))}")

    def search(self, setting: Setting, player: Level, *, endless: bool) -> SearchInfo:
        seed = self.drawn_seed if self.seed is None else self.seed
        started, told = monotonic(), None
        for info in player.search(setting.game, seed, setting.choices()):
            if told is None or info.depth > told.depth:
                _inform(told := info, started)
            if self.interrupted(endless=endless):
                break
        if info != told:
            _inform(info, started)
        return info

    def interrupted(self, *, endless: bool) -> bool:
        """Tell whether a waiting command ends the search. An endless one answers `isready`.

        Only `stop` ends a limited search, so a script may send all its lines at once.
        """
        self.inbox.collect()
        waiting = self.inbox.waiting
        if not endless:
            return next((words[0] for words in waiting if words[0] in ("go", "stop")), "") == "stop"
        while waiting and (waiting[0] == ["isready"] or waiting[0][0] not in COMMANDS):
            self.obey(waiting.popleft())
        return bool(waiting)


def run(arguments: Arguments) -> None:
    engine = Engine(arguments.level, arguments.rules)
    while (words := engine.inbox.next()) != ["quit"]:
        engine.obey(words)


def _within(text: str, name: str, most: int) -> int:
    if not 0 <= parse_number(text) <= most:
        raise ToolError(f"{name} runs from 0 to {most}")
    return int(text)


def _complain(error: MorrisError) -> None:
    print(f"info string {one_line(explain(error))}")


def _inform(info: SearchInfo, started: float) -> None:
    milliseconds = 1000 * (monotonic() - started)
    print(f"info depth {info.depth} nodes {info.nodes} time {milliseconds:.0f} pv {info.move}")
