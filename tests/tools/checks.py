"""What tests/run.py runs."""

import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

from morris.tools import ToolError
from morris.tools.builder.checkout import ROOT
from morris.tools.builder.node import NODE_MODULES
from tests.tools.environment import PROGRAMS, PYTHON, set_up

TSC = ["node", NODE_MODULES / "typescript" / "bin" / "tsc"]
DEPCRUISE = NODE_MODULES / "dependency-cruiser" / "bin" / "dependency-cruise.mjs"
LINTERS = {
    "mypy": [PYTHON, "-m", "mypy"],
    "tsc, the page": [*TSC, "-p", "tsconfig.json"],
    "tsc, the workers": [*TSC, "-p", "tsconfig.workers.json"],
    "ruff check": [PYTHON, "-m", "ruff", "check"],
    "ruff format": [PYTHON, "-m", "ruff", "format", "--check"],
    "import-linter": [PROGRAMS / "lint-imports"],
    "biome": ["node", NODE_MODULES / "@biomejs/biome/bin/biome", "ci", "--error-on-warnings"],
    "the page's layers": ["node", DEPCRUISE, "site/js"],
    "browser floor": [
        "node",
        "tests/tools/floor/check.js",
        "site",
        "tests/tools/floor/allowed.json",
    ],
}
TOOLS = ("bench", "soak", "firefox", "webkit")
# Each test worker runs a browser of its own. One more than this fills the time that they wait.
WORKERS = min(os.cpu_count() or 1, 6)


def main(arguments, usage):
    if arguments in (["-h"], ["--help"]):
        print(usage)
        return 0
    try:
        set_up(browser=arguments[:1] not in (["lint"], ["js"], ["firefox"], ["webkit"]))
    except ToolError as error:
        print(f"tests/run.py: {error.cause}", file=sys.stderr)
        return 2
    match arguments:
        case []:
            return check_everything()
        case ["lint"]:
            return int(bool(failed_linters()))
        case ["js"]:
            return run_javascript_tests()
        case [tool, *options] if tool in TOOLS:
            return python("-m", f"tests.tools.{tool}", *options)
    return python("-m", "pytest", *arguments)


def check_everything():
    workers = [f"--numprocesses={WORKERS + 1}", "--dist=worksteal"]
    with ThreadPoolExecutor() as background:
        linting = background.submit(failed_linters)
        failed = ["node --test"] if run_javascript_tests() else []
        # Building first fills the build's cache, which the workers would otherwise each do.
        status = python("build.py") or python("-m", "pytest", "-q", *workers, "--durations=10")
    failed += linting.result()
    if failed:
        print(f"Failed, further up: {'; '.join(failed)}", file=sys.stderr)
    return status or int(bool(failed))


def failed_linters():
    failed = ["the requests' types"] if python("-m", "morris.tools.builder.request_types") else []
    with ThreadPoolExecutor(WORKERS) as pool:
        for name, done in zip(LINTERS, pool.map(_captured, LINTERS.values()), strict=True):
            print(f"{name}: {'FAILED' if done.returncode else 'ok'}", flush=True)
            if done.returncode:
                print(done.stdout, done.stderr, flush=True)
                failed.append(name)
    return failed


def run_javascript_tests():
    # Node reads each path as a pattern, so brackets in the checkout's own would match nothing.
    tests = sorted(path.relative_to(ROOT) for path in ROOT.glob("tests/js/*.test.js"))
    return subprocess.run(["node", "--test", "--test-reporter=spec", *tests], cwd=ROOT).returncode


def python(*arguments):
    return subprocess.run([PYTHON, *arguments], cwd=ROOT).returncode


def _captured(command):
    return subprocess.run(command, cwd=ROOT, capture_output=True, text=True, errors="replace")
