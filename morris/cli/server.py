"""A web server for one built site, on this machine only."""

import os
import re
import sys
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler
from pathlib import Path
from socketserver import ThreadingTCPServer
from typing import Any
from urllib.parse import unquote

# Our own, since the system's table may be wrong: Windows often calls scripts plain text.
TYPES = {
    ".css": "text/css; charset=utf-8",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".mjs": "text/javascript; charset=utf-8",
    ".png": "image/png",
    ".jpg": "image/jpeg",
    ".svg": "image/svg+xml",
    ".txt": "text/plain; charset=utf-8",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
}
_HASHED = re.compile(r"[.-][0-9a-f]{16}[./]")


def find(site: Path, url_path: str) -> Path | None:
    """Return the site's file at this path, but never a folder, a hidden file or one outside it."""
    parts = unquote(url_path).split("/")
    if any(part.startswith(".") for part in parts):
        return None
    try:
        file = site.joinpath(*parts[:-1], parts[-1] or "index.html").resolve()
        return file if file.is_relative_to(site.resolve()) and file.is_file() else None
    except (OSError, ValueError):
        return None


def headers_for(file: Path, url_path: str) -> dict[str, str]:
    return {
        "Content-Type": TYPES.get(file.suffix, "application/octet-stream"),
        "Content-Length": str(file.stat().st_size),
        "Cache-Control": "max-age=31536000, immutable" if _HASHED.search(url_path) else "no-cache",
        "X-Content-Type-Options": "nosniff",
    }


class SiteHandler(BaseHTTPRequestHandler):
    server: "SiteServer"

    def do_GET(self) -> None:
        path = self.path.partition("?")[0]
        if file := find(self.server.site, path):
            self.reply(HTTPStatus.OK, headers_for(file, path), file.read_bytes())
        else:
            self.send_error(HTTPStatus.NOT_FOUND)

    def do_HEAD(self) -> None:
        self.do_GET()

    def reply(self, status: int, headers: dict[str, str], body: bytes) -> None:
        self.send_response(status)
        for name, value in headers.items():
            self.send_header(name, value)
        self.end_headers()
        if self.command != "HEAD":
            self.wfile.write(body)

    def log_message(self, format: str, *args: object) -> None:
        """Log nothing, since a line for each file would be noise."""


class SiteServer(ThreadingTCPServer):
    daemon_threads = True
    request_queue_size = 128
    # On Windows this option would take a port that is in use.
    allow_reuse_address = os.name != "nt"

    def __init__(self, site: Path, port: int, handler: type[SiteHandler] = SiteHandler) -> None:
        super().__init__(("127.0.0.1", port), handler)
        self.site = site
        self.port = self.server_address[1]

    def handle_error(self, request: Any, client_address: object) -> None:
        """Report an error, unless it is only a browser that hung up."""
        if not isinstance(sys.exception(), ConnectionError):
            super().handle_error(request, client_address)
