"""Compile morris/ into one mapping of path to bytecode, which the worker imports from."""

import json
import marshal
from importlib.util import MAGIC_NUMBER


def compiled(path: str, source: str) -> bytes:
    code = compile(source, path, "exec", dont_inherit=True, optimize=2)
    return MAGIC_NUMBER + bytes(12) + marshal.dumps(code)


def main() -> None:
    with open("/inputs/sources.json", "rb") as file:
        sources: dict[str, str] = json.load(file)
    pack = {path + "c": compiled(path, source) for path, source in sources.items()}
    with open("/output", "wb") as output:
        output.write(marshal.dumps(pack))


if __name__ == "__main__":
    main()
