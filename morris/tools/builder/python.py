"""What a browser needs to run morris/: Pyodide, a trimmed standard library, and our code."""

import ast
import codecs
import json
import re
import sys
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

from morris.tools.builder.checkout import BUILDER, ROOT, Files, read_tree
from morris.tools.builder.downloads import Download, in_pieces
from morris.tools.builder.node import run_step
from morris.tools.builder.runtime import PYODIDE, trimmed_script, trimmed_wasm
from morris.tools.builder.stand_ins import with_stand_ins

NOT_FOR_BROWSERS = ("__main__.py", "cli/", "site/", "tools/")
WORKER_IMPORTS = {"marshal", "os"}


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
    script, sources = trimmed_script(), browser_sources()
    with ThreadPoolExecutor() as background:
        wasm = background.submit(_wasm_download, script)
        library = trimmed_library(sources)
        inputs = {"library.zip": library, "sources.json": json.dumps(sources).encode()}
        others = {
            "script": in_pieces("python/pyodide.js", script, xz=True),
            "library": in_pieces("python/library.bin", library, xz=True),
            "code": in_pieces("python/morris.bin", _run_in_pyodide("pack", inputs), xz=True),
        }
    return {"wasm": wasm.result(), **others}


def _wasm_download(script: bytes) -> Download:
    return in_pieces("python/pyodide.wasm", trimmed_wasm(script), xz=True)


def trimmed_library(sources: dict[str, str]) -> bytes:
    nodes = [node for path, text in sources.items() for node in ast.walk(ast.parse(text, path))]
    needs = {
        "modules": sorted({*_standard_imports(nodes), *WORKER_IMPORTS}),
        "codecs": sorted(set(_codecs_named(nodes))),
    }
    whole = with_stand_ins((PYODIDE / "python_stdlib.zip").read_bytes())
    inputs = {"library.zip": whole, "needs.json": json.dumps(needs).encode()}
    return _run_in_pyodide("library", inputs)


def _standard_imports(nodes: list[ast.AST]) -> Iterator[str]:
    names = []
    for node in nodes:
        if isinstance(node, ast.Import):
            names += [alias.name for alias in node.names]
        elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
            names += [node.module, *(f"{node.module}.{alias.name}" for alias in node.names)]
    return (name for name in names if name.partition(".")[0] in sys.stdlib_module_names)


def _codecs_named(nodes: list[ast.AST]) -> Iterator[str]:
    """Yield each codec that a string constant names, since codecs are imported by name."""
    for node in nodes:
        if isinstance(node, ast.Constant) and re.fullmatch(r"[a-zA-Z][\w-]{4,15}", str(node.value)):
            with suppress(LookupError):
                yield codecs.lookup(str(node.value)).name


def _run_in_pyodide(step: str, inputs: Files) -> bytes:
    script = (BUILDER / "in_pyodide" / f"{step}.py").read_bytes()
    return run_step(step, "run-python.js", {"main.py": script, **inputs})
