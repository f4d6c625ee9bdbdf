"""Compile morris/ and the standard modules that it uses. The build runs this inside Pyodide."""

import ast
import encodings
import json
import marshal
import re
import sys
from collections.abc import Iterable, Iterator
from contextlib import suppress
from importlib.util import MAGIC_NUMBER

STOCK = f"/lib/python{sys.version_info.major}{sys.version_info.minor}.zip/"
# These name a file of the library, but are built into Python.
FROZEN = ("_frozen_importlib", "importlib._bootstrap")
NEVER_CALLED = ("_test", "test", "main", "_main", "_parse_args")


def loaded() -> list[str]:
    """Return the standard library's files that have been imported so far."""
    modules = [module for name, module in list(sys.modules.items()) if not name.startswith(FROZEN)]
    origins = {getattr(module, "__file__", None) or "" for module in modules}
    return sorted(origin.removeprefix(STOCK) for origin in origins if origin.startswith(STOCK))


def stock_source(path: str) -> str:
    return str(encodings.__loader__.get_data(STOCK + path), "utf-8")


def imports_in(nodes: Iterable[ast.AST]) -> Iterator[str]:
    """Yield what these statements import. `from a import b` gives `a.b` too, module or not."""
    for node in nodes:
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
            yield from (node.module, *(f"{node.module}.{alias.name}" for alias in node.names))


def load(modules: Iterable[str]) -> None:
    for name in modules:
        with suppress(ImportError):
            __import__(name)


def load_needs(sources: Iterable[str]) -> None:
    """Import the standard modules that these sources name, and those that they import on demand."""
    nodes = [node for source in sources for node in ast.walk(ast.parse(source))]
    load(modules := set(imports_in(nodes)))
    packages = {name.partition(".")[0] for name in modules}
    for path in loaded():
        if path.removesuffix(".py").partition("/")[0] in packages:
            for node in ast.walk(ast.parse(stock_source(path))):
                if isinstance(node, ast.FunctionDef) and not node.name.startswith(NEVER_CALLED):
                    load(imports_in(ast.walk(node)))
    # A codec is imported by its name, which any string may be.
    for text in {str(node.value) for node in nodes if isinstance(node, ast.Constant)}:
        if re.fullmatch(r"[a-zA-Z][\w-]{4,15}", text):
            encodings.search_function(text)


def compiled(path: str, source: str) -> bytes:
    code = compile(source, path, "exec", dont_inherit=True, optimize=2)
    return MAGIC_NUMBER + bytes(12) + marshal.dumps(code)


def main() -> None:
    with open("/inputs/sources.json", "rb") as file:
        sources: dict[str, str] = json.load(file)
    with open("/output/morris.bin", "wb") as file:
        marshal.dump({path + "c": compiled(path, text) for path, text in sources.items()}, file)
    del sys.modules["ast"]  # This script's own use of it doesn't count.
    load_needs(sources.values())
    paths = loaded()

    import zipfile  # Only now, or it would count as in use.

    with zipfile.ZipFile("/output/library.bin", "w") as library:
        for path in paths:
            library.writestr(zipfile.ZipInfo(path + "c"), compiled(path, stock_source(path)))


if __name__ == "__main__":
    main()
