"""Serve the page on 127.0.0.1, print its address, and open it in a browser if there is one."""

import argparse
import errno
import os
import sys
import threading
import webbrowser
from pathlib import Path

from morris.cli.options import whole_number
from morris.cli.server import SiteServer
from morris.errors import MorrisError, ToolErrorCode

# Browsers keep a saved game by port, so the same ones are tried, in the same order, every time.
USUAL_PORTS = range(8924, 8934)
ANY_FREE_PORT = 0
INSTALLED_SITE = Path(__file__).parents[1] / "site"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--port",
        type=whole_number(0, 65535),
        metavar="N",
        help=f"default: {USUAL_PORTS[0]}, or the next that is free; 0 for any",
    )
    parser.add_argument("--no-browser", action="store_true", help="only print the address")


def run(arguments: argparse.Namespace) -> None:
    serve(INSTALLED_SITE if INSTALLED_SITE.is_dir() else _built_from_checkout(), arguments)


def serve(site: Path, arguments: argparse.Namespace) -> None:
    with _listen(site, arguments.port) as server:
        address = f"http://127.0.0.1:{server.port}/"
        print(address, flush=True)
        if arguments.port is None and server.port != USUAL_PORTS[0]:
            print(
                f"Port {USUAL_PORTS[0]} is in use. Games saved there won't show at this address.",
                file=sys.stderr,
            )
        if not arguments.no_browser and _has_screen():
            threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
        server.serve_forever()


def _listen(site: Path, port: int | None) -> SiteServer:
    for candidate in [*USUAL_PORTS, ANY_FREE_PORT] if port is None else [port]:
        try:
            return SiteServer(site, candidate)
        except OSError as error:
            if error.errno != errno.EADDRINUSE:
                raise
    raise MorrisError(ToolErrorCode.BUSY_PORT, port=candidate)


def _has_screen() -> bool:
    """Tell whether there is a display. Without one, Python would start a text browser."""
    return sys.platform != "linux" or bool({"DISPLAY", "WAYLAND_DISPLAY"} & os.environ.keys())


def _built_from_checkout() -> Path:
    from morris.tools.builder import DIST, build  # A wheel has the site instead of the builder.

    build(DIST)
    return DIST
