"""The build's steps that run under Node, and the cache of its slow steps."""

import json
import re
import shutil
import subprocess
import tempfile
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from morris.tools import ToolError
from morris.tools.builder.checkout import BUILDER, NODE_MODULES, ROOT, Files, digest_all

OLDEST_NODE = 20
CACHE = NODE_MODULES / ".cache" / "morris"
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


def run_step(step: str, script: str, inputs: Files) -> bytes:
    """Run a Node script on these inputs and return its output, cached until either changes."""
    tools = {path.name: path.read_bytes() for path in (BUILDER / script, ROOT / "package.json")}
    key = digest_all(tools) + digest_all(inputs)
    return cached(step, key, lambda: _run_script(step, script, inputs))


def _run_script(step: str, script: str, inputs: Files) -> bytes:
    with tempfile.TemporaryDirectory(dir=CACHE) as scratch:
        folder, output = Path(scratch, "inputs"), Path(scratch, "output")
        for name, content in inputs.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(content)
        command = [program("node"), str(BUILDER / script), str(folder), str(output)]
        done = subprocess.run(command, capture_output=True, encoding="utf-8", errors="replace")
        if done.returncode:
            raise ToolError(f"The step {step!r} failed:\n{done.stderr.strip()[-2000:]}")
        return output.read_bytes()


def cached(step: str, key: str, make: Callable[[], bytes]) -> bytes:
    result = CACHE / step / key
    with suppress(OSError):
        content = result.read_bytes()
        result.touch(exist_ok=True)
        return content

    result.parent.mkdir(parents=True, exist_ok=True)
    content = make()
    # Another build must never read half of it.
    with tempfile.TemporaryDirectory(dir=CACHE) as scratch:
        Path(scratch, key).write_bytes(content)
        Path(scratch, key).replace(result)
    _forget_old(result.parent)
    return content


def _forget_old(folder: Path) -> None:
    with suppress(OSError):  # Another build may be doing the same.
        for old in sorted(folder.iterdir(), key=lambda path: path.stat().st_mtime)[:-RESULTS_KEPT]:
            old.unlink()
