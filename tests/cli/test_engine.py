import subprocess
import sys
from pathlib import Path

import pytest

from morris.engine.levels import LEVELS
from morris.game import Game
from morris.notation import parse_move

ROOT = Path(__file__).parents[2]
MILL_DUE = "position startpos moves a7 b6 d7 e4"


@pytest.fixture
def talk(morris):
    def say(*lines, options=()):
        run = morris("engine", *options, stdin="\n".join(lines))
        assert (run.status, run.err) == (0, "")
        return run.out.splitlines()

    return say


def best(lines):
    return [line.split()[1] for line in lines if line.startswith("bestmove")]


def test_handshake(talk):
    lines = talk("uci", "isready", "quit", "isready")
    assert lines[0].startswith("id name ")
    assert f"option name Level type spin default 2 min 1 max {LEVELS[-1]}" in lines
    assert lines[-2:] == ["uciok", "readyok"]


@pytest.mark.parametrize("go", ["go", "go nodes 300", "go movetime 5", "go wtime 90 btime 90"])
@pytest.mark.parametrize("level", [1, LEVELS[-1]])
def test_every_way_to_go_gives_info_and_a_legal_move(talk, go, level):
    lines = talk(f"setoption name Level value {level}", "position startpos moves d6 f4", go)
    assert lines[0].startswith("info depth ")
    assert parse_move(*best(lines)) in Game(map(parse_move, ["d6", "f4"])).legal_moves()


def test_a_removal_is_part_of_the_move_or_its_own_word(talk):
    assert best(talk(MILL_DUE, "go"))[0] in ("g7xb6", "g7xe4")
    seed = "setoption name Seed value 1"
    joined = best(talk(seed, f"{MILL_DUE} g7xb6", "go"))
    assert joined == best(talk(seed, f"{MILL_DUE} g7 xb6", "go"))


def test_a_removal_that_is_due_is_named_alone(talk):
    assert best(talk(f"{MILL_DUE} g7", "go"))[0] in ("xb6", "xe4")


def test_a_seed_repeats_and_without_one_games_differ(talk):
    games = ["ucinewgame", "go"] * 12
    assert len(set(best(talk("setoption name Seed value 42", *games)))) == 1
    assert len(set(best(talk(*games)))) > 1


def test_a_finished_game_has_no_move(talk):
    assert best(talk("position fen B.B.B.B./WWW...../........ w 0 0", "go"))[0] != "none"
    assert best(talk("position fen BWBWBWBW/......../........ b 0 0", "go")) == ["none"]


def test_the_game_is_an_option(talk):
    lines = talk(
        "uci",
        "position startpos moves a1 a2 b1 b2",
        "go",
        "setoption name Rules value six,twelve",
        "setoption name Rules value lasker",
        "position startpos moves d6 f4 d6-d5",
        "go",
        options=["--rules", "three"],
    )
    assert "option name Rules type string default three" in lines
    assert "info string the rules 'six,twelve' name more than one game" in lines
    assert best(lines)[0] == "c1"
    assert best(lines)[1] != "none"


def test_house_rules(talk):
    shut_in = "position fen BWBWBW.W/......../........ b 0 0"
    assert best(talk(shut_in, "go")) != ["none"]
    assert best(talk(shut_in, "go", options=["--rules", "no-flying"])) == ["none"]


@pytest.mark.parametrize(
    "line",
    [
        "dance",
        "setoption name Level value 99",
        "setoption name Level value ²",
        "setoption name Seed value many",
        "setoption name Hash value 16",
        "setoption name SkillLevel value 31",
        "setoption name MoveTimeMs value -1",
        "\x1b[2J\x00",
    ],
)
def test_a_bad_line_is_explained_and_changes_nothing(talk, line):
    setup = ["setoption name Seed value 3", MILL_DUE]
    lines = talk(*setup, line, "go")
    assert lines[0].startswith("info string ")
    assert lines[0].isprintable()
    assert best(lines) == best(talk(*setup, "go"))


@pytest.mark.parametrize(
    "words",
    ["", "startpos moves d6 d6", "startpos moves d6 xa1", "startpos moves z9", "fen nonsense"],
)
def test_a_refused_position_has_no_move_until_the_next(talk, words):
    lines = talk(MILL_DUE, f"position {words}", "go", MILL_DUE, "go")
    assert lines[0].startswith("info string ")
    assert [move[:3] for move in best(lines)] == ["non", "g7x"]


@pytest.mark.parametrize(
    "words", ["depth 2 topn 3", "wtime -5 btime 100", "movetime", "nodes -1", "infinite depth 1"]
)
def test_every_go_gets_one_bestmove(talk, words):
    assert len(best(talk(MILL_DUE, f"go {words}", options=["--level", "4"]))) == 1


def test_sanmills_position_text_and_options(talk):
    position = "********/*******@/O******O b p p 2 7 1 8 0 0 -1 -1 -1 -1 0 0 2 ids:nodes"
    options = ["setoption name SkillLevel value 30", "setoption name MoveTimeMs value 1"]
    for moves in ("e4", "(1,3)"):
        lines = talk(*options, f"position fen {position} moves {moves} g7", "go", "uci")
        assert not any(line.startswith("info string") for line in lines)
        assert best(lines)[0] in ("xb6", "xe4")
    assert "option name Level type spin default 7 min 1 max 7" in lines


def test_a_removal_that_is_due_is_chosen_with_care(talk):
    due = "position fen W....B.W/BB..W.../..B..... w 0 0 moves f2-a1"
    assert best(talk(due, "go nodes 3000", options=["--level", "7"])) == ["xd6"]


def test_a_plain_level_names_the_removal_of_the_step_that_was_made(talk):
    """White had another mill at a1. The piece on c3 has no partner, so it is worth least."""
    due = "position startpos moves a7 c3 d7 d6 a4 f6 g7"
    assert best(talk(due, "go"))[0] in ("xd6", "xf6")


def test_an_endless_search_answers_isready_and_waits_for_stop():
    command = [sys.executable, "-m", "morris", "engine", "--level", str(LEVELS[-1])]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen(command, cwd=ROOT, text=True, **pipes) as engine:

        def answer(lines):
            print(lines, file=engine.stdin, flush=True)
            return next(line for line in engine.stdout if not line.startswith("info"))

        assert answer("go infinite\nisready") == "readyok\n"
        assert answer("isready") == "readyok\n"
        assert answer("stop").startswith("bestmove ")
        print("quit", file=engine.stdin, flush=True)
        assert (engine.wait(timeout=60), engine.stderr.read()) == (0, "")
