"""What a browser needs to run morris/: Pyodide, a trimmed standard library, and our code."""

import json

from morris.tools.builder.checkout import BUILDER, ROOT, Files, read_tree
from morris.tools.builder.downloads import Download, in_pieces
from morris.tools.builder.node import run_step
from morris.tools.builder.runtime import PYODIDE, trimmed_script, trimmed_wasm
from morris.tools.builder.stand_ins import with_stand_ins

NOT_FOR_BROWSERS = ("__main__.py", "cli/", "site/", "tools/")


def browser_sources() -> dict[str, str]:
    return {
        f"morris/{name}": content.decode()
        for name, content in read_tree(ROOT / "morris").items()
        if name.endswith(".py") and not name.startswith(NOT_FOR_BROWSERS)
    }


def data_files() -> Files:
    files = read_tree(ROOT / "morris" / "data")
    return {name: content for name, content in files.items() if not name.endswith((".py", ".md"))}


def python_downloads() -> dict[str, Download]:
    """Return the files that start Python, the largest first, to unpack while the rest arrive."""
    inputs = {
        "main.py": (BUILDER / "in_pyodide.py").read_bytes(),
        "library.zip": with_stand_ins((PYODIDE / "python_stdlib.zip").read_bytes()),
        "sources.json": json.dumps(browser_sources()).encode(),
    }
    script, compiled = trimmed_script(), run_step("run-python.js", inputs)
    return {
        "wasm": in_pieces("python/pyodide.wasm", trimmed_wasm(script), xz=True),
        "script": in_pieces("python/pyodide.js", script, xz=True),
        "library": in_pieces("python/library.bin", compiled["library.bin"], xz=True),
        "code": in_pieces("python/morris.bin", compiled["morris.bin"], xz=True),
    }
