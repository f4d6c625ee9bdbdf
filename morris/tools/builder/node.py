"""The build's steps that run under Node, and the cache of its slow steps."""

import json
import marshal
import os
import re
import shutil
import subprocess
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TypeVar, cast

from morris.tools import ToolError
from morris.tools.builder.checkout import BUILDER, ROOT, Files, digest_all, read_tree, write_tree

T = TypeVar("T", bytes, Files)

OLDEST_NODE = 20
NODE_MODULES = ROOT / "node_modules"
CACHE = NODE_MODULES / ".cache" / "morris-build"
RESULTS_KEPT = 24


def program(name: str) -> str:
    if found := shutil.which(name):
        return found
    raise ToolError(
        f"{name} was not found. Install Node {OLDEST_NODE} or later, which comes with npm, "
        "from https://nodejs.org/"
    )


def install_packages(*, for_tests: bool = False) -> None:
    """Check Node, and fetch the lock file's packages unless they are here."""
    version = subprocess.run([program("node"), "--version"], capture_output=True, text=True).stdout
    major = re.match(r"v(\d+)", version)
    if not major or int(major[1]) < OLDEST_NODE:
        raise ToolError(
            f"This needs Node {OLDEST_NODE} or later, not {version.strip() or 'a broken one'}. "
            "Install it from https://nodejs.org/"
        )
    manifest = json.loads((ROOT / "package.json").read_bytes())
    wanted = manifest["dependencies"] | (manifest["devDependencies"] if for_tests else {})
    if all(installed_version(name) == version for name, version in wanted.items()):
        return
    print(f"Fetching {', '.join(wanted)} with npm", flush=True)
    options = ["--ignore-scripts", "--no-audit", "--no-fund", "--loglevel=error"]
    development = "--include=dev" if for_tests else "--omit=dev"
    if subprocess.run([program("npm"), "ci", development, *options], cwd=ROOT).returncode:
        raise ToolError("npm could not fetch the packages. Check the network, and try again.")


def installed_version(package: str) -> str | None:
    try:
        return str(json.loads((NODE_MODULES / package / "package.json").read_bytes())["version"])
    except (OSError, ValueError):
        return None


def run_step(script: str, inputs: Files) -> Files:
    """Run a Node script on these files and return those it writes, cached until either changes."""

    def run() -> Files:
        with TemporaryDirectory(dir=CACHE) as source, TemporaryDirectory(dir=CACHE) as out:
            write_tree(Path(source), inputs)
            command = [program("node"), str(BUILDER / script), source, out]
            done = subprocess.run(command, capture_output=True, encoding="utf-8", errors="replace")
            if done.returncode:
                raise ToolError(f"The step {script} failed:\n{done.stderr.strip()[-2000:]}")
            return read_tree(Path(out))

    tools = {path.name: path.read_bytes() for path in (BUILDER / script, ROOT / "package.json")}
    return cached(script, digest_all(tools) + digest_all(inputs), run)


def cached(step: str, key: str, make: Callable[[], T]) -> T:
    result = CACHE / step / key
    with suppress(OSError):
        os.utime(result)
        return cast(T, marshal.loads(result.read_bytes()))

    result.parent.mkdir(parents=True, exist_ok=True)
    content = make()
    # Another build must never read half of it.
    with TemporaryDirectory(dir=CACHE) as scratch:
        Path(scratch, key).write_bytes(marshal.dumps(content))
        Path(scratch, key).replace(result)
    with suppress(OSError):  # Another build may be doing the same.
        for old in sorted(result.parent.iterdir(), key=os.path.getmtime)[:-RESULTS_KEPT]:
            old.unlink()
    return content
