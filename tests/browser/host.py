"""A static host for tests: it serves builds under sub-paths, logs requests, and fails on demand."""

import gzip
import threading
from functools import cache
from pathlib import Path

from morris.cli.server import SiteHandler, SiteServer, find, headers_for

PATH = "/games/morris/"
ERROR_PAGE = b"<!doctype html><title>Oops</title><p>This site is over its quota.</p>"


class Host:
    def __init__(self, site):
        self.sites = {PATH: site}
        self.requests = []
        self.headers = {}
        self.faults = {}
        self.line = None
        self.compresses = False
        # It "serves" a folder without its closing slash, or also "strips" the slash.
        self.without_slash = None
        # An object store has only files, and so no page at a folder's own address.
        self.serves_folders = True
        self.released = threading.Event()
        self.port = 0
        self.server = None
        self.start()

    @property
    def origin(self):
        return f"http://127.0.0.1:{self.port}"

    @property
    def url(self):
        return self.origin + PATH

    def start(self):
        self.server = SiteServer(Path(), self.port, FaultyHandler)
        self.server.host = self
        self.port = self.server.port
        threading.Thread(target=self.server.serve_forever, args=[0.02], daemon=True).start()

    def stop(self):
        self.released.set()
        self.server.shutdown()
        self.server.server_close()

    def fault(self, part, kind, times=None):
        """Spoil URLs that hold `part`, every time or only so many times.

        `kind` is "missing", "cut-off", "error-page", "wrong-type", "wrong-bytes", "held" (half
        is sent, and the rest after `mend`), or the bytes to send instead.
        """
        self.faults[part] = (kind, times)

    def mend(self):
        self.faults.clear()
        self.released.set()
        self.released = threading.Event()

    def fault_for(self, url):
        for part, (kind, times) in list(self.faults.items()):
            if part in url and times != 0:
                self.faults[part] = (kind, times and times - 1)
                return kind
        return None


class FaultyHandler(SiteHandler):
    def do_GET(self):  # noqa: N802 (the name is http.server's)
        host, path = self.server.host, self.path.partition("?")[0]
        released = host.released
        host.requests.append(self.path)
        if path + "/" in host.sites and host.without_slash:
            path += "/"
        elif path in host.sites and host.without_slash == "strips":
            return self.reply(307, {"Location": path[:-1], "Content-Length": "0"}, b"")
        folder = max((folder for folder in host.sites if path.startswith(folder)), default=None)
        file = folder and find(host.sites[folder], path.removeprefix(folder))
        fault = host.fault_for(self.path)
        if not file or fault == "missing" or (path.endswith("/") and not host.serves_folders):
            return self.send_error(404)

        headers, body = headers_for(file, path) | host.headers, file.read_bytes()
        half = len(body) // 2
        match fault:
            case "cut-off":
                return self.reply(200, headers, body[:half])
            case "held":
                self.reply(200, headers, body[:half])
                released.wait()
                return self.wfile.write(body[half:])
            case "error-page":
                headers["Content-Type"], body = "text/html", ERROR_PAGE
            case "wrong-type":
                headers["Content-Type"] = "text/plain"
            case "wrong-bytes":
                body = body[:half] + bytes(len(body) - half)
            case bytes():
                body = fault
        if host.compresses and len(gzipped(body)) < len(body):
            headers["Content-Encoding"], body = "gzip", gzipped(body)
        return self.reply(200, headers | {"Content-Length": str(len(body))}, body)

    def reply(self, status, headers, body):
        host = self.server.host
        if not host.line:
            return super().reply(status, headers, body)
        head = "".join(f"{name}: {value}\r\n" for name, value in headers.items())
        response = f"HTTP/1.0 {status} -\r\n{head}\r\n".encode() + body
        return host.line.carry(response, self.wfile.write)


@cache
def gzipped(body):
    return gzip.compress(body, compresslevel=6)
