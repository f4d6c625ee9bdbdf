"""Small modules that take the place of those that Pyodide imports as it starts and we never use.

An event loop and a package loader bring in half of the library that a start would need. These
hold just the names that Pyodide asks for; another version of it may ask for others, and then
the build fails.
"""

import io
import warnings
import zipfile

STAND_INS = {
    "asyncio/__init__.py": "",
    "importlib/abc.py": "class Loader: ...\nclass MetaPathFinder: ...",
    "pyodide/__init__.py": "",
    "pyodide/_package_loader.py": (
        "class Folder:\n    def __str__(self): return '/lib'\n"
        "SITE_PACKAGES = DSO_DIR = Folder()\n"
        "def init_loaded_packages(): ..."
    ),
}


def with_stand_ins(library: bytes) -> bytes:
    """Of two entries with one name Python imports the later, so appending them is enough."""
    patched = io.BytesIO(library)
    with zipfile.ZipFile(patched, "a") as archive, warnings.catch_warnings(action="ignore"):
        for path, source in STAND_INS.items():
            archive.writestr(zipfile.ZipInfo(path), source)
    return patched.getvalue()
