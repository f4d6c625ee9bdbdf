"""Another program as a player, spoken to in Sanmill's dialect of UCI."""

import re
import shlex
import subprocess
import sys
from collections.abc import Mapping
from contextlib import AbstractContextManager, suppress
from queue import Empty, SimpleQueue
from threading import Thread
from time import monotonic

from morris.engine.slices import SearchInfo
from morris.game import Game
from morris.notation import write_rules
from morris.records.sanmill import write_sanmill_position
from morris.rules import Rules
from morris.tools import ToolError
from morris.tools.measure.players import DEFAULT_LIMIT, Limit

PATIENCE = 300.0
"""Seconds of silence after which an engine is given up."""

_BEST_MOVE = re.compile(r"\bbestmove +(\S+)")
# Sanmill goes on from another position after these, and would be marked on that one.
_REFUSAL = re.compile(r"info string ((?:invalid fen|illegal move) ignored.*)")
_NODES = re.compile(r"\bnodes +([0-9]+)")
_DEPTH = re.compile(r"\bdepth +([0-9]+)")


class OutsideEngine(AbstractContextManager["OutsideEngine"]):
    """A running engine command. Use it in a `with` block, which ends the process."""

    def __init__(
        self,
        command: str,
        limit: Limit = DEFAULT_LIMIT,
        options: Mapping[str, str] | None = None,
        patience: float = PATIENCE,
    ) -> None:
        self.command, self.limit, self.patience = command, limit, patience
        self._seed: int | None = None
        self._rules: Rules | None = None
        self._lines: SimpleQueue[str | None] = SimpleQueue()
        self._process = _start(command)
        Thread(target=self._listen, daemon=True).start()
        try:
            self._send("uci")
            greeting = self._read_until("uciok")
            self._takes_seed = "option name Seed " in greeting
            # Our earlier releases read only our position text, and Sanmill reads only its own.
            is_ours = "option name Level " in greeting
            self._write_position = str if is_ours else write_sanmill_position
            self._takes_rules = "option name Rules " in greeting
            for name, value in (options or {}).items():
                self._send(f"setoption name {name} value {value}")
        except BaseException:
            self.__exit__()
            raise

    def __exit__(self, *_: object) -> None:
        assert self._process.stdin
        with suppress(OSError), self._process.stdin as pipe:
            pipe.write("stop\nquit\n")
        try:
            self._process.wait(timeout=2)
        except subprocess.TimeoutExpired:
            self._process.kill()
            self._process.wait()

    def choose(self, game: Game, seed: int) -> SearchInfo:
        if self._takes_rules and game.rules != self._rules:
            self._rules = game.rules
            self._send(f"setoption name Rules value {write_rules(game.rules) or '<empty>'}")
        if seed != self._seed:
            self._seed = seed
            if self._takes_seed:
                self._send(f"setoption name Seed value {seed}")
            self._send("ucinewgame")
        is_usual = game.start == game.rules.start
        start = "startpos" if is_usual else f"fen {self._write_position(game.start)}"
        words = [str(move).replace("x", " x") for move in game.moves]
        legal = {str(move): move for move in game.legal_moves()}
        text, nodes, depth = self._search(start, words)
        if any(name.startswith(f"{text}x") for name in legal):
            # Sanmill names a removal only when it is asked again.
            removal, more, _ = self._search(start, [*words, text])
            text, nodes = text + removal, nodes + more
        if text not in legal:
            raise self._fault(f"played '{text}', which is illegal in '{game.position}'")
        return SearchInfo(legal[text], nodes, depth)

    def _search(self, start: str, words: list[str]) -> tuple[str, int, int]:
        self._send(" ".join(["position", start, *(["moves", *words] if words else [])]))
        # This also clears away a late answer to the last `stop`.
        self._send("isready")
        self._read_until("readyok")
        node_limit, seconds, depth = self.limit
        if seconds is None:
            limits = {"nodes": node_limit, "depth": depth}
            self._send("go" + "".join(f" {word} {n}" for word, n in limits.items() if n))
        else:
            # Engines overrun `go movetime` by different amounts, so the clock is kept here.
            self._send("go infinite")
        said = self._read_until("bestmove", stop_after=seconds)
        nodes, depths = (["0", *pattern.findall(said)] for pattern in (_NODES, _DEPTH))
        return ["none", *_BEST_MOVE.findall(said)][-1], int(nodes[-1]), int(depths[-1])

    def _fault(self, deed: str) -> ToolError:
        return ToolError(f"the engine '{self.command}' {deed}")

    def _send(self, line: str) -> None:
        try:
            print(line, file=self._process.stdin, flush=True)
        except OSError:
            raise self._fault("ended unasked") from None

    def _listen(self) -> None:
        assert self._process.stdout
        with self._process.stdout as pipe:
            for line in pipe:
                self._lines.put(line)
        self._lines.put(None)

    def _read_until(self, word: str, stop_after: float | None = None) -> str:
        """Return all that the engine says, up to the line with this word."""
        said = ""
        deadline = monotonic() + (self.patience if stop_after is None else stop_after)
        while True:
            try:
                line = self._lines.get(timeout=max(0, deadline - monotonic()))
            except Empty:
                if stop_after is None:
                    raise self._fault(f"never said {word}") from None
                self._send("stop")
                return said + self._read_until(word)
            if line is None:
                raise self._fault("ended unasked")
            if refusal := _REFUSAL.match(line):
                raise self._fault(f"refused a position: {refusal[1]:.200}")
            if line.startswith("info string"):
                continue
            said += line
            if word in line.split():
                return said


def _start(command: str) -> subprocess.Popen[str]:
    try:
        return subprocess.Popen(
            # Windows reads a command line itself, and a backslash there is no escape.
            command if sys.platform == "win32" else shlex.split(command),
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            encoding="utf-8",
            errors="replace",
        )
    except (OSError, ValueError, IndexError) as error:
        cause = error.strerror if isinstance(error, OSError) else "it is not a command line"
        raise ToolError(f"cannot start the engine '{command}': {cause}") from None
