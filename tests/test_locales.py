"""Every part of the page has all of its words, in both languages."""

import json
import re
from pathlib import Path

import pytest

from morris.api import read_game
from morris.api.view import view_of
from morris.engine.levels import LEVELS
from morris.game import Reason
from tests.strategies import RULE_CASES

ROOT = Path(__file__).parents[1]
LOCALES = ROOT / "site" / "locales"
PREFIXES = sorted({re.sub(r"\w+\.json$", "", path.name) for path in LOCALES.iterdir()})
NOT_IN_BROWSERS = {"arena", "builder", "cli", "solver"}


def read(name):
    def without_doubles(pairs):
        assert len(dict(pairs)) == len(pairs), f"{name} has a key twice"
        return dict(pairs)

    return json.loads((LOCALES / name).read_bytes(), object_pairs_hook=without_doubles)


def forms(words):
    return [words] if isinstance(words, str) else list(words.values())


def gaps(words):
    return set(re.findall(r"\{(\w+)\}", " ".join(forms(words))))


def found_in(paths, pattern):
    return {key for path in paths for key in re.findall(pattern, path.read_text(encoding="utf-8"))}


ENGLISH = [key for prefix in PREFIXES for key in read(f"{prefix}en.json")]


@pytest.mark.parametrize("prefix", PREFIXES)
def test_both_languages_have_the_same_keys_and_gaps(prefix):
    english, filipino = read(f"{prefix}en.json"), read(f"{prefix}fil.json")
    assert english.keys() == filipino.keys()
    assert not [key for key in english if gaps(english[key]) != gaps(filipino[key])]
    assert all(form for words in [*english.values(), *filipino.values()] for form in forms(words))


@pytest.mark.parametrize("prefix", PREFIXES)
def test_a_filipino_singular_never_says_one(prefix):
    """Its plural category `one` also covers 0, 2, 3 and 5."""
    plurals = [words for words in read(f"{prefix}fil.json").values() if isinstance(words, dict)]
    assert all("other" in words for words in plurals)
    assert not [words for words in plurals if re.search(r"\b1\b", words.get("one", ""))]


def test_no_file_overwrites_the_words_of_another():
    assert not {key for key in ENGLISH if ENGLISH.count(key) > 1}


def test_every_key_that_the_page_names_has_words():
    keys = found_in((ROOT / "site" / "js").rglob("*.js"), r'\bt\(\s*"([\w.-]+)"')
    keys |= found_in([ROOT / "site" / "index.html"], r'data-(?:t|label)="([\w.-]+)"')
    assert "turn.yours" in keys
    assert not keys - set(ENGLISH)


def test_every_error_that_a_browser_can_meet_has_words():
    package = ROOT / "morris"
    modules = [
        path
        for path in package.rglob("*.py")
        if path.relative_to(package).parts[0] not in NOT_IN_BROWSERS
    ]
    codes = found_in(modules, r'(?:Error|_unreadable|[fF]ault)\(\s*"([a-z]+(?:-[a-z]+)+)"')
    codes |= found_in([package / "rules.py"], r'(?:return|else) "([a-z-]+)"')
    codes |= found_in((ROOT / "site" / "js").rglob("*.js"), r'PythonError\("([a-z-]+)"')
    assert {"data-missing", "protected", "not-a-move", "unsupported"} <= codes
    # The page cancels only what it no longer wants to hear of.
    assert not {f"error.{code}" for code in codes - {"cancelled"}} - set(ENGLISH)


def test_every_code_in_a_view_has_words():
    keys = {f"end.{reason}" for reason in Reason}
    keys |= {f"level.{level}.{part}" for level in LEVELS for part in ("name", "about")}
    for case in RULE_CASES:
        view = view_of(read_game(case))
        keys |= {f"refusal.{code}" for tap in view["refusals"].values() for code in tap.values()}
        keys |= {f"notice.{notice['code']}" for notice in view["notices"]}
        keys.add(f"turn.{view['phase']}")
    assert not keys - set(ENGLISH)
