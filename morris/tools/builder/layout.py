"""Lays out a build. All but the few files at its top have a hash of their content in the URL."""

import json
import re
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from morris.api import ask
from morris.learn.progress import no_progress
from morris.tools import ToolError
from morris.tools.builder import replies
from morris.tools.builder.checkout import SITE, Files, digest, digest_all, read_tree
from morris.tools.builder.downloads import PIECE_SIZE, in_pieces
from morris.tools.builder.languages import (
    ALWAYS_OFFLINE,
    completed_words,
    language_names,
    language_of,
)
from morris.tools.builder.node import install_packages, run_step
from morris.tools.builder.page import APP_FOLDERS, finished_page, with_base_url
from morris.tools.builder.python import data_files, python_downloads

WORKERS = ("unpacker", "worker")
SOURCES = (".js", ".ts", ".css")
FAMILY_DATA = "data/family/"
# The preview is for the robots that draw links, and the replies are for while Python downloads.
NOT_FOR_OFFLINE = re.compile(f"^icons/preview|/{replies.FOLDER}")


def assemble(site: Path = SITE, base_url: str = "", storage_name: str | None = None) -> Files:
    storage = {} if storage_name is None else {"storage": _checked(storage_name)}
    install_packages()
    with ThreadPoolExecutor() as background:
        runtime = background.submit(python_downloads)
        prepared = background.submit(replies.reply_files)
        loose = _bundled(read_tree(site))
    first_script = loose.pop("first").decode()
    languages = language_names(loose)
    loose |= completed_words(loose)
    template = loose.pop("index.html").decode().replace("\r\n", "\n")
    guard = f"<script>{loose.pop('guard.js').decode().strip()}</script>"
    template = template.replace('<script src="guard.js"></script>', guard)
    template = with_base_url(template, base_url)
    service_worker = loose.pop("sw.js")

    python = {name: in_pieces(f"python/{name}.js", loose.pop(f"{name}.js")) for name in WORKERS}
    python |= runtime.result()
    # Smallest first, so that no lesson waits behind the engine's nets.
    by_size = sorted(data_files().items(), key=lambda item: len(item[1]))
    data = {name: in_pieces(f"data/{name}", content) for name, content in by_size}
    downloads = [*python.values(), *data.values()]

    app = {name: loose.pop(name) for name in list(loose) if name.startswith(APP_FOLDERS)}
    app |= prepared.result()
    app_folder = f"app-{digest_all(app)}"
    files = loose | {f"{app_folder}/{name}": content for name, content in app.items()}
    files |= {url: piece for download in downloads for url, piece in download.pieces.items()}
    wholes = {url: download.url for download in downloads for url in download.pieces}

    unnamed = finished_page(template, app_folder, first_script, storage)
    build = digest_all(files | {"index.html": unnamed, "sw.js": service_worker})
    offline = [
        {
            "url": url,
            "hash": digest(content),
            "fixed": url not in loose,
            "whole": wholes.get(url),
            "choice": choice_of(url),
        }
        for url, content in files.items()
        if not NOT_FOR_OFFLINE.search(url)
    ]
    listing = json.dumps({"id": build, "files": offline} | storage, separators=(",", ":"))
    contents = storage | {
        "id": build,
        "app": app_folder,
        "languages": languages,
        "piece": PIECE_SIZE,
        "seeds": len(replies.SEEDS),
        "overview": ask("learn.overview", progress=no_progress()),
        "python": {part: download.listing for part, download in python.items()},
        "data": {name: download.listing for name, download in data.items()},
    }
    return files | {
        "index.html": finished_page(template, app_folder, first_script, contents),
        "sw.js": service_worker.replace(b'"{{build}}"', json.dumps(listing).encode()),
    }


def choice_of(url: str) -> str | None:
    """Return the part of a URL that names its optional language or related game, or None."""
    if url.startswith(FAMILY_DATA):
        return url[: url.index(".") + 1]
    language = language_of(url)
    return f"/locales/{language}/" if language and language not in ALWAYS_OFFLINE else None


def _checked(storage_name: str) -> str:
    """Refuse a colon, which ends the name in a key, and a path that no browser would report."""
    if re.fullmatch(r"[\w.-]+|/([\w.~%!$&'()*+,;=@-]+/)*", storage_name, re.ASCII):
        return storage_name
    raise ToolError(
        f"{storage_name!r} is not a storage name, like ana-morris, or a path, like /games/morris/"
    )


def _bundled(site: Files) -> Files:
    """Bundle and minify the site. The file `first` names the script that its first screen needs."""
    code = {name: content for name, content in site.items() if name.endswith(SOURCES)}
    others = {name: content for name, content in site.items() if name not in code}
    for name in (name for name in others if name.endswith((".json", ".webmanifest"))):
        try:
            value = json.loads(site[name])
        except ValueError as error:
            raise ToolError(f"site/{name} is not JSON: {error}") from None
        others[name] = json.dumps(value, ensure_ascii=False, separators=(",", ":")).encode()
    return others | run_step("bundle.js", code)
