"""Every error code has words on the command line."""

import ast
from pathlib import Path
from string import Formatter

import pytest

from morris.cli.words import GAMES, HOUSE_RULES, explain
from morris.errors import ErrorCode, MorrisError
from morris.notation import parse_rules, write_rules
from morris.words import WORDS

PACKAGE = Path(__file__).parents[2] / "morris"


def test_the_codes_and_the_words_match():
    assert set(WORDS) == set(ErrorCode)


@pytest.mark.parametrize("code", WORDS)
def test_the_words_read_even_without_their_details(code):
    assert explain(MorrisError(code)) not in ("", code)


def raises_in(path):
    """Each code that is raised by name, with the names of its details."""
    by_name = {f"ErrorCode.{code.name}": code for code in ErrorCode}
    for node in ast.walk(ast.parse(path.read_bytes())):
        if isinstance(node, ast.Call) and ast.unparse(node.func) == "MorrisError":
            details = {keyword.arg for keyword in node.keywords}
            if code := by_name.get(ast.unparse(node.args[0])):
                yield code, details


def test_an_error_is_raised_with_the_details_that_its_words_mention():
    raised = [each for path in PACKAGE.rglob("*.py") for each in raises_in(path)]
    assert (ErrorCode.NO_SUCH_LEVEL, {"level"}) in raised
    for code, details in raised:
        words = WORDS[code]
        gaps = {name for _, name, *_ in Formatter().parse(words) if name}
        assert None in details or gaps <= details, code


def test_the_listed_house_rules_and_games_are_real():
    for word in f"{GAMES}, {HOUSE_RULES}".split(", "):
        assert write_rules(parse_rules(word)) == word.replace("nine", "")
    assert f"({HOUSE_RULES}) or a game ({GAMES})" in WORDS["unknown-rule"]


def test_an_unknown_code_is_shown_as_it_is():
    assert explain(MorrisError("brand-new", size=3)) == "brand-new size=3"
