"""What a build weighs on the wire, each file gzipped on its own as a host would."""

import gzip
import re
from collections.abc import Iterable

from morris.tools.builder.checkout import Files
from morris.tools.builder.layout import FAMILY_DATA, NOT_FOR_OFFLINE


def gzipped(contents: Iterable[bytes]) -> int:
    return sum(len(gzip.compress(content, compresslevel=6)) for content in contents)


def offline_size(files: Files) -> int:
    """Return the gzipped size of the offline copy, with every language and no related game."""
    kept = (url for url in files if not NOT_FOR_OFFLINE.search(url))
    return gzipped(files[url] for url in kept if not url.startswith(FAMILY_DATA))


def first_screen_size(files: Files) -> int:
    """Return the gzipped size of the page, its styles, first script and largest language."""
    html = files["index.html"].decode()
    urls = ["index.html", *re.findall(r'(?:href|src)="([^"]+\.(?:css|js))"', html)]
    languages = [files[url] for url in files if re.search(r"/locales/\w+/page\.json$", url)]
    return gzipped(files[url] for url in urls) + max(gzipped([words]) for words in languages)
