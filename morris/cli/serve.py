"""Serve the page on 127.0.0.1, print its address, and open it in a browser if there is one."""

import errno
import os
import sys
import threading
import webbrowser
from pathlib import Path

from morris.cli.options import Arguments, number, switch
from morris.cli.server import SiteServer
from morris.tools import ToolError

# Browsers keep a saved game by port, so the same ones are tried, in the same order, every time.
USUAL_PORTS = range(8924, 8934)
ANY_FREE_PORT = 0
INSTALLED_SITE = Path(__file__).parents[1] / "site"

OPTIONS = [
    number(
        "--port", f"default: {USUAL_PORTS[0]}, or the next free; 0 for any", least=0, most=65535
    ),
    switch("--no-browser", "only print the address"),
]


def run(arguments: Arguments) -> None:
    site = INSTALLED_SITE
    if not site.is_dir():
        from morris.tools.builder import DIST, build  # A wheel has the site instead of the builder.

        site = DIST
        build(site)
    serve(site, arguments)


def serve(site: Path, arguments: Arguments) -> None:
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
    raise ToolError(f"port {port} is in use: choose another with --port, or leave --port out")


def _has_screen() -> bool:
    """Tell whether there is a display. Without one, Python would start a text browser."""
    return sys.platform != "linux" or bool({"DISPLAY", "WAYLAND_DISPLAY"} & os.environ.keys())
