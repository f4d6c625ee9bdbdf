"""Finds and starts the browser that the tests and the measuring commands drive."""

import os
import shutil
from pathlib import Path

# The headless shell comes first: with no window to build for each profile, its tests run faster.
NAMES = ["chromium-headless-shell", "chromium", "chromium-browser"]
NAMES += ["google-chrome", "google-chrome-stable", "microsoft-edge"]
PLACES = [
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    r"C:\Program Files\Google\Chrome\Application\chrome.exe",
    r"C:\Program Files (x86)\Microsoft\Edge\Application\msedge.exe",
]
# A name for this machine that browsers treat as any other host on plain HTTP.
LAN_HOST = "lan.test"


def find_chromium():
    """`MORRIS_BROWSER`, or a system browser. None leaves the choice to Playwright."""
    found = [os.environ.get("MORRIS_BROWSER"), *map(shutil.which, NAMES)]
    found += [place for place in PLACES if Path(place).exists()]
    return next(filter(None, found), None)


def launch(playwright, *flags):
    return playwright.chromium.launch(**launch_options(*flags))


def launch_options(*flags):
    return {
        "executable_path": find_chromium(),
        "args": [
            "--disable-audio-output",
            "--disable-gpu",
            "--disable-quic",
            "--no-proxy-server",
            f"--host-resolver-rules=MAP {LAN_HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
            *flags,
        ],
    }
