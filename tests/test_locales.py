"""Every part of the page has all of its words, in every language.

A key that is put together as the page runs is checked here only for its pattern. The page logs an
error for any key that it lacks, which fails the browser tests.
"""

import re

import pytest

from morris.api import MODULES, ask, handlers, read_game
from morris.api.view import view_of
from morris.errors import ErrorCode
from morris.family import FAMILY
from morris.notation import HOUSE_RULE_CHOICES
from morris.rules import Reason
from tests.locales import LANGUAGES, LOCALES, PARTS, read_words
from tests.strategies import FAMILY_CASES, RULE_CASES

SITE = LOCALES.parent
SCRIPTS = "\n".join(path.read_text(encoding="utf-8") for path in (SITE / "js").rglob("*.js"))


def forms(words):
    return [words] if isinstance(words, str) else list(words.values())


def gaps(words):
    return set(re.findall(r"\{(\w+)\}", " ".join(forms(words))))


ENGLISH = [key for part in PARTS for key in read_words("en", part)]


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_language_has_the_keys_and_the_gaps_of_english(language):
    for part in PARTS:
        english, own = read_words("en", part), read_words(language, part)
        assert own.keys() == english.keys(), part
        assert not [key for key in english if gaps(english[key]) != gaps(own[key])]
        assert all(form for words in own.values() for form in forms(words))
        assert all("other" in words for words in own.values() if isinstance(words, dict))


def test_a_filipino_singular_never_says_one():
    """Its plural category `one` also covers 0, 2, 3 and 5."""
    every = [words for part in PARTS for words in read_words("fil", part).values()]
    singulars = [words.get("one", "") for words in every if isinstance(words, dict)]
    assert singulars
    assert not [words for words in singulars if re.search(r"\b1\b", words)]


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
    assert {"turn.yours", "error.unsupported", "records.wait"} <= named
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
    keys |= {f"game.{name}.{part}" for name in FAMILY for part in ("name", "about")}
    keys |= {f"guide.{name}.{part}" for name in list(FAMILY)[1:] for part in ("text", "picture")}
    for rule, words in HOUSE_RULE_CHOICES.items():
        keys |= {f"new.{rule}", *(f"new.{rule}.{word or 'usual'}" for word in words)}
        keys |= {f"rule.{word}" for word in words if word}
    for case in RULE_CASES + FAMILY_CASES:
        view = view_of(read_game(case))
        keys |= {f"refusal.{code}" for tap in view["refusals"].values() for code in tap.values()}
        keys |= {f"notice.{notice['code']}" for notice in view["notices"]}
        keys.add(f"turn.{view['phase']}")
    assert not keys - set(ENGLISH)
