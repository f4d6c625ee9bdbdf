"""No game is lost, doubled or miscounted, whatever a player does on two devices."""

import json
from collections import Counter
from itertools import count
from random import Random
from typing import NamedTuple

from tests.browser.matches import match_text, saved, settings_text
from tests.browser.records import PHONE, archive_text, kept

# A side wins in one move, or plays one that goes on.
OPENING = "a7 b6 d7 d6 g7xb6 b6 g4 f4 g1xb6 b6 d1 f2 a1xb6 b6 a4xb6 b6 c4 b2 a4-b4 f4-e4 b4-a4xb6"
OPENING = (*OPENING.split(), "e4-f4", "a4-b4", "f4-e4", "b4-a4xd6", "e4-f4", "a4-b4", "f4-e4")
WINS = ("b4-a4xe4", "b4-a4xf2")
SEEDS = range(10)
STEPS = 24

# Clicks from a script are the page's own buttons, without the wait that a real pointer needs.
PLAY = "[data-place=play]"
DRIVER = """
const until = async (find) => {
  for (const end = Date.now() + 60_000; !find(); await new Promise((go) => setTimeout(go, 2))) {
    if (Date.now() > end) throw new Error(`Never true: ${find}`);
  }
  return find();
};
const last = (selector) => [...document.querySelectorAll(selector)].at(-1);
const settled = () => until(() => last("#board").dataset.state !== "loading");
window.press = async (...selectors) => {
  for (const selector of selectors) {
    (await until(() => last(selector))).click();
    await new Promise((go) => setTimeout(go));
    await settled();
  }
};
const createObjectURL = URL.createObjectURL;
URL.createObjectURL = (blob) => createObjectURL((window.lastFile = blob));
HTMLAnchorElement.prototype.click = function () {
  if (!this.download) HTMLElement.prototype.click.call(this);
};
window.restore = async (text) => {
  const [input, files] = [await until(() => last(".games input[type=file]")), new DataTransfer()];
  files.items.add(new File([text], "backup.json"));
  Object.assign(input, { files: files.files }).dispatchEvent(new Event("change"));
  return (await until(() => /(\\d+) games? w\\w+ added/.exec(last(".record-news").innerText)))[1];
};
"""


class Played(NamedTuple):
    """A game as the player thinks of it. Its serial says which game it is."""

    serial: int
    moves: tuple
    counted: bool = True
    reason: str | None = None


class Device:
    """The page, and beside it what the rule says that the page must hold."""

    serials = count()

    def __init__(self, tab, chance, backups):
        self.tab, self.chance, self.backups = tab, chance, backups
        self.games = set()
        tab.store("games", archive_text([]))
        self.begin()

    def press(self, *names):
        selectors = [name if "[" in name else f"[data-action={name}]" for name in names]
        self.tab.page.evaluate("(selectors) => press(...selectors)", selectors)

    def end(self, reason):
        self.match = self.match._replace(reason=reason)
        self.games.add(self.match)

    def begin(self):
        self.match = Played(next(self.serials), OPENING)
        self.tab.hand_over("match", match_text(list(OPENING), given=0)).wait("your-turn")

    def play(self):
        moves = self.match.moves
        if self.match.reason:
            return
        move = self.chance.choice(WINS) if moves == OPENING else OPENING[len(moves)]
        self.press(*(f"[data-point={point}]" for point in move.replace("x", "-").split("-")))
        self.match = self.match._replace(moves=(*moves, move))
        if move in WINS:
            self.end("two-pieces")

    def resign(self):
        if not self.match.reason:
            self.press("resign", "confirm")
            self.end("resignation")

    def agree(self):
        if not self.match.reason:
            self.press("menu", "offer-draw", "confirm")
            self.end("agreement")

    def undo(self):
        self.press("undo")
        match = self.match
        if match.reason == "two-pieces":
            self.match = Played(next(self.serials), match.moves[:-1], counted=False)
        elif match.reason:
            self.games.discard(match)
            self.match = match._replace(reason=None)
        else:
            self.match = match._replace(moves=match.moves[:-1])

    def delete_all(self):
        if self.games:
            self.press("menu", "my-games", "delete-games", "confirm", PLAY)
            if self.match in self.games:
                assert self.tab.stored("match") is None
                self.begin()
            self.games.clear()

    def delete_match(self):
        self.press("delete-game", "confirm")
        self.games.discard(self.match)
        self.begin()

    def back_up(self):
        self.press("menu", "my-games", "back-up", PLAY)
        text = self.tab.page.evaluate("lastFile.text()")
        # The other device's clock may be anywhere.
        year = f'"finished":"{self.chance.choice([19, 20, 21])}'
        self.backups.append((text.replace('"finished":"20', year), set(self.games), self.match))

    def restore(self):
        if not self.backups:
            return
        text, games, match = self.chance.choice(self.backups)
        self.press("menu", "my-games")
        added = self.tab.page.evaluate("(text) => restore(text)", text)
        assert int(added) == len(games - self.games)
        self.games |= games
        # A game in progress is taken up, or offered, or on the board already. It is never dropped.
        if self.tab.page.locator("[data-action=resume-backup]").count():
            self.press("resume-backup", *([] if self.match.reason else ["confirm"]))
        else:
            self.press(PLAY)
        if not match.reason:
            self.match = match

    def check(self):
        found = Counter(
            (tuple(game["moves"]), not game["given"], game["outcome"]["reason"])
            for game in kept(self.tab)
        )
        assert found == Counter(game[1:] for game in self.games)
        match = saved(self.tab)
        assert (tuple(match["moves"]), not match["given"]) == self.match[1:3]


ACTIONS = ["play", "undo", "back_up", "restore"] * 3
ACTIONS += ["resign", "resign", "agree", "begin", "delete_all", "delete_match"]


def test_my_games_holds_what_the_rule_says_after_any_sequence_on_two_devices(visit):
    storage = {"settings": settings_text(sound=False)}
    tabs = [visit(script=DRIVER, storage=storage, viewport=PHONE) for _ in range(2)]
    # Nothing here looks at the screen, and drawing it would be most of the work.
    for tab in tabs:
        tab.page.evaluate("document.documentElement.style.display = 'none'")
    for seed in SEEDS:
        chance, backups, history = Random(seed), [], []
        devices = [Device(tab, chance, backups) for tab in tabs]
        for _ in range(STEPS):
            number, action = chance.randrange(2), chance.choice(ACTIONS)
            history.append([number, action])
            try:
                getattr(devices[number], action)()
                devices[number].check()
            except Exception as failure:
                failure.add_note(f"Seed {seed}: {json.dumps(history)}")
                raise
