"""Play one whole game in Firefox, then reopen it with the server stopped.

Playwright drives only its own build of Firefox, so this speaks Marionette to the system's.
"""

import argparse
import base64
import json
import os
import shutil
import socket
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from morris.api import read_game
from morris.engine.levels import choose_move
from morris.notation import write_move
from tests.browser.tab import points_of
from tests.tools.stage import hosted_build

PATIENCE_SECONDS = 180
ELEMENT = "element-6066-11e4-a52e-4f735466cecf"
# Port 0 has Firefox choose one and write it into the profile.
PREFERENCES = 'user_pref("marionette.port", 0);'
MOVES = "return [...document.querySelectorAll('#moves [data-move]')].map((m) => m.dataset.move)"


def wait_until(condition, awaited):
    end = time.monotonic() + PATIENCE_SECONDS
    while not (result := condition()):
        if time.monotonic() > end:
            sys.exit(f"Gave up waiting for {awaited}.")
        time.sleep(0.1)
    return result


class Firefox:
    """Each message is its length, a colon, and JSON."""

    def __init__(self, port):
        self.line = socket.create_connection(("127.0.0.1", port)).makefile("rwb")
        self._receive()
        self.version = self.command("NewSession")["capabilities"]["browserVersion"]

    def _receive(self):
        length = b""
        while (character := self.line.read(1)).isdigit():
            length += character
        return json.loads(self.line.read(int(length)))

    def command(self, name, **parameters):
        message = json.dumps([0, 1, f"WebDriver:{name}", parameters]).encode()
        self.line.write(b"%d:%s" % (len(message), message))
        self.line.flush()
        _, _, error, result = self._receive()
        if error:
            sys.exit(f"{name} failed: {error['message']}")
        return result

    def script(self, script, *arguments):
        return self.command("ExecuteScript", script=script, args=arguments)["value"]

    def find(self, selector):
        script = "return document.querySelector(arguments[0])"
        return wait_until(lambda: self.script(script, selector), selector)[ELEMENT]

    def click(self, selector):
        self.command("ElementClick", id=self.find(selector))


@contextmanager
def started_firefox():
    found = [os.environ.get("MORRIS_FIREFOX"), shutil.which("firefox-esr"), shutil.which("firefox")]
    if not (program := next(filter(None, found), None)):
        sys.exit("Install Firefox (Debian: firefox-esr), or set MORRIS_FIREFOX to its path.")
    with TemporaryDirectory(ignore_cleanup_errors=True) as profile:
        Path(profile, "user.js").write_text(PREFERENCES)
        port = Path(profile, "MarionetteActivePort")
        command = [program, "--headless", "--marionette", "--no-remote", "--profile", profile]
        with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.STDOUT) as run:
            try:
                wait_until(lambda: port.exists() and port.read_text(), "Firefox to start")
                yield Firefox(int(port.read_text()))
            finally:
                run.terminate()


def play_a_game(firefox):
    """Level 2 chooses the visitor's clicks."""
    while True:
        firefox.find("#board:is([data-state=your-turn], [data-state=over])")
        game = read_game({"moves": firefox.script(MOVES)})
        if game.outcome():
            firefox.find("#board[data-state=over]")
            return game
        move = write_move(choose_move(game, 2, seed=1))
        for point in points_of(move):
            firefox.click(f"#board [data-point={point}]")
        firefox.find(f"#moves [data-move={move}]")
        assert firefox.script(MOVES)[len(game.moves)] == move


def main():
    parser = argparse.ArgumentParser(prog="tests/run.py firefox", description=__doc__)
    parser.add_argument("--screenshot", type=Path, metavar="PNG", help="of the game's end")
    arguments = parser.parse_args()
    with hosted_build() as (host, _), started_firefox() as firefox:
        firefox.command("Navigate", url=host.url)
        game = play_a_game(firefox)
        print(f"Firefox {firefox.version}: {len(game.moves)} turns, {game.outcome().reason.value}")
        if arguments.screenshot:
            picture = firefox.command("TakeScreenshot", full=False)["value"]
            arguments.screenshot.write_bytes(base64.b64decode(picture))
        firefox.find("html[data-offline=ready]")
        host.stop()
        firefox.command("Navigate", url=f"{host.url}?lang=fil")
        firefox.find("html[lang=fil][data-python=ready] #board[data-state=over]")
        assert read_game({"moves": firefox.script(MOVES)}).moves == game.moves
        print("With the server stopped, the page opens, Python starts and the game is there.")


if __name__ == "__main__":
    main()
