"""Build the site as plain files for any static host. This is `build.py`, for checkouts only."""

import argparse
import sys
from pathlib import Path

from morris.cli import BAD_INPUT, INTERRUPTED, serve
from morris.cli.words import explain
from morris.errors import MorrisError
from morris.tools.builder import DIST, build
from morris.tools.builder.sizes import first_screen_size


def main() -> int:
    parser = argparse.ArgumentParser(prog="build.py", description=__doc__)
    parser.add_argument("--out", type=Path, default=DIST, metavar="DIR", help="default: dist")
    parser.add_argument(
        "--base-url", default="", metavar="URL", help="where the site will be, for link previews"
    )
    parser.add_argument(
        "--storage-name",
        metavar="NAME",
        help="keep saves under this name and not the site's path, for hosts that change the path",
    )
    parser.add_argument("--serve", action="store_true", help="then serve it on 127.0.0.1")
    serve.add_arguments(parser)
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
