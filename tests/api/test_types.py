"""A request is declared once: its annotations check it, and type both of its ends."""

import json
import re
import shutil
import subprocess
import sys
from typing import Literal, NotRequired, TypedDict

import pytest

from morris.api import Lenient, decode, game, respond
from morris.errors import MorrisError
from morris.rules import Side
from morris.tools import ToolError
from morris.tools.builder.checkout import ROOT, SITE
from morris.tools.builder.request_types import declarations
from tests.tools.checks import TSC


class Seat(TypedDict):
    side: Side
    player: Literal["person"] | int
    name: NotRequired[str | None]


def test_a_value_arrives_as_its_type_without_its_unknown_fields():
    (seat,) = decode(list[Seat], [{"side": "black", "player": 3, "mood": "calm"}], "seats")
    assert seat == {"side": "black", "player": 3}
    assert seat["side"] is Side.BLACK


@pytest.mark.parametrize(
    ("seat", "field"),
    [
        ("white", "seats"),
        ({"player": 3}, "side"),
        ({"side": "red", "player": 3}, "side"),
        ({"side": "white", "player": True}, "player"),
        ({"side": "white", "player": "cat"}, "player"),
        ({"side": "white", "player": 3, "name": 7}, "name"),
    ],
)
def test_a_bad_field_is_named_unless_it_is_lenient(seat, field):
    with pytest.raises(MorrisError) as raised:
        decode(list[Seat], [seat], "seats")
    assert (raised.value.code, raised.value.details) == ("bad-request", {"field": field})
    assert decode(list[Lenient[Seat]], [seat], "seats") == [None]


@pytest.mark.parametrize("text", ["{", "[]", "{}", '{"op": 7}', '{"op": "game.none"}'])
def test_a_text_that_names_no_request_is_refused(text):
    error = '{"error": {"code": "bad-request", "details": {"field": "op"}}}'
    assert list(respond(text)) == [error]


def test_a_handler_must_say_what_it_answers(monkeypatch):
    def vague() -> dict: ...

    monkeypatch.setitem(game.HANDLERS, "vague", vague)
    with pytest.raises(ToolError):
        declarations()


# `points` was `score` and `level` was `rank`. The lines that still say so are stale.
HANDLER = """from typing import TypedDict
class Rated(TypedDict):
    points: int
def rate(level: int) -> Rated:
    return {"points": level}
def old(level: int) -> Rated:
    return {"score": level}  # stale
"""
CALLER = """import { python } from "./python/client.js";
(await python.request("game.rate", { level: 1 })).points;
(await python.request("game.rate", { level: 1 })).score; // stale
python.request("game.rate", { rank: 1 }); // stale
python.request("game.rank", { level: 1 }); // stale
"""


def test_a_renamed_field_fails_on_both_sides(tmp_path, monkeypatch):
    def faulty_lines(name, text, *command):
        (tmp_path / name).write_text(text)
        output = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True).stdout
        numbers = set(re.findall(rf"^{name}[:(](\d+)", output, re.MULTILINE))
        return [text.splitlines()[int(number) - 1] for number in sorted(numbers)]

    def stale_lines(text):
        return [line for line in text.splitlines() if line.endswith("stale")]

    mypy = [sys.executable, "-m", "mypy", "--config-file", ROOT / "pyproject.toml"]
    mypy += ["--cache-dir", ROOT / ".mypy_cache", "rate.py"]
    assert faulty_lines("rate.py", HANDLER, *mypy) == stale_lines(HANDLER)

    module = {"__name__": __name__}
    exec(HANDLER, module)
    monkeypatch.setitem(game.HANDLERS, "rate", module["rate"])
    for folder in ("lib", "python"):
        shutil.copytree(SITE / "js" / folder, tmp_path / folder)
    (tmp_path / "lib" / "requests.d.ts").write_text(declarations(), encoding="utf-8")
    config = {"extends": str(ROOT / "tsconfig.json"), "include": ["page.js"]}
    (tmp_path / "tsconfig.json").write_text(json.dumps(config))
    assert faulty_lines("page.js", CALLER, *TSC) == stale_lines(CALLER)
