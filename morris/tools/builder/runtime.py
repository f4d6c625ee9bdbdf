"""Pyodide's script and WebAssembly, without large parts that the page never reaches.

They are some tables of characters, and the exports that serve only packages with native code.
Linking those slows each start.
"""

import json
import re

from morris.tools import ToolError
from morris.tools.builder.checkout import digest
from morris.tools.builder.node import NODE_MODULES
from morris.tools.builder.wasm import with_exports

PYODIDE = NODE_MODULES / "pyodide"
WASM_DIGEST = "54309a5a2cfd757b"
DATA_START = 5_174_466
# By offset in the data of that one file. Each lies between addresses that only its own functions
# or its module's maps refer to. Zeros in their place cost nothing to send.
UNUSED_TABLES = {
    "_codecs_cn": range(604_384, 706_468),
    "_codecs_hk": range(709_328, 833_074),
    "_codecs_jp": range(834_032, 1_012_442),
    "_codecs_kr": range(1_012_480, 1_114_544),
    "_codecs_tw": range(1_115_152, 1_193_630),
    "unicodedata, the names of characters": range(1_374_368, 1_633_424),
    "unicodedata, the characters of names": range(1_640_864, 1_783_920),
    "musl's iconv": range(2_463_824, 2_589_424),
}

_NAME = re.compile(rb"[\w$]+")
_BINDING = re.compile(rb'var (\w+)=Module\["\1"\]=(?:wasmExports\["\w+"\]|\d+);')


def trimmed_script() -> bytes:
    """Join Pyodide's two scripts and its lock file, without packages and unused bindings."""
    lock = json.loads((PYODIDE / "pyodide-lock.json").read_bytes()) | {"packages": {}}
    scripts = [(PYODIDE / name).read_bytes() for name in ("pyodide.asm.js", "pyodide.js")]
    scripts.append(f"globalThis.pyodideLock={json.dumps(lock)};".encode())
    script = re.sub(rb"//# sourceMappingURL=.*", b"", b"\n".join(scripts))
    used = set(_NAME.findall(_BINDING.sub(b"", script)))
    return _BINDING.sub(lambda binding: binding[0] if binding[1] in used else b"", script)


def trimmed_wasm(script: bytes) -> bytes:
    """Return Pyodide's WebAssembly without unused tables, and only the exports `script` names."""
    wasm = bytearray((PYODIDE / "pyodide.asm.wasm").read_bytes())
    if digest(bytes(wasm)) != WASM_DIGEST:
        raise ToolError("UNUSED_TABLES in morris/tools/builder/runtime.py is for another Pyodide.")
    for table in UNUSED_TABLES.values():
        wasm[DATA_START + table.start : DATA_START + table.stop] = bytes(len(table))
    return with_exports(bytes(wasm), set(_NAME.findall(script)))
