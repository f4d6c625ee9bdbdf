"""Set up all that the tests need, then run the linters, the type checkers and every test.

python3 tests/run.py                  everything
python3 tests/run.py lint             only the linters and type checkers
python3 tests/run.py js               only the page's unit tests
python3 tests/run.py PYTEST_ARGS…     only those tests
python3 tests/run.py bench | soak | firefox | webkit [--help]
"""

import sys
from pathlib import Path

if __name__ == "__main__":
    if sys.version_info < (3, 11):  # noqa: UP036 (older Pythons get here, and are told)
        sys.exit("This needs Python 3.11 or later. Install it from https://www.python.org/")
    sys.path[0] = str(Path(__file__).resolve().parents[1])

    from tests.tools.checks import main

    sys.exit(main(sys.argv[1:], usage=__doc__))
