"""Every error that the page can meet has words there."""

import json
from pathlib import Path

from morris.errors import ErrorCode

LOCALES = Path(__file__).parents[1] / "site/locales"


def test_every_error_code_has_english_words():
    keys = {key for path in LOCALES.glob("en/*.json") for key in json.loads(path.read_bytes())}
    assert not {f"error.{code}" for code in ErrorCode} - keys
