"""The languages of a build: each folder of `site/locales/` is one."""

import json
import re

from morris.tools import ToolError
from morris.tools.builder.checkout import Files

FALLBACK = "en"
ALWAYS_OFFLINE = ("en", "fil")
NAME_KEY = "language.name"

_WORDS = re.compile(r"(?:^|/)locales/([^/]+)/([^/]+)\.json$")


def language_of(path: str) -> str | None:
    return found[1] if (found := _WORDS.search(path)) else None


def language_names(site: Files) -> dict[str, str]:
    """Return each language's own name by its code, with those of `ALWAYS_OFFLINE` first."""
    names = {}
    for code in dict.fromkeys([*ALWAYS_OFFLINE, *sorted(filter(None, map(language_of, site)))]):
        names[code] = json.loads(site.get(f"locales/{code}/page.json", "{}")).get(NAME_KEY)
        if not names[code]:
            raise ToolError(f'site/locales/{code}/page.json needs its own "{NAME_KEY}"')
    return names


def completed_words(site: Files) -> Files:
    """Fill each language's gaps with English, so that a visitor downloads only one language."""
    files = {}
    for code in language_names(site):
        for path in (path for path in site if language_of(path) == FALLBACK):
            own = path.replace(f"/{FALLBACK}/", f"/{code}/")
            words = json.loads(site[path]) | json.loads(site.get(own, "{}"))
            files[own] = json.dumps(words, ensure_ascii=False, separators=(",", ":")).encode()
    return files
