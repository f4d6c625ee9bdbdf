"""Play through the dialect of UCI that Sanmill speaks, on standard input and output."""

import argparse
import sys
from collections import deque
from queue import SimpleQueue
from random import getrandbits
from threading import Thread
from time import monotonic

from morris.arena.players import Level
from morris.arena.uci import Setting, parse_go, parse_number, parse_setting
from morris.cli.options import add_rules, whole_number
from morris.cli.words import explain, one_line
from morris.engine.levels import DEFAULT_LEVEL, LEVELS, Thought
from morris.errors import MorrisError
from morris.game import Game, HouseRules
from morris.notation import write_move

WORDS = {
    "uci-unknown": "unknown command '{text}'",
    "uci-position": "position takes `startpos` or `fen POSITION`, then `moves …`",
    "uci-go": "go takes `infinite`, or numbers after movetime, nodes, depth, wtime and btime",
    "uci-number": "'{text}' is not a whole number",
    "uci-option": "the options are `name Level value N` and `name Seed value N`",
}
COMMANDS = ("uci", "isready", "setoption", "ucinewgame", "position", "go", "stop", "quit")


class Inbox:
    """The lines of standard input, as words. A thread reads them, so a search can look ahead."""

    def __init__(self) -> None:
        self._arriving: SimpleQueue[list[str]] = SimpleQueue()
        self.waiting: deque[list[str]] = deque()
        Thread(target=self._listen, daemon=True).start()

    def _listen(self) -> None:
        # Python aborts at exit if a thread still holds the lock of sys.stdin's own buffer.
        for line in getattr(sys.stdin.buffer, "raw", sys.stdin.buffer):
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
    def __init__(self, level: int, rules: HouseRules) -> None:
        self.level, self.rules = level, rules
        self.seed: int | None = None
        self.inbox = Inbox()
        self.new_game()

    def new_game(self) -> None:
        self.setting = Setting(Game(rules=self.rules))
        self.drawn_seed = getrandbits(48)

    def obey(self, words: list[str]) -> None:
        try:
            self._obey(words)
        except MorrisError as error:
            _complain(error)

    def _obey(self, words: list[str]) -> None:
        match words:
            case ["uci"]:
                _say("id name Nine Men's Morris")
                _say("id author the Nine Men's Morris project")
                bounds = f"min {LEVELS[0]} max {LEVELS[-1]}"
                _say(f"option name Level type spin default {self.level} {bounds}")
                _say("option name Seed type string default <empty>")
                _say("uciok")
            case ["isready"]:
                _say("readyok")
            case ["setoption", *rest]:
                self.set_option(rest)
            case ["ucinewgame"]:
                self.new_game()
            case ["position", *rest]:
                self.setting = parse_setting(rest, self.rules)
            case ["go", *rest]:
                self.go(rest)
            case ["stop"]:
                pass
            case _:
                raise MorrisError("uci-unknown", text=" ".join(words)[:60])

    def set_option(self, words: list[str]) -> None:
        match [word.lower() for word in words]:
            case ["name", "level", "value", text]:
                if parse_number(text) not in LEVELS:
                    raise MorrisError("no-such-level", level=text)
                self.level = int(text)
            case ["name", "seed", "value"] | ["name", "seed", "value", "<empty>"]:
                self.seed = None
            case ["name", "seed", "value", text]:
                self.seed = parse_number(text)
            case _:
                raise MorrisError("uci-option")

    def go(self, words: list[str]) -> None:
        limit = parse_go(words, self.setting.game.position.turn)
        endless = words == ["infinite"]
        if not self.setting.choices():
            _say("info depth 0 nodes 0")
            _say("bestmove none")
            return
        try:
            thought = self.search(Level(self.level, limit), endless=endless)
        except MorrisError as error:
            _complain(error)
            _say(f"info string playing at level {DEFAULT_LEVEL}, which needs no data")
            thought = self.search(Level(DEFAULT_LEVEL), endless=endless)
        while endless and not self.interrupted(endless=True):
            self.inbox.collect(wait=True)
        choices, step = self.setting.choices(), self.setting.step
        move = thought.move if thought.move in choices else choices[0]
        _say(f"bestmove {write_move(move).removeprefix(write_move(step) if step else '')}")

    def search(self, player: Level, *, endless: bool) -> Thought:
        seed = self.drawn_seed if self.seed is None else self.seed
        started, told = monotonic(), None
        for thought in player.thoughts(self.setting.game, seed):
            if told is None or thought.depth > told.depth:
                _inform(told := thought, started)
            if self.interrupted(endless=endless):
                break
        if thought != told:
            _inform(thought, started)
        return thought

    def interrupted(self, *, endless: bool) -> bool:
        """Only `stop` cuts a limited search short, so a script may send all its lines at once.

        An endless search answers `isready`, and ends at any other command.
        """
        self.inbox.collect()
        waiting = self.inbox.waiting
        if not endless:
            return next((words[0] for words in waiting if words[0] in ("go", "stop")), "") == "stop"
        while waiting and (waiting[0] == ["isready"] or waiting[0][0] not in COMMANDS):
            self.obey(waiting.popleft())
        return bool(waiting)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--level",
        type=whole_number(LEVELS[0], LEVELS[-1]),
        default=DEFAULT_LEVEL,
        help=f"the Level option's first value (default: {DEFAULT_LEVEL})",
    )
    add_rules(parser)


def run(arguments: argparse.Namespace) -> None:
    engine = Engine(arguments.level, arguments.rules)
    while (words := engine.inbox.next()) != ["quit"]:
        engine.obey(words)


def _say(line: str) -> None:
    print(line, flush=True)


def _complain(error: MorrisError) -> None:
    _say(f"info string {one_line(explain(error, WORDS))}")


def _inform(thought: Thought, started: float) -> None:
    _say(
        f"info depth {thought.depth} nodes {thought.positions}"
        f" time {1000 * (monotonic() - started):.0f} pv {write_move(thought.move)}"
    )
