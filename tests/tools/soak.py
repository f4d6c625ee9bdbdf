"""Play many whole games in one page, with stray taps, undos, reloads and killed workers.

After every step, CPython checks the page's moves, board and save. A reload or a new worker would
hide a leak, so there are none before memory is first measured, or in the second half.
"""

import argparse
import json
import sys
import time
from collections import Counter
from pathlib import Path
from random import Random

from playwright.sync_api import sync_playwright

from morris.api import read_game
from morris.api.view import view_of
from morris.board import STANDARD_BOARD
from morris.engine.levels import choose_move
from morris.notation import write_move
from tests.browser.chromium import launch
from tests.browser.matches import settings_text
from tests.browser.tab import Profile, points_of
from tests.tools.stage import WASM_BYTES, hosted_build

LEVELS = [1, 2, 3, 4]
MOST_GROWTH = 0.10
"""For all but WebAssembly's memory, which grows in steps of a fifth and never shrinks."""
MOST_WASM_BYTES = 91_000_000
"""The step that it reaches with the engine's caches full."""
CHANCES = {"reload": 0.025, "crash": 0.005, "silence": 0.001, "undo": 0.02, "stray taps": 0.15}
"""For each of the visitor's turns."""
RESTARTS = {"reload", "crash", "silence"}


class Visitor:
    def __init__(self, tab, seed):
        self.tab = tab
        self.chance = Random(seed)
        self.counts = Counter()
        self.events = set(CHANCES)
        self.moves = []
        self.state = ""

    def do(self, *deeds):
        text = self.tab.page.evaluate("args => perform(...args)", [deeds, self.tab.key("match")])
        return json.loads(text)

    def do_and_check(self, *deeds, kept, exactly=False):
        """`kept` is the moves that the game must then begin with."""
        seen = self.do(*deeds, ["settle"])
        self.moves, self.state = seen["moves"], seen["state"]
        game = read_game({"moves": self.moves})
        assert (self.moves if exactly else self.moves[: len(kept)]) == kept, (deeds, seen, kept)
        assert seen["saved"] == self.moves, seen
        assert self.state != "failed", self.tab.notice
        assert (self.state == "over") == bool(game.outcome()), seen
        assert self.state == "remove" or seen["pieces"] == view_of(game)["pieces"], seen
        assert self.state == "over" or game.position.turn == self.side, seen

    def happens(self, event):
        happens = event in self.events and self.chance.random() < CHANCES[event]
        self.counts[event] += happens
        return happens

    def play_a_game(self):
        self.side, level = self.chance.choice(["white", "black"]), self.chance.choice(LEVELS)
        choices = [f"[name=side][value={self.side}]", f"[name=level][value='{level}']"]
        new_game = {"choices": choices, "seed": self.chance.getrandbits(30)}
        self.do_and_check(["new-game", new_game], kept=[])
        assert len(self.moves) == (self.side == "black")
        while self.state != "over":
            self.take_a_turn()
        self.counts["turns"] += len(self.moves)

    def take_a_turn(self):
        before = self.moves
        if self.happens("stray taps"):
            taps = [["tap", name] for name in self.chance.sample(STANDARD_BOARD.names, 4)]
            return self.do_and_check(*taps, kept=before)
        if len(before) >= 2 and self.state != "remove" and self.happens("undo"):
            return self.do_and_check(["undo"], kept=before[:-2], exactly=True)

        move = self.some_move(read_game({"moves": before}))
        kills = [[kill] for kill in ("crash", "silence") if self.happens(kill)]
        deeds = [["escape"], *kills, *(["tap", point] for point in points_of(move))]
        # These come while the computer thinks.
        if self.happens("undo"):
            return self.do_and_check(*deeds, ["undo"], kept=before, exactly=True)
        if self.happens("reload"):
            self.do(*deeds)
            self.tab.reload()
            deeds = []
        return self.do_and_check(*deeds, kept=[*before, move])

    def some_move(self, game):
        if self.chance.random() < 0.5:
            return write_move(self.chance.choice(game.legal_moves()))
        return write_move(choose_move(game, 2, self.chance.getrandbits(30)))


def memory(tab, devtools):
    """Bytes in use once the garbage is collected: the page's, and WebAssembly's."""
    time.sleep(3)  # The page's last timers and animations end.
    for _ in range(2):
        devtools.send("HeapProfiler.collectGarbage")
    heap = devtools.send("Runtime.getHeapUsage")
    parts = {
        "JavaScript": heap["usedSize"],
        "DOM": heap["embedderHeapUsedSize"],
        "buffers": heap["backingStorageSize"],
        "WebAssembly": tab.page.workers[-1].evaluate(WASM_BYTES),
    }
    words = ", ".join(f"{name} {size / 1e6:.2f}" for name, size in parts.items())
    nodes = devtools.send("Memory.getDOMCounters")["nodes"]
    print(f"  {sum(parts.values()) / 1e6:.2f} MB ({words}), {nodes} nodes", flush=True)
    wasm = parts.pop("WebAssembly")
    return sum(parts.values()), wasm


def soak(tab, games, seed):
    visitor, devtools = Visitor(tab, seed), tab.profile.context.new_cdp_session(tab.page)
    sizes = []
    for number in range(1, games + 1):
        restarting = games // 10 < number <= games // 2
        visitor.events = set(CHANCES) - (set() if restarting else RESTARTS)
        visitor.play_a_game()
        assert not tab.profile.unexpected_errors(), tab.profile.unexpected_errors()
        if number % (games // 10) == 0 or number == games:
            print(f"After game {number}: {dict(visitor.counts)}")
            sizes.append(memory(tab, devtools))
    page, wasm = zip(*sizes, strict=True)
    return page[-1] / page[0] - 1, max(wasm)


def main():
    parser = argparse.ArgumentParser(prog="tests/run.py soak", description=__doc__)
    parser.add_argument("--games", type=int, default=200, help="at least 10 (default: 200)")
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    if arguments.games < 10:
        parser.error("--games must be at least 10")
    with hosted_build() as (host, _), sync_playwright() as playwright:
        screen = {"width": 360, "height": 640}
        profile = Profile(launch(playwright), service_workers="allow", viewport=screen)
        profile.context.add_init_script(path=Path(__file__).with_suffix(".js"))
        tab = profile.tab(host.url).open().allow_errors(r"properties of null \(reading 'start'\)")
        tab.hand_over("settings", settings_text(pace="fast")).wait_offline()
        growth, wasm = soak(tab, arguments.games, arguments.seed)
    print(f"No page error, illegal move or lost turn. The page's memory changed by {growth:+.1%}.")
    if growth > MOST_GROWTH:
        sys.exit(f"That is more than {MOST_GROWTH:.0%}.")
    if wasm > MOST_WASM_BYTES:
        sys.exit(f"WebAssembly's memory reached {wasm / 1e6:.0f} MB, more than the caches explain.")


if __name__ == "__main__":
    main()
