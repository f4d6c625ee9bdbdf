"""Compile morris/ into one deflated mapping of path to bytecode, which the worker unpacks."""

import json
import marshal
import zlib
from importlib.util import MAGIC_NUMBER


def compiled(path: str, source: str) -> bytes:
    code = compile(source, path, "exec", dont_inherit=True, optimize=2)
    return MAGIC_NUMBER + bytes(12) + marshal.dumps(code)


def main() -> None:
    with open("/inputs/sources.json", "rb") as file:
        sources: dict[str, str] = json.load(file)
    pack = {path + "c": compiled(path, source) for path, source in sources.items()}
    with open("/output", "wb") as output:
        output.write(zlib.compress(marshal.dumps(pack), 9))


if __name__ == "__main__":
    main()
