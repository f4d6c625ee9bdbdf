import gc
import os
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

from morris.tools.builder import build

# The same examples on every run, and no verdict that depends on how busy the machine is.
settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")

TESTS = Path(__file__).parent
# The tests spend longer compiling kernels than running them. Numba's cache doesn't record the level
# of optimisation, so these kernels are kept apart from those of a real run.
os.environ |= {"NUMBA_OPT": "1", "NUMBA_CACHE_DIR": str(TESTS / "__pycache__" / "numba")}
# Compiling and searching make millions of objects, and each full collection walks all of pytest's.
gc.set_threshold(100_000)


def pytest_configure(config):
    config.addinivalue_line("markers", "as_built: the browser gets Python in pieces, and as xz")


def pytest_collection_modifyitems(items):
    """Put the tools' tests first, so that one worker has them all and compiles each kernel once.

    An idle worker takes its tests from the end of another's queue.
    """
    items.sort(key=lambda item: not item.path.is_relative_to(TESTS / "tools"))


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """The folder of a build of this checkout."""
    out = tmp_path_factory.mktemp("site")
    build(out)
    return out
