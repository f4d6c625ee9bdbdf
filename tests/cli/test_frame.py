import subprocess
import sys
from pathlib import Path

import pytest

from morris.cli import COMMANDS, main, perft

ROOT = Path(__file__).parents[2]


def test_help_lists_a_players_commands_and_then_the_tools(morris):
    run = morris("--help")
    for_players, tools = run.out.split("\ntools ")
    assert run.status == 0
    assert all(f"\n  {name} " in run.out for name in COMMANDS)
    assert "\n  review " in for_players
    assert "\n  solve " in tools


@pytest.mark.parametrize(
    ("argv", "cause"),
    [
        ([], "COMMAND"),
        (["dance"], "dance"),
        (["perft", "-1"], "whole number"),
        (["perft", "1", "--rules", "diagonals"], "'diagonals' is not a house rule"),
        (["perft", "1", "--position", "W\nB"], "'W B' is not a position"),
        (["replay", "no\nsuch.pgn"], "no\\nsuch.pgn: No such file"),
        (["replay", ROOT], "directory"),
    ],
)
def test_bad_input_gets_one_line_and_status_2(morris, argv, cause):
    run = morris(*argv)
    assert (run.status, run.out, run.err.count("\n")) == (2, "", 1)
    assert cause in run.err


def test_ctrl_c_ends_quietly(morris, monkeypatch):
    def interrupt(arguments):
        raise KeyboardInterrupt

    monkeypatch.setattr(perft, "run", interrupt)
    assert morris("perft", "9") == (130, "", "")


def test_a_closed_pipe_ends_quietly():
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen(
        [sys.executable, "-m", "morris", "replay", "-"], cwd=ROOT, **pipes
    ) as run:
        run.stdout.close()
        run.stdin.write(b"d6 f4")
        run.stdin.close()
        assert (run.stderr.read(), run.wait()) == (b"", 141)


@pytest.mark.parametrize(
    ("stream", "argv"),
    [
        *(("stdin", argv) for argv in (["engine"], ["replay", "-"])),
        *(("stdout", argv) for argv in (["engine"], ["replay", "-"], ["perft", "1"])),
    ],
)
def test_a_closed_standard_stream_gets_one_line(capsys, monkeypatch, stream, argv):
    with monkeypatch.context() as closed:
        closed.setattr(sys, stream, None)
        assert main(argv) == 2
    assert capsys.readouterr().err.endswith("put: it is closed\n")
