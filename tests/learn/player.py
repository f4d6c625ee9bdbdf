"""Work at an exercise through the page's requests, without a browser."""

import re

from morris.api import ask
from morris.learn.progress import no_progress
from tests.locales import PARTS, read_words

WORDS = {key: words for part in PARTS for key, words in read_words("en", part).items()}


class Posed:
    """An exercise in one state. Each step returns a new one, and leaves this as it is."""

    def __init__(self, path, state=None, *, today=1, seed=1, **progress):
        progress = no_progress() | progress
        self.visit = {"path": path, "state": state or {}, "progress": progress}
        self.visit |= {"today": today, "seed": seed}
        answer = ask("exercise.task", visit=self.visit)
        self.task, self.memory = answer["task"], answer["memory"]
        self.visit |= {"path": self.task["address"], "state": self.memory["state"]}
        self.game, self.advice = self.task["game"], self.task["advice"]
        self.buttons = {button["name"]: button for button in self.task["buttons"]}

    def at(self, state, path=None):
        visit = self.visit
        given = {"today": visit["today"], "seed": visit["seed"], **visit["progress"]}
        return Posed(path or visit["path"], state, **given)

    def legal(self):
        return ask("game.view", game=self.game)["legal"]

    def judge(self, move):
        """Return the verdict on a move, with the `state` and what is `achieved` after it."""
        answer = ask("exercise.move", visit=self.visit, move=move)
        return answer["verdict"] | answer["memory"]

    def verdicts(self):
        return {move: self.judge(move) for move in self.legal()}

    def play(self, move):
        return self.at(self.judge(move)["state"]).answered()

    def answered(self):
        """Return the exercise after the computer's reply, if one is due."""
        if not self.task.get("awaitsReply"):
            return self
        reply = ask("exercise.reply", visit=self.visit)["move"]
        return self.at(self.visit["state"] | {"moves": [*self.game["moves"], reply]})

    def press(self, name):
        button = self.buttons[name]
        return self.at(button.get("state"), button.get("address"))

    def hint(self):
        answer = ask("exercise.hint", visit=self.visit)
        return {"steps": answer["steps"]} | answer["memory"]

    def hinted_move(self):
        return self.hint()["steps"][-1]["arrows"][0]["move"]

    def card(self):
        return ask("exercise.card", visit=self.visit)


def sentences(advice):
    return [words for words in (advice.get("headline"), *advice.get("status", ())) if words]


def keys(advice):
    return [words["key"] for words in sentences(advice)]


def in_english(words):
    """Fill in a sentence as the page does. A missing key or value is an error."""
    text, values = WORDS[words["key"]], words["values"]
    if isinstance(text, dict):
        text = text["one" if values["count"] == 1 else "other"]

    def fill(gap):
        value = values[gap[1]]
        if isinstance(value, list):
            return " and ".join(value)
        return WORDS[f"side.{value}"] if gap[1] in ("side", "other") else str(value)

    return re.sub(r"\{(\w+)\}", fill, text)


def said(advice):
    return " ".join(map(in_english, sentences(advice)))


def all_words(value):
    """Put every sentence anywhere in an answer into English."""
    if isinstance(value, dict) and value.keys() == {"key", "values"}:
        return [in_english(value)]
    parts = value.values() if isinstance(value, dict) else value if isinstance(value, list) else ()
    return [text for part in parts for text in all_words(part)]


def lesson_walk(name):
    """Yield each position of a lesson on every way there, and the verdict on each legal move."""
    waiting, seen = [Posed(f"learn/{name}")], set()
    for posed in waiting:
        verdicts = posed.verdicts()
        yield posed, verdicts
        for verdict in verdicts.values():
            if not verdict["stands"]:
                continue
            later = posed.at(verdict["state"])
            if "state" in later.buttons.get("continue", ()):
                later = later.press("continue")
            if "goal" in later.task and (place := str(later.visit["state"])) not in seen:
                seen.add(place)
                waiting.append(later)


def aim_of(posed):
    return posed.task["goal"]["key"].removeprefix("learn.task.")


def slip_of(verdict):
    """Return the code of a lesson's reason against a move, or None for a move that stands."""
    return None if verdict["stands"] else keys(verdict["advice"])[-1].removeprefix("learn.slip.")
