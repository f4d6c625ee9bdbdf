"""Run the command line, as `python -m morris`."""

import sys

from morris.cli import main

if __name__ == "__main__":
    sys.exit(main())
