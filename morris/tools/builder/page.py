"""Finishes index.html: its links, what Python has told it, its list of downloads and its policy."""

import base64
import hashlib
import json
import re
from html import escape
from urllib.parse import urlsplit

from morris.api import ask
from morris.tools import ToolError

APP_FOLDERS = ("js/", "styles/", "locales/")

_APP_LINK = re.compile(rf'(?<==")(?:\./)?(?={"|".join(APP_FOLDERS)})')
_INLINE = re.compile(r"<(script|style)(?![^>]*\b(?:src=|application/))[^>]*>(.*?)</\1>", re.DOTALL)


def finished_page(template: str, app_folder: str, script: str, build: object) -> bytes:
    html = re.sub(r"<!--.*?-->", "", template, flags=re.DOTALL)
    html = re.sub(r"\s*\n\s*", "\n", html)
    html = _APP_LINK.sub(f"{app_folder}/", html.replace("js/main.js", script))
    html = _insert_after(html, r'<script[^>]*id="setup"[^>]*>', _as_json(ask("match.setup")))
    downloads = f'<script type="application/json" id="build">{_as_json(build)}</script>'
    html = _insert_after(html, r"(?=</head>)", downloads)
    policy = f'<meta http-equiv="Content-Security-Policy" content="{_policy(html)}">'
    return _insert_after(html, r"<meta charset[^>]*>", policy).encode()


def with_base_url(html: str, base_url: str) -> str:
    """Make the page's preview addresses absolute, as the robots that draw link previews need."""
    if not base_url:
        return html
    parts = urlsplit(base_url)
    if parts.scheme not in ("http", "https") or not parts.netloc or parts.query or parts.fragment:
        raise ToolError(f"{base_url!r} is not a site's address, like https://example.org/morris/")
    folder = escape(base_url.removesuffix("index.html").rstrip("/") + "/")
    image = '<meta property="og:image" content="'
    return html.replace(image, f'<meta property="og:url" content="{folder}">{image}{folder}')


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
    raise ToolError(f"site/index.html has nothing like {pattern}")
