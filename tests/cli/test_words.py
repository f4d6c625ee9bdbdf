"""Every error code has words on the command line."""

import pytest

from morris.cli import serve
from morris.cli.words import WORDS, explain
from morris.errors import ErrorCode, MorrisError, ToolErrorCode

CODES = [*ErrorCode, *ToolErrorCode]


def test_the_codes_and_the_words_match():
    assert sorted([*WORDS, *serve.WORDS]) == sorted(CODES)


@pytest.mark.parametrize("code", CODES)
def test_the_words_read_even_without_their_details(code):
    assert explain(MorrisError(code), serve.WORDS) not in ("", code)


def test_an_unknown_code_is_shown_as_it_is():
    assert explain(MorrisError("brand-new", size=3)) == "brand-new size=3"
