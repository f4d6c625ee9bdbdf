"""Build the site into dist/, and with --serve, serve it. Needs Python 3.11+ and Node 20+."""

import sys

if __name__ == "__main__":
    if sys.version_info < (3, 11):  # noqa: UP036 (older Pythons get here, and are told)
        sys.exit("This needs Python 3.11 or later. Install it from https://www.python.org/")

    from morris.cli.build import main

    sys.exit(main())
