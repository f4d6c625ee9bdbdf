"""Write a standard library of only the modules in use, already compiled."""

import ast
import encodings
import json
import marshal
import sys
from collections.abc import Iterator
from contextlib import suppress
from importlib.util import MAGIC_NUMBER

STOCK = f"/lib/python{sys.version_info.major}{sys.version_info.minor}.zip/"
# These name a file of the library, but are built into Python.
FROZEN = ("_frozen_importlib", "importlib._bootstrap")
NEVER_CALLED = ("_test", "test", "main", "_main", "_parse_args")


def loaded() -> set[str]:
    """Return the standard library's files that have been imported so far."""
    modules = [module for name, module in list(sys.modules.items()) if not name.startswith(FROZEN)]
    origins = (getattr(module, "__file__", None) or "" for module in modules)
    return {origin.removeprefix(STOCK) for origin in origins if origin.startswith(STOCK)}


def source(path: str) -> bytes:
    content: bytes = encodings.__loader__.get_data(STOCK + path)
    return content


def late_imports(path: str) -> Iterator[str]:
    """Yield the modules that are imported inside a module's functions, which a trace may miss."""
    for function in ast.walk(ast.parse(source(path))):
        if isinstance(function, ast.FunctionDef) and not function.name.startswith(NEVER_CALLED):
            for node in ast.walk(function):
                if isinstance(node, ast.Import):
                    yield from (alias.name for alias in node.names)
                elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
                    yield node.module


def load(modules: list[str], codecs: list[str]) -> None:
    for name in modules:
        with suppress(ImportError):  # `from a import b` is listed as `a.b`, module or not.
            __import__(name)
    packages = {name.partition(".")[0] for name in modules}
    for path in sorted(loaded()):
        if path.removesuffix(".py").partition("/")[0] in packages:
            for name in late_imports(path):
                with suppress(ImportError):
                    __import__(name)
    for codec in codecs:
        encodings.search_function(codec)


def main() -> None:
    with open("/inputs/needs.json", "rb") as needs:
        load(**json.load(needs))
    paths = sorted(loaded())

    import zipfile  # Only now, or it would count as in use.

    with zipfile.ZipFile("/output", "w") as library:
        for path in paths:
            code = compile(source(path), path, "exec", dont_inherit=True, optimize=2)
            compiled = MAGIC_NUMBER + bytes(12) + marshal.dumps(code)
            library.writestr(zipfile.ZipInfo(path + "c"), compiled)


if __name__ == "__main__":
    main()
