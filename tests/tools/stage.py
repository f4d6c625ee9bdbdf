"""A fresh build on a test host, for the commands that run outside pytest."""

from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from morris.tools.builder import build
from tests.browser.host import PATH, Host

WASM_BYTES = "pyodide._module.HEAP8.length"


@contextmanager
def hosted_build():
    with TemporaryDirectory() as folder:
        build(Path(folder))
        host = Host(Path(folder))
        try:
            yield host, host.sites[PATH]
        finally:
            host.stop()
