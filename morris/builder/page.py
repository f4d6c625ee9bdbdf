"""Finishes index.html: its links, its first view, its list of downloads and its policy."""

import base64
import hashlib
import json
import posixpath
import re

from morris.api import ask
from morris.builder.checkout import BuildError, Files

APP_FOLDERS = ("js/", "styles/", "locales/")

_APP_LINK = re.compile(rf'(?<==")(?:\./)?(?={"|".join(APP_FOLDERS)})')
_MODULE = re.compile(r'<script[^>]*\bsrc="([^"]+)"')
_STATIC_IMPORT = re.compile(r'\b(?:from|import)\s*"(\.[^"]+)"')
_INLINE = re.compile(r"<(script|style)(?![^>]*\b(?:src=|application/))[^>]*>(.*?)</\1>", re.DOTALL)


def finished_page(template: str, app_folder: str, files: Files, build: object) -> bytes:
    html = re.sub(r"<!--.*?-->", "", template, flags=re.DOTALL)
    html = re.sub(r"\s*\n\s*", "\n", html)
    html = _APP_LINK.sub(f"{app_folder}/", html)
    opening = ask("game.view", game={"rules": "", "start": None, "moves": []})
    html = _insert_after(html, r'<script[^>]*id="opening-view"[^>]*>', _as_json(opening))
    # Without these, each level of imports would cost a slow line a round trip.
    preloads = (f'<link rel="modulepreload" href="{url}">' for url in first_modules(html, files))
    downloads = f'<script type="application/json" id="build">{_as_json(build)}</script>'
    html = _insert_after(html, r"(?=</head>)", "".join([*preloads, downloads]))
    policy = f'<meta http-equiv="Content-Security-Policy" content="{_policy(html)}">'
    return _insert_after(html, r"<meta charset[^>]*>", policy).encode()


def first_modules(html: str, files: Files) -> list[str]:
    """The page's scripts, and all that they import before they can run."""
    modules: list[str] = _MODULE.findall(html)
    for module in modules:
        if module not in files:
            raise BuildError(f"The page needs {module.partition('/')[2]}, which is not in site/.")
        for relative in _STATIC_IMPORT.findall(files[module].decode()):
            path = posixpath.normpath(posixpath.join(posixpath.dirname(module), relative))
            if path not in modules:
                modules.append(path)
    return modules


def _policy(html: str) -> str:
    inline = {"script": "", "style": ""}
    for element, text in _INLINE.findall(html):
        sha256 = base64.b64encode(hashlib.sha256(text.encode()).digest()).decode()
        inline[element] += f" 'sha256-{sha256}'"
    directives = [
        "default-src 'self'",
        f"script-src 'self' 'wasm-unsafe-eval'{inline['script']}",
        f"style-src 'self'{inline['style']}",
        "worker-src 'self' blob:",
        "img-src 'self' data:",
        "object-src 'none'",
        "base-uri 'none'",
        "form-action 'none'",
    ]
    return "; ".join(directives)


def _as_json(value: object) -> str:
    return json.dumps(value, separators=(",", ":")).replace("<", r"\u003c")


def _insert_after(html: str, pattern: str, text: str) -> str:
    if found := re.search(pattern, html):
        return html[: found.end()] + text + html[found.end() :]
    raise BuildError(f"site/index.html has nothing like {pattern}")
