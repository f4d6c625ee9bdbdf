"""Play one whole game in WebKitGTK, then reload it, and reopen it with the server stopped.

This is Safari's engine on Linux, not Safari. It is driven by WebDriver, on a display of its own.
"""

import json
import os
import shutil
import signal
import socket
import subprocess
import sys
from contextlib import closing, contextmanager, suppress
from http.client import HTTPConnection
from tempfile import TemporaryDirectory

from tests.tools.visit import PATIENCE_SECONDS, Browser, visit, wait_until

LOOPBACK = "127.0.0.1"
PROGRAMS = ("WebKitWebDriver", "xvfb-run", "xauth", "dbus-run-session")
ADVICE = (
    "This needs Linux and these packages (Debian's names): webkit2gtk-driver xvfb xauth dbus-x11 "
    "gstreamer1.0-plugins-good libgl1-mesa-dri"
)
ROUTES = {
    "Navigate": ("POST", "url"),
    "Refresh": ("POST", "refresh"),
    "ExecuteScript": ("POST", "execute/sync"),
    "ElementClick": ("POST", "element/{id}/click"),
    "TakeScreenshot": ("GET", "screenshot"),
}


class WebKit(Browser):
    def __init__(self, port):
        self.port = port
        session = self._request("POST", "/session", {"capabilities": {}})
        self.session = f"/session/{session['sessionId']}"
        self.name = f"WebKitGTK {session['capabilities']['browserVersion']}"

    def _request(self, method, path, parameters):
        try:
            with closing(HTTPConnection(LOOPBACK, self.port, timeout=PATIENCE_SECONDS)) as line:
                line.request(method, path, json.dumps(parameters) if method == "POST" else None)
                reply = line.getresponse()
                value = json.load(reply)["value"]
        except OSError as error:
            sys.exit(f"WebKit did not answer: {error}\n{ADVICE}")
        if reply.status != 200:
            # A browser that has lost its session may have crashed for want of a package.
            advice = ADVICE if "session" in value["error"] else ""
            sys.exit(f"{path} failed: {value['error']}: {value['message']}\n{advice}".strip())
        return value

    def command(self, name, **parameters):
        method, route = ROUTES[name]
        return self._request(method, f"{self.session}/{route.format(**parameters)}", parameters)


def free_port():
    with socket.create_server((LOOPBACK, 0)) as server:
        return server.getsockname()[1]


def is_listening(driver, port):
    if driver.poll() is not None:
        sys.exit(f"WebKitWebDriver did not start. {ADVICE}")
    with socket.socket() as probe:
        return probe.connect_ex((LOOPBACK, port)) == 0


@contextmanager
def started_webkit():
    if missing := [program for program in PROGRAMS if not shutil.which(program)]:
        sys.exit(f"Not found: {', '.join(missing)}. {ADVICE}")
    port = free_port()
    display = ["xvfb-run", "--auto-servernum", "--server-args=-screen 0 1280x1024x24"]
    command = [
        *display,
        "dbus-run-session",
        "WebKitWebDriver",
        f"--host={LOOPBACK}",
        f"--port={port}",
    ]
    with (
        TemporaryDirectory(ignore_cleanup_errors=True) as home,
        subprocess.Popen(
            command,
            env=os.environ | {"HOME": home, "TMPDIR": home, "LIBGL_ALWAYS_SOFTWARE": "1"},
            stdout=subprocess.DEVNULL,
            stderr=subprocess.STDOUT,
            process_group=0,  # So that the display, the bus and the browser can be ended together.
        ) as driver,
    ):
        try:
            wait_until(lambda: is_listening(driver, port), "WebKitWebDriver to start")
            yield WebKit(port)
        finally:
            with suppress(ProcessLookupError):
                os.killpg(driver.pid, signal.SIGTERM)


if __name__ == "__main__":
    visit("webkit", __doc__, started_webkit)
