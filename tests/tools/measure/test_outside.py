import subprocess
import sys
from unittest.mock import Mock

import pytest

from morris.errors import MorrisError
from morris.game import Game
from morris.notation import parse_move, parse_position, parse_rules
from morris.tools.measure.outside import OutsideEngine
from morris.tools.measure.players import Limit
from tests.commands import python_command

MILL_DUE = Game(map(parse_move, ["a7", "b6", "d7", "e4"]))

# Like Sanmill, it answers on an info line, names a removal only when asked again, and answers
# a needless `stop` too.
TWO_STEPS = """
for line in iter(input, "quit"):
    if line == "uci": print("uciok")
    if line == "isready": print("readyok")
    if line.startswith("position"): answer = "xb6" if line.endswith("g7") else "g7"
    if line in ("go", "stop"): print("info depth 4 score cp 0 nodes 50 bestmove", answer)
    if line == "stop": print("info score 0 bestmove none")
"""


def script(text):
    return python_command("-uc", text)


@pytest.mark.parametrize("limit", [Limit(), Limit(seconds=0.01)])
def test_a_removal_is_asked_for(limit):
    with OutsideEngine(script(TWO_STEPS), limit) as engine:
        for _ in range(2):
            assert engine.choose(MILL_DUE, seed=0)[:3] == (parse_move("g7xb6"), 100, 4)


# Like Sanmill, it complains of any position text but its own, and plays on.
CHOOSY = """
for line in iter(input, "quit"):
    if line == "uci": print("uciok")
    if line == "isready": print("readyok")
    if line.startswith("position") and not line.endswith(" w m s 4 0 4 0 0 0 0 0 0 0 0 0 1"):
        print("info string invalid fen ignored: no")
    if line == "go": print("bestmove a7-d7")
"""


def test_sanmill_gets_its_own_position_text_and_its_complaint_is_an_error():
    with OutsideEngine(script(CHOOSY)) as engine:
        game = Game(start=parse_position("W.W.W.W./......../B.B.B.B. w 0 0"))
        assert engine.choose(game, seed=0).move == parse_move("a7-d7")
        with pytest.raises(MorrisError, match="refused a position"):
            engine.choose(Game(), seed=0)


def test_our_engine_is_told_the_game():
    """On the small board only a slide to b1 wins, and the start is no empty board."""
    three = parse_rules("three")
    with OutsideEngine(python_command("-m", "morris", "engine")) as engine:
        game = Game(rules=three, start=parse_position("B.B.W.WB/W w 0 0", three))
        assert engine.choose(game, seed=0).move == parse_move("b2-b1", three.board)
        assert engine.choose(MILL_DUE, seed=0).move in MILL_DUE.legal_moves()


@pytest.mark.parametrize(
    ("platform", "command", "started"),
    [
        ("win32", r"C:\engines\new.exe", r"C:\engines\new.exe"),
        ("win32", r'"C:\Ana Cruz\e.exe" \\nas\book', r'"C:\Ana Cruz\e.exe" \\nas\book'),
        ("win32", r"C:\O'Neil\e.exe", r"C:\O'Neil\e.exe"),
        ("linux", r"'/Ana Cruz/e' my\ book", ["/Ana Cruz/e", "my book"]),
    ],
)
def test_a_command_line_is_read_as_its_system_reads_it(monkeypatch, platform, command, started):
    """On Windows, `Popen` hands a string to the system as it is."""
    popen = Mock(side_effect=FileNotFoundError)
    with monkeypatch.context() as patch:
        patch.setattr(subprocess, "Popen", popen)
        patch.setattr(sys, "platform", platform)
        with pytest.raises(MorrisError, match="cannot start"), OutsideEngine(command):
            pass
    assert popen.call_args.args == (started,)


def test_an_illegal_move_is_named():
    with OutsideEngine(script(TWO_STEPS)) as engine, pytest.raises(MorrisError) as caught:
        engine.choose(Game(map(parse_move, ["g7", "a1"])), seed=0)
    assert "played 'g7', which is illegal" in caught.value.cause


@pytest.mark.parametrize(
    ("command", "patience", "fault"),
    [
        ("./no-such-engine", 60, "cannot start"),
        ("'unclosed", 60, "cannot start"),
        ("", 60, "cannot start"),
        (script("pass"), 60, "ended unasked"),
        (script("import sys; sys.stdin.read()"), 0.05, "never said uciok"),
    ],
    ids=["missing", "quote", "empty", "ends", "silent"],
)
def test_an_engine_that_fails_is_named(command, patience, fault):
    with pytest.raises(MorrisError, match=fault):
        OutsideEngine(command, patience=patience)
