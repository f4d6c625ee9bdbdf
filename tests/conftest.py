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


def pytest_configure(config):
    config.addinivalue_line("markers", "as_built: the browser gets Python in pieces, and as xz")


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """The folder of a build of this checkout."""
    out = tmp_path_factory.mktemp("site")
    build(out)
    return out
