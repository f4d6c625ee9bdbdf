"""What a build weighs on the wire, each file gzipped on its own as a host would."""

import gzip
import re
from collections.abc import Iterable

from morris.builder.checkout import Files


def gzipped(contents: Iterable[bytes]) -> int:
    return sum(len(gzip.compress(content, compresslevel=6)) for content in contents)


def whole_size(files: Files) -> int:
    return gzipped(files.values())


def first_screen_size(files: Files) -> int:
    """The page, its styles, the scripts that it starts with, and the larger language."""
    html = files["index.html"].decode()
    urls = ["index.html", *re.findall(r'<link[^>]*href="([^"]+\.(?:css|js))"', html)]
    languages = [files[url] for url in files if re.search(r"/locales/\w+/page\.json$", url)]
    return gzipped(files[url] for url in urls) + max(gzipped([words]) for words in languages)
