"""Build the site as plain files for any static host. This is `build.py`, for checkouts only."""

import argparse
import sys
from pathlib import Path

from morris.cli import BAD_INPUT, INTERRUPTED, serve
from morris.cli.options import add_options, option, switch
from morris.cli.words import explain
from morris.errors import MorrisError
from morris.tools.builder import DIST, build
from morris.tools.builder.sizes import first_screen_size

OPTIONS = [
    option("--out", "default: dist", "DIR", type=Path, default=DIST),
    option("--base-url", "where the site will be, for link previews", "URL", default=""),
    option("--storage-name", "keep saves under this name, for hosts that change the path", "NAME"),
    switch("--serve", "then serve it on 127.0.0.1"),
    *serve.OPTIONS,
]


def main() -> int:
    parser = argparse.ArgumentParser(prog="build.py", description=__doc__)
    add_options(parser, OPTIONS)
    arguments = parser.parse_args()
    try:
        size = first_screen_size(build(arguments.out, arguments.base_url, arguments.storage_name))
        print(f"Built {arguments.out}; its first screen is {size / 1000:.1f} KB gzipped.")
        if arguments.serve:
            serve.serve(arguments.out, arguments)
    except (MorrisError, OSError) as error:
        cause = explain(error) if isinstance(error, MorrisError) else error
        print(f"build.py: {cause}", file=sys.stderr)
        return BAD_INPUT
    except KeyboardInterrupt:
        return INTERRUPTED
    return 0
