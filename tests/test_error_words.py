"""Every error that the page can meet has words there."""

import json
from pathlib import Path

from morris.errors import ErrorCode

LOCALES = Path(__file__).parents[1] / "site/locales"


def is_english(path):
    return "en" in (path.parent.name, *path.name.split("."))


def test_every_error_code_has_english_words():
    files = filter(is_english, LOCALES.rglob("*.json"))
    keys = {key for path in files for key in json.loads(path.read_bytes())}
    assert not {f"error.{code}" for code in ErrorCode} - keys
