"""Measure the download, a slow line, Python's start, and morris/ in CPython beside Pyodide."""

import argparse
import json
import os
import platform
import re
import shutil
import subprocess
import zipfile
from pathlib import Path
from statistics import median, quantiles

from playwright.sync_api import sync_playwright

from morris.tools.builder.checkout import SITE, read_tree
from morris.tools.builder.node import NODE_MODULES
from morris.tools.builder.python import browser_sources
from morris.tools.builder.runtime import PYODIDE
from morris.tools.builder.sizes import first_screen_size, gzipped, offline_size
from tests.browser.chromium import launch
from tests.browser.records import PHONE
from tests.browser.tab import Profile
from tests.tools import workload
from tests.tools.arrival import build_of, report_later_visit, report_slow_line, report_waiting
from tests.tools.listing import report_listing
from tests.tools.stage import WASM_BYTES, hosted_build
from tests.tools.stepping import report_stepping

PARTS = ["sizes", "line", "waiting", "later", "start", "moves", "memory", "stepping", "games"]
EARLIER = "a77ea32"
SHIPPED = ["pyodide.mjs", "pyodide.asm.js", "pyodide.asm.wasm", "python_stdlib.zip"]
SHIPPED += ["pyodide-lock.json"]
SHIPPED_WORKER = """
import { loadPyodide } from "./pyodide.mjs";
const code = fetch("morris.zip").then((response) => response.arrayBuffer());
const pyodide = await loadPyodide();
pyodide.unpackArchive(await code, "zip");
pyodide.runPython("from morris.api import ask; ask('game.view', game={'moves': []})");
postMessage({ reply: '{"answer": {}}' });
"""
SHIPPED_PAGE = """<!doctype html><link rel="icon" href="data:,">
<script>new Worker("worker.js", { type: "module" })</script>"""
STARTS = {
    "shipped": """() => new Promise((resolve) => {
      const started = performance.now();
      const worker = new Worker("shipped/worker.js", { type: "module" });
      worker.onmessage = () => resolve(performance.now() - started);
    })""",
    "ours": """async () => {
      const started = performance.now();
      const { python } = await import("./client.js");
      python.start();
      await python.request("game.view", { game: { moves: [] } });
      return performance.now() - started;
    }""",
}


def main():
    parser = argparse.ArgumentParser(prog="tests/run.py bench", description=__doc__)
    parser.add_argument("--only", nargs="+", choices=PARTS, default=PARTS)
    parser.add_argument("--starts", type=int, default=7, help="pairs of starts (default: 7)")
    parser.add_argument("--visits", type=int, default=3, help="pairs on the slow line (default: 3)")
    parser.add_argument(
        "--beside", default=EARLIER, metavar="COMMIT", help=f"to compare with (default: {EARLIER})"
    )
    arguments = parser.parse_args()
    with hosted_build() as (host, site), sync_playwright() as playwright:
        browser = launch(playwright)
        print(f"CPython {platform.python_version()}, Chromium {browser.version}", end="")
        print(f", {os.cpu_count()} {platform.machine()} cores")
        if "sizes" in arguments.only:
            report_sizes(read_tree(site))
        add_shipped_pyodide(site / "shipped")
        if {"line", "later"} & set(arguments.only):
            with build_of(arguments.beside) as earlier:
                sites = {arguments.beside: earlier, "ours": site}
                if "line" in arguments.only:
                    report_slow_line(browser, sites, arguments.visits)
                if "later" in arguments.only:
                    stock = {"Pyodide as shipped": site / "shipped"}
                    report_later_visit(playwright, stock | sites, arguments.starts)
        if "waiting" in arguments.only:
            report_waiting(browser, site)
        if "start" in arguments.only:
            report_start(browser, host, site, arguments.starts)
        if "moves" in arguments.only:
            report_moves(InPyodide(browser, host))
        if "memory" in arguments.only:
            report_memory(InPyodide(browser, host))
        if "stepping" in arguments.only:
            report_stepping(Profile(browser).tab(host.url).open())
        if "games" in arguments.only:
            report_listing(Profile(browser, viewport=PHONE).tab(host.url).open())
    if hasattr(os, "getloadavg"):
        print(f"Load average over the last five minutes: {os.getloadavg()[1]:.1f}")


def report_sizes(files):
    shipped = gzipped((PYODIDE / name).read_bytes() for name in SHIPPED)
    print(f"\nGzipped: first screen {first_screen_size(files) / 1e3:.1f} KB", end="")
    print(f", offline copy {offline_size(files) / 1e6:.2f} MB", end="")
    for folder in ("python", "data", "data/family"):
        size = gzipped(files[name] for name in files if name.rpartition("/")[0] == folder)
        print(f", {folder}/ {size / 1e6:.2f} MB", end="")
    print(f"; Pyodide as shipped {shipped / 1e6:.2f} MB", flush=True)


def report_start(browser, host, site, pairs):
    """Each start is in a new profile, on an empty page, and runs up to Python's first answer."""
    built = re.findall(
        r'<script type="application/json".*?</script>', (site / "index.html").read_text()
    )
    (site / "empty.html").write_text(
        f'<!doctype html><link rel="icon" href="data:,">{"".join(built)}'
    )
    # The page's line to Python, without the page.
    client = [SITE / "js" / "python" / "client.js", "--bundle", "--format=esm", "--minify"]
    esbuild = shutil.which("esbuild", path=NODE_MODULES / ".bin")
    subprocess.run(
        [esbuild, *client, f"--outfile={site / 'client.js'}", "--log-level=error"], check=True
    )
    runs = {name: [] for name in STARTS}
    for pair in range(pairs):
        for name in sorted(STARTS, reverse=pair % 2):
            runs[name].append(time_start(browser, host, STARTS[name]))
    print(f"\n{f'Start, ms, median of {pairs}':32}{'shipped':>10}{'ours':>10}{'ratio':>8}")
    for clock in ("elapsed", "processor"):
        shipped, ours = ([run[clock] for run in runs[name]] for name in STARTS)
        ratios = [one / other for one, other in zip(ours, shipped, strict=True)]
        print(f"{clock:32}{median(shipped):10.0f}{median(ours):10.0f}{median(ratios):8.2f}", end="")
        print(f"  (pairs from {min(ratios):.2f} to {max(ratios):.2f})", flush=True)


def time_start(browser, host, start):
    def processor_seconds():
        processes = devtools.send("SystemInfo.getProcessInfo")["processInfo"]
        return {process["id"]: process["cpuTime"] for process in processes}

    devtools, profile = browser.new_browser_cdp_session(), Profile(browser)
    page = profile.tab(host.url).open("empty.html", wait=False).page
    page.wait_for_timeout(2000)  # The browser is still busy with the new profile and the last.
    before = processor_seconds()
    elapsed = page.evaluate(start)
    used = sum(now - before.get(process, 0) for process, now in processor_seconds().items())
    profile.context.close()
    return {"elapsed": elapsed, "processor": 1000 * used}


def add_shipped_pyodide(folder):
    folder.mkdir()
    for name in SHIPPED:
        shutil.copy(PYODIDE / name, folder)
    (folder / "index.html").write_text(SHIPPED_PAGE)
    (folder / "worker.js").write_text(SHIPPED_WORKER)
    with zipfile.ZipFile(folder / "morris.zip", "w", zipfile.ZIP_DEFLATED) as archive:
        for path, source in browser_sources().items():
            archive.writestr(path, source)


class InPyodide:
    """Calls the workload in the real page's worker."""

    def __init__(self, browser, host):
        self.tab = Profile(browser).tab(host.url).open().wait("your-turn")
        self.tab.run("({python}) => python.fetchData()")
        self.tab.ask("game.view", game={"moves": []})
        self.worker = self.tab.page.workers[0]
        self.run(Path(workload.__file__).read_text(encoding="utf-8"))

    def run(self, code):
        return self.worker.evaluate("code => pyodide.runPython(code)", code)

    def call(self, *arguments):
        return self.run(f"call(*{arguments!r})")


def report_moves(pyodide):
    def in_both(*arguments):
        return [json.loads(python.call(*arguments)) for python in (workload, pyodide)]

    def row(label, values, digits=1):
        native, browser = values
        print(f"{label:44}{native:10.{digits}f}{browser:10.{digits}f}{browser / native:8.2f}")

    easy = in_both("easy_requests")
    print(f"\n{'':44}{'CPython':>10}{'Pyodide':>10}{'ratio':>8}")
    for name, label in [("moves", "Level 2's move"), ("views", "A view")]:
        for summary in (median, max):
            title = f"{label}, ms, {summary.__name__} of {len(easy[0][name])}"
            row(title, [1000 * summary(each[name]) for each in easy], 2)

    in_both("hard_request", 0)
    both = zip(*(in_both("hard_request", number) for number in range(8)), strict=True)
    hard = [[search for search in searches if search["positions"]] for searches in both]
    seconds = [[search["seconds"] for search in searches] for searches in hard]
    positions = [sum(search["positions"] for search in searches) for searches in hard]
    slices = [[each for search in searches for each in search["slices"]] for searches in hard]
    row(
        "Level 7, positions a second",
        [n / sum(s) for n, s in zip(positions, seconds, strict=True)],
        0,
    )
    row(f"Level 7, seconds a move, median of {len(hard[0])}", map(median, seconds), 2)
    row("Level 7, seconds a move, max", map(max, seconds), 2)
    row("Level 7, ms a slice, 99th percentile", [1000 * quantiles(s, n=100)[-1] for s in slices])
    row("Level 7, positions searched", positions, 0)


def report_memory(pyodide):
    before = pyodide.worker.evaluate(WASM_BYTES)
    turns = pyodide.call("long_game")
    after = pyodide.worker.evaluate(WASM_BYTES)
    print(f"\nWebAssembly memory: {before / 1e6:.1f} MB at the start", end="")
    print(f", {after / 1e6:.1f} MB after {turns} turns of level 7 against itself")


if __name__ == "__main__":
    main()
