"""Pyodide's script and WebAssembly, without two large parts that the page can never reach.

One is the exports that serve only packages with native code, and the functions behind them. Linking
them also slows each start. The other is the tables of the East Asian codecs, whose modules are not
in our library.
"""

import json
import re

from morris.builder.checkout import NODE_MODULES
from morris.builder.wasm import Module

PYODIDE = NODE_MODULES / "pyodide"
DATA_ADDRESS = 1024
"""Where Emscripten puts the data section in memory."""

_NAME = re.compile(rb"[\w$]+")
_BINDING = re.compile(rb'var (\w+)=Module\["\1"\]=(?:wasmExports\["\w+"\]|\d+);')


def trimmed_script() -> bytes:
    """Pyodide's two scripts and its lock file as one, without the list of packages."""
    lock = json.loads((PYODIDE / "pyodide-lock.json").read_bytes()) | {"packages": {}}
    scripts = [(PYODIDE / name).read_bytes() for name in ("pyodide.asm.js", "pyodide.js")]
    scripts.append(f"globalThis.pyodideLock={json.dumps(lock)};".encode())
    script = re.sub(rb"//# sourceMappingURL=.*", b"", b"\n".join(scripts))
    used = set(_NAME.findall(_BINDING.sub(b"", script)))
    return _BINDING.sub(lambda binding: binding[0] if binding[1] in used else b"", script)


def trimmed_wasm(script: bytes, tables: dict[int, bytes]) -> bytes:
    """It exports only what `script` names, and has zeros for `tables`, which are by address."""
    module = Module((PYODIDE / "pyodide.asm.wasm").read_bytes())
    # The module imports some of its own exports, to learn their addresses.
    named = {*_NAME.findall(script), *(name for name, _ in module.imports())}
    module.keep_exports(named.__contains__)
    module.empty_unreachable_functions()
    module.blank({address - DATA_ADDRESS: table for address, table in tables.items()})
    return bytes(module)
