"""A visit in a browser that Playwright can't drive: a whole game, a reload, and no server."""

import argparse
import base64
import sys
import time
from pathlib import Path

from morris.api import read_game
from morris.engine.levels import choose_move
from morris.notation import write_move
from tests.browser.tab import points_of
from tests.tools.stage import hosted_build

PATIENCE_SECONDS = 180
# The page may take two clicks on one spot within 400 ms for a double click, and ignore the second.
BETWEEN_CLICKS_SECONDS = 0.6
ELEMENT = "element-6066-11e4-a52e-4f735466cecf"
MOVES = "return [...document.querySelectorAll('#moves [data-move]')].map((m) => m.dataset.move)"
AT_REST = "return document.getAnimations().every((a) => a.playState !== 'running')"


def wait_until(condition, awaited):
    end = time.monotonic() + PATIENCE_SECONDS
    while not (result := condition()):
        if time.monotonic() > end:
            sys.exit(f"Gave up waiting for {awaited}.")
        time.sleep(0.1)
    return result


class Browser:
    """A subclass adds `name`, and `command`, which gives the value of a WebDriver command."""

    last_clicked = None

    def script(self, script, *arguments):
        return self.command("ExecuteScript", script=script, args=arguments)

    def find(self, selector):
        script = "return document.querySelector(arguments[0])"
        return wait_until(lambda: self.script(script, selector), selector)[ELEMENT]

    def click(self, selector):
        if selector == self.last_clicked:
            time.sleep(BETWEEN_CLICKS_SECONDS)
        self.command("ElementClick", id=self.find(selector))
        self.last_clicked = selector


def game_shown(browser):
    return read_game({"moves": browser.script(MOVES)})


def move_of_turn(browser, turn):
    return wait_until(lambda: browser.script(MOVES)[turn:], "the move to be listed")[0]


def play_a_game(browser):
    """Level 2 chooses the visitor's clicks."""
    while True:
        browser.find("#board:is([data-state=your-turn], [data-state=over])")
        game = game_shown(browser)
        if game.outcome():
            browser.find("#board[data-state=over]")
            return game
        move = write_move(choose_move(game, 2, seed=1))
        for point in points_of(move):
            browser.click(f"#board [data-point={point}]")
        assert move_of_turn(browser, len(game.moves)) == move


def expect_again(browser, game, language):
    browser.find(f"html[lang={language}][data-python=ready] #board[data-state=over]")
    assert game_shown(browser).moves == game.moves


def visit(command, description, started_browser):
    parser = argparse.ArgumentParser(prog=f"tests/run.py {command}", description=description)
    parser.add_argument("--screenshot", type=Path, metavar="PNG", help="of the game's end")
    arguments = parser.parse_args()
    with started_browser() as browser, hosted_build() as (host, _):
        browser.command("Navigate", url=host.url)
        game = play_a_game(browser)
        print(f"{browser.name}: {len(game.moves)} turns, {game.outcome().reason.value}")
        if arguments.screenshot:
            wait_until(lambda: browser.script(AT_REST), "the animations to end")
            picture = browser.command("TakeScreenshot", full=False)
            arguments.screenshot.write_bytes(base64.b64decode(picture))

        browser.command("Refresh")
        expect_again(browser, game, "en")
        print("After a reload, Python starts and the game is there.")

        browser.find("html[data-offline=ready]")
        host.stop()
        browser.command("Navigate", url=f"{host.url}?lang=fil")
        expect_again(browser, game, "fil")
        print("With the server stopped, the page opens, Python starts and the game is there.")
