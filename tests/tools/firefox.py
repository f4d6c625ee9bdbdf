"""Play one whole game in Firefox, then reload it, and reopen it with the server stopped.

Playwright drives only its own build of Firefox, so this speaks Marionette to the system's.
"""

import json
import os
import shutil
import socket
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.tools.visit import Browser, visit, wait_until

# Port 0 has Firefox choose one and write it into the profile.
PREFERENCES = 'user_pref("marionette.port", 0);'


class Firefox(Browser):
    """Each message is its length, a colon, and JSON."""

    def __init__(self, port):
        self.line = socket.create_connection(("127.0.0.1", port)).makefile("rwb")
        self._receive()
        self.name = f"Firefox {self.command('NewSession')['capabilities']['browserVersion']}"

    def _receive(self):
        length = b""
        while (character := self.line.read(1)).isdigit():
            length += character
        return json.loads(self.line.read(int(length)))

    def command(self, name, **parameters):
        message = json.dumps([0, 1, f"WebDriver:{name}", parameters]).encode()
        self.line.write(b"%d:%s" % (len(message), message))
        self.line.flush()
        _, _, error, result = self._receive()
        if error:
            sys.exit(f"{name} failed: {error['message']}")
        return result.get("value", result)


@contextmanager
def started_firefox():
    found = [os.environ.get("MORRIS_FIREFOX"), shutil.which("firefox-esr"), shutil.which("firefox")]
    if not (program := next(filter(None, found), None)):
        sys.exit("Install Firefox (Debian: firefox-esr), or set MORRIS_FIREFOX to its path.")
    with TemporaryDirectory(ignore_cleanup_errors=True) as profile:
        Path(profile, "user.js").write_text(PREFERENCES)
        port = Path(profile, "MarionetteActivePort")
        command = [program, "--headless", "--marionette", "--no-remote", "--profile", profile]
        with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.STDOUT) as run:
            try:
                wait_until(lambda: port.exists() and port.read_text(), "Firefox to start")
                yield Firefox(int(port.read_text()))
            finally:
                run.terminate()


if __name__ == "__main__":
    visit("firefox", __doc__, started_firefox)
