"""The page's words, as they are in the source."""

import json
from pathlib import Path

LOCALES = Path(__file__).parents[1] / "site" / "locales"
LANGUAGES = sorted(folder.name for folder in LOCALES.iterdir() if folder.is_dir())
PARTS = sorted({path.stem for path in LOCALES.glob("*/*.json")})


def read_words(language, part):
    def without_doubles(pairs):
        assert len(dict(pairs)) == len(pairs), f"{language}/{part} has a key twice"
        return dict(pairs)

    text = (LOCALES / language / f"{part}.json").read_bytes()
    return json.loads(text, object_pairs_hook=without_doubles)
