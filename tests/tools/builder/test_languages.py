import json

import pytest

from morris.tools import ToolError
from morris.tools.builder.languages import completed_words, language_names


def site_with(**files):
    words = {
        "en/page": {"language.name": "English", "undo": "Undo", "hint": "Hint"},
        "en/guide": {"mill": "A mill"},
        "fil/page": {"language.name": "Filipino"},
    } | {f"{code}/page": page for code, page in files.items()}
    return {f"locales/{name}.json": json.dumps(one).encode() for name, one in words.items()}


def test_a_folder_is_a_language_and_english_fills_its_gaps():
    site = site_with(cy={"language.name": "Cymraeg", "undo": "Dadwneud"})
    assert list(language_names(site).values()) == ["English", "Filipino", "Cymraeg"]
    built = {name: json.loads(text) for name, text in completed_words(site).items()}
    assert built["locales/cy/page.json"].items() >= {"undo": "Dadwneud", "hint": "Hint"}.items()
    assert built["locales/cy/guide.json"] == {"mill": "A mill"}


def test_a_language_without_a_name_stops_the_build():
    with pytest.raises(ToolError) as raised:
        language_names(site_with(cy={}))
    assert "locales/cy/page.json" in raised.value.cause
