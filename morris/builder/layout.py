"""Lays out a build. All but the few files at its top have a hash of their content in the URL."""

import json
from pathlib import Path, PurePosixPath

from morris.builder.checkout import SITE, BuildError, Files, digest, digest_all, read_tree
from morris.builder.languages import ALWAYS_OFFLINE, completed_words, language_names, language_of
from morris.builder.node import install_packages, run_step
from morris.builder.page import APP_FOLDERS, finished_page, with_base_url
from morris.builder.python import data_files, python_files

PYTHON_PARTS = {
    "script": "pyodide.js",
    "wasm": "pyodide.wasm",
    "library": "library.bin",
    "code": "morris.bin",
}
# Only the robots that draw link previews fetch this.
NOT_FOR_OFFLINE = ("preview",)


def assemble(site: Path = SITE, base_url: str = "") -> Files:
    install_packages()
    loose, first_scripts = _bundled(read_tree(site))
    languages = language_names(loose)
    loose |= completed_words(loose)
    template = loose.pop("index.html").decode().replace("\r\n", "\n")
    guard = f"<script>{loose.pop('guard.js').decode().strip()}</script>"
    template = template.replace('<script src="guard.js"></script>', guard)
    template = with_base_url(template, base_url)
    service_worker = loose.pop("sw.js")

    app = {name: loose.pop(name) for name in list(loose) if name.startswith(APP_FOLDERS)}
    app_folder = f"app-{digest_all(app)}"
    files = loose | {f"{app_folder}/{name}": content for name, content in app.items()}
    python = _add_downloads(files, "python", python_files())
    data = _add_downloads(files, "data", data_files())
    parts = {part: python[name] for part, name in PYTHON_PARTS.items()}

    unnamed = finished_page(template, app_folder, first_scripts, None)
    build = digest_all(files | {"index.html": unnamed, "sw.js": service_worker})
    offline = [
        {
            "url": url,
            "hash": digest(content),
            "fixed": url not in loose,
            "python": url.startswith(("python/", "data/")),
            "choice": choice_of(url),
        }
        for url, content in files.items()
        if url not in loose or not PurePosixPath(url).name.startswith(NOT_FOR_OFFLINE)
    ]
    listing = json.dumps(json.dumps({"id": build, "files": offline}, separators=(",", ":")))
    downloads = {
        "id": build,
        "app": app_folder,
        "languages": languages,
        "python": parts,
        "data": data,
    }
    return files | {
        "index.html": finished_page(template, app_folder, first_scripts, downloads),
        "sw.js": service_worker.replace(b'"{{build}}"', listing.encode()),
    }


def choice_of(url: str) -> str | None:
    """What names a file's language or related game in any build, unless every visitor gets it."""
    if url.startswith("data/family/"):
        return url[: url.index(".") + 1]
    language = language_of(url)
    return f"/locales/{language}/" if language and language not in ALWAYS_OFFLINE else None


def _bundled(site: Files) -> tuple[Files, list[str]]:
    """The site as it is sent, and the scripts that its first screen needs."""
    code = {name: content for name, content in site.items() if name.endswith((".js", ".css"))}
    bundle = json.loads(run_step("bundle", "bundle.js", code))
    texts: dict[str, str] = bundle["files"]
    for name in site:
        if name.endswith((".json", ".webmanifest")):
            try:
                value = json.loads(site[name])
            except ValueError as error:
                raise BuildError(f"site/{name} is not JSON: {error}") from None
            texts[name] = json.dumps(value, ensure_ascii=False, separators=(",", ":"))
    others = {name: content for name, content in site.items() if name not in code}
    return others | {name: text.encode() for name, text in texts.items()}, bundle["first"]


def _add_downloads(files: Files, folder: str, downloads: Files) -> dict[str, object]:
    """Add files that the page fetches itself, and return what it must know of each."""
    entries: dict[str, object] = {}
    for name, content in downloads.items():
        path, content_hash = PurePosixPath(folder, name), digest(content)
        url = str(path.with_suffix(f".{content_hash}{path.suffix}"))
        files[url] = content
        entries[name] = {"url": url, "size": len(content), "hash": content_hash}
    return entries
