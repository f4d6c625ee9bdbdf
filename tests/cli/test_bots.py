from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
EXAMPLE = ROOT / "examples/bot.py"
START = "in '......../......../........ w 9 9'"


def test_the_example_plays_level_1_and_a_match_repeats(morris):
    run = morris("match", EXAMPLE, 1, "--games", 2, "--moves")
    assert (run.status, run.err) == (0, "")
    assert "against level 1: +1 =1 -0" in run.out
    assert morris("match", EXAMPLE, 1, "--games", 2, "--moves") == run


def test_a_bot_takes_an_exam(morris):
    run = morris("exam", ROOT / "tests/cases/exam.jsonl", EXAMPLE, "--every", 200)
    assert (run.status, run.err) == (0, "")
    assert " of 5 wrong" in run.out


def test_a_bot_may_return_text_and_spoil_its_copy_of_the_game(morris, tmp_path):
    bot = tmp_path / "my bot.py"
    bot.write_text("def choose_move(g):\n g.play(g.legal_moves()[0])\n return str(g.moves[-1])")
    run = morris("match", bot, bot, "--games", 1, "--rules", "three", "--opening", 0, "--moves")
    assert (run.status, run.err) == (0, "")
    assert " a3 b3 c3 c2 " in run.out


@pytest.mark.parametrize(
    ("source", "words"),
    [
        ("def choose_move(game):\n 1 / 0", f"{START}: ZeroDivisionError: division by zero (line 2"),
        ("def choose_move(game): raise SystemExit", f"failed {START}: SystemExit"),
        ("def choose_move(game): return 'a1-a4'", f"played a1-a4 {START}: pieces are still in"),
        ("def choose_move(game): pass", f"played no move {START}: expected a move"),
        ("def choose_move(g): return g.legal_moves()[0]._replace(target=99)", "no point '99'"),
        ("def choose(game): pass", "it has no function choose_move(game)"),
        ("def choose_move(", "SyntaxError"),
        (None, "No such file"),
    ],
)
def test_a_faulty_bot_is_reported_in_one_line(morris, tmp_path, source, words):
    bot = tmp_path / "bot.py"
    if source:
        bot.write_text(source)
    run = morris("match", bot, 1, "--opening", 0)
    assert (run.status, run.err.count("\n")) == (2, 1)
    assert words in run.err
