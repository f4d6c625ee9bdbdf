"""Matches to put on the page, and ways to look at them."""

import json
from itertools import count

from morris.api import read_game
from tests.strategies import RULE_CASES

# White to move can close a mill on f6, and Black has one on a1, d1 and g1.
MILL_DUE = "b6 a1 d6 d1 c3 g1xc3 e3 f2"
# White's a7 is shut in, d6 can go to d5 or f6, and neither side can close a mill.
SLIDING = "WB.....B/BW....W./....W.B. w 0 0"
# From there, back to the same position.
SHUFFLE = "d6-d5 c3-c4 d5-d6 c4-c3"

_serials = count()


def match_text(moves="", *, white="person", black="person", **fields):
    """A save of format 1, without a view."""
    serial = f"test-{next(_serials)}"
    match = {"version": 1, "series": serial, "revision": 1, "rules": "", "start": None}
    match |= {"players": {"white": white, "black": black}}
    match |= {"moves": moves.split() if isinstance(moves, str) else moves}
    match |= {"pending": None, "ending": None, "id": serial, "seed": 1, "started": "2026-01-01"}
    return json.dumps(match | fields)


def settings_text(**chosen):
    return json.dumps({"version": 1, "value": chosen})


def load(tab, moves="", **fields):
    """Hand the page a match as another tab would, which spares it a start of Python."""
    tab.hand_over("match", match_text(moves, **fields))
    return tab.until("document.querySelector('#board').dataset.state !== 'loading'")


def choose(tab, **chosen):
    """Replace the settings in the same way."""
    return tab.hand_over("settings", settings_text(**chosen))


def saved(tab):
    return json.loads(tab.stored("match"))


def shortest_game(about):
    """The moves of the shortest known case with this description."""
    return min((case["moves"] for case in RULE_CASES if case["about"] == about), key=len)


def game_on(tab):
    """The game in the move list, under the usual rules."""
    return read_game({"moves": tab.moves})


def start_game(tab, **choices):
    tab.act("new-game").wait_for("dialog form")
    for name, value in choices.items():
        # The game and the house rules are folded away.
        folded = "details.variants" if name == "variant" else f'details:has([name="{name}"])'
        for summary in tab.page.locator(f"dialog {folded}:not([open]) > summary").all():
            tab.click(summary)
        tab.click(tab.page.locator(f'dialog input[name="{name}"][value="{value}"]'))
    return tab.act("start-game")


def marked(tab, mark):
    found = tab.page.locator(f'#board [data-mark="{mark}"]')
    return set(found.evaluate_all("all => all.map((point) => point.dataset.point)"))
