"""Every part of the page has all of its words, in both languages.

A key that is put together as the page runs is checked here only for its pattern. The page logs an
error for any key that it lacks, which fails the browser tests.
"""

import json
import re
from pathlib import Path

import pytest

from morris.api import MODULES, ask, handlers, read_game
from morris.api.view import view_of
from morris.errors import ErrorCode
from morris.game import Reason
from tests.strategies import RULE_CASES

SITE = Path(__file__).parents[1] / "site"
LOCALES = SITE / "locales"
PARTS = sorted({path.stem for path in LOCALES.glob("*/*.json")})
SCRIPTS = "\n".join(path.read_text(encoding="utf-8") for path in (SITE / "js").rglob("*.js"))


def read(language, part):
    def without_doubles(pairs):
        assert len(dict(pairs)) == len(pairs), f"{language}/{part} has a key twice"
        return dict(pairs)

    text = (LOCALES / language / f"{part}.json").read_bytes()
    return json.loads(text, object_pairs_hook=without_doubles)


def forms(words):
    return [words] if isinstance(words, str) else list(words.values())


def gaps(words):
    return set(re.findall(r"\{(\w+)\}", " ".join(forms(words))))


ENGLISH = [key for part in PARTS for key in read("en", part)]


@pytest.mark.parametrize("part", PARTS)
def test_both_languages_have_the_same_keys_and_gaps(part):
    english, filipino = read("en", part), read("fil", part)
    assert english.keys() == filipino.keys()
    assert not [key for key in english if gaps(english[key]) != gaps(filipino[key])]
    assert all(form for words in [*english.values(), *filipino.values()] for form in forms(words))


@pytest.mark.parametrize("part", PARTS)
def test_a_filipino_singular_never_says_one(part):
    """Its plural category `one` also covers 0, 2, 3 and 5."""
    plurals = [words for words in read("fil", part).values() if isinstance(words, dict)]
    assert all("other" in words for words in plurals)
    assert not [words for words in plurals if re.search(r"\b1\b", words.get("one", ""))]


def test_no_file_overwrites_the_words_of_another():
    assert not {key for key in ENGLISH if ENGLISH.count(key) > 1}


def test_every_key_that_the_page_spells_out_has_words():
    groups = "|".join({key.partition(".")[0] for key in ENGLISH})
    html = (SITE / "index.html").read_text(encoding="utf-8")
    named = set(re.findall(rf'"((?:{groups})\.[\w.-]+)"', SCRIPTS + html))
    named |= {f"error.{code}" for code in re.findall(r'(?:PythonError\(|code: )"(.+?)"', SCRIPTS)}
    # Requests have names like keys, and the page cancels only what it no longer wants to hear of.
    requests = {f"{module}.{name}" for module in MODULES for name in handlers(module)}
    beginnings = {key.rpartition(".")[0] for key in ENGLISH}
    assert {"turn.yours", "error.unsupported", "coach.review.honesty"} <= named
    assert named - set(ENGLISH) - requests - beginnings == {"error.cancelled"}


def test_every_button_without_words_of_its_own_has_them_by_its_name():
    plain = set(re.findall(r'\baction\(\s*"([\w-]+)"(?![^;]*?\{\s*label\b)', SCRIPTS))
    assert {"undo", "copy-link"} <= plain
    assert not {f"action.{name}" for name in plain} - set(ENGLISH)


def test_every_pattern_of_keys_has_some():
    templates = re.findall(r"\bt\(\s*`([^`]+)`", SCRIPTS)
    patterns = {re.sub(r"\$\{.*?\}", ".*", template) for template in templates}
    assert "refusal..*" in patterns
    assert not [one for one in patterns if not any(re.fullmatch(one, key) for key in ENGLISH)]


def test_every_error_code_has_words():
    assert not {f"error.{code}" for code in ErrorCode} - set(ENGLISH)


def test_every_code_that_python_gives_the_match_has_words():
    setup = ask("match.setup")
    keys = {f"end.{reason}" for reason in Reason}
    keys |= {f"level.{level}.{part}" for level in setup["levels"] for part in ("name", "about")}
    for rule, words in setup["houseRules"].items():
        keys |= {f"new.{rule}", *(f"new.{rule}.{word or 'usual'}" for word in words)}
        keys |= {f"rule.{word}" for word in words if word}
    for case in RULE_CASES:
        view = view_of(read_game(case))
        keys |= {f"refusal.{code}" for tap in view["refusals"].values() for code in tap.values()}
        keys |= {f"notice.{notice['code']}" for notice in view["notices"]}
        keys.add(f"turn.{view['phase']}")
    assert not keys - set(ENGLISH)
