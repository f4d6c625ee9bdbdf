"""Times a first visit on a slow line, and a later one, beside an earlier commit's build."""

import subprocess
import sys
import tarfile
import time
from collections import namedtuple
from contextlib import closing, contextmanager
from io import BytesIO
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory

from morris.tools.builder.checkout import ROOT
from morris.tools.builder.node import NODE_MODULES
from tests.browser.chromium import launch_options
from tests.browser.host import Host
from tests.browser.line import NOTE_FIRST_MOVE, Line
from tests.browser.matches import game_on
from tests.browser.tab import PATIENCE_MS, Profile

SLOW = {"bits_a_second": 1.6e6, "latency": 0.3}
DROPS = {"drops_every": 1_500_000, "outage": 5}
# Stock Pyodide's worker, and the page's in every release, put the word in their first answer.
NOTE_FIRST_ANSWER = """
window.answered = new Promise((resolve) => {
  window.Worker = class extends Worker {
    constructor(...details) {
      super(...details);
      this.addEventListener("message", ({ data }) => {
        if (data?.reply?.startsWith('{"answer"')) resolve(performance.now());
      });
    }
  };
});
"""
# Notes how long the board last took to come back to the player.
NOTE_WAIT = """{
  let since = 0;
  new MutationObserver(() => {
    const isOpen = ["your-turn", "remove", "over"].includes(board.dataset.state);
    if (isOpen && since) window.waited = performance.now() - since;
    since = isOpen ? 0 : since || performance.now();
  }).observe(document, { subtree: true, attributeFilter: ["data-state"] });
}"""
SECONDS_A_MOVE = 4
# These outlast every download.
PLACEMENTS = 9
# The computer's own pause at the usual pace, which it takes on any line.
PAUSE_SECONDS = 0.55
Moment = namedtuple("Moment", "seconds sent")


@contextmanager
def build_of(commit):
    """It borrows this checkout's Node packages, so the commit must use the same Pyodide."""
    archive = subprocess.run(["git", "archive", commit], cwd=ROOT, capture_output=True)
    if archive.returncode:
        sys.exit(f"Git could not read {commit}: {archive.stderr.decode().strip()}")
    with TemporaryDirectory() as folder, tarfile.open(fileobj=BytesIO(archive.stdout)) as files:
        files.extractall(folder)
        Path(folder, "node_modules").mkdir()
        for package in NODE_MODULES.glob("[!.]*"):
            Path(folder, "node_modules", package.name).symlink_to(package)
        subprocess.run([sys.executable, "build.py"], cwd=folder, check=True, capture_output=True)
        yield Path(folder, "dist")


def report_slow_line(browser, sites, pairs):
    """`sites` are by name: first the earlier commit's, then ours."""
    earlier, ours = sites
    print(f"\n{'At 1.6 Mbit/s and 300 ms':40}{'first move':>22}{'Python':>20}{'offline':>20}")

    def row(name, label, **options):
        (milliseconds, requests), *rest = first_visit(browser, sites[name], **options)
        print(f"{f'{name}, {label}':40}{milliseconds / 1000:7.1f} s,{requests:3} requests", end="")
        print("".join(f"{at.seconds:9.1f} s,{at.sent / 1e6:5.2f} MB" for at in rest), flush=True)
        return rest

    ratios = []
    for pair in range(pairs):
        answers = {}
        for name in list(sites)[:: -1 if pair % 2 else 1]:
            answers[name], _ = row(name, "gzip")
        ratios.append(answers[ours].seconds / answers[earlier].seconds)
    _, steady = row(ours, "no compression", compresses=False)
    _, dropping = row(ours, "the same, and dropping", compresses=False, **DROPS)
    print(f"Time to Python's first answer, against {earlier}: {spread(ratios)}")
    print(f"Sent on the dropping line, against a steady one: {dropping.sent / steady.sent:.2f}")


def report_waiting(browser, site):
    """Play a first game on the slow line, and time each wait for the computer's reply."""
    with slow_visit(browser, site) as (_, tab):
        tab.page.goto(tab.url, wait_until="commit")
        waits, chance = [], Random(1)
        while len(waits) < PLACEMENTS and tab.wait("your-turn", "over").state != "over":
            game = game_on(tab)
            tab.page.wait_for_timeout(1000 * SECONDS_A_MOVE)
            tab.play(str(chance.choice(game.legal_moves()))).wait_moves(len(game.moves) + 2)
            seconds = tab.wait("your-turn", "over").page.evaluate("waited") / 1000
            # The computer shows its mill for two more pauses before it takes a piece.
            pauses = 3 if "x" in tab.moves[-1] else 1
            waits.append(max(0, seconds - pauses * PAUSE_SECONDS))
        answered = tab.page.evaluate("answered") / 1000
    print(
        f"\nAt {SECONDS_A_MOVE} s a move on that line, the player waits {sum(waits):.1f} s", end=""
    )
    print(f" beyond the computer's pauses ({', '.join(f'{wait:.1f}' for wait in waits)})", end="")
    print(f". Python first answers at {answered:.1f} s.", flush=True)


@contextmanager
def slow_visit(browser, site, *, compresses=True, **drops):
    """Yield a host behind the slow line, and a tab of a new profile that has yet to open it."""
    host, profile = Host(site), Profile(browser, service_workers="allow")
    host.line, host.compresses = Line(**SLOW, **drops), compresses
    profile.context.add_init_script(NOTE_FIRST_MOVE + NOTE_FIRST_ANSWER + NOTE_WAIT)
    yield host, profile.tab(host.url)
    profile.context.close()
    host.stop()


def first_visit(browser, site, **line):
    """The first move as the page noted it, then Python's answer and the offline copy."""
    with slow_visit(browser, site, **line) as (host, tab):
        started = time.monotonic()

        def so_far():
            return Moment(time.monotonic() - started, host.line.sent)

        tab.page.goto(host.url, wait_until="commit")
        tab.play("d6").page.evaluate("answered")
        first_answer = so_far()
        tab.wait_offline()
        return tab.page.evaluate("firstMove"), first_answer, so_far()


def report_later_visit(playwright, sites, rounds):
    """`sites` are by name, stock Pyodide's first. A profile on disk keeps compiled code too."""
    hosts = {name: Host(site) for name, site in sites.items()}
    stock, *others = hosts
    hosts[stock].headers = {"Cache-Control": "max-age=31536000, immutable"}
    times = {name: [] for name in hosts}
    with (
        TemporaryDirectory() as folder,
        closing(
            playwright.chromium.launch_persistent_context(folder, **launch_options())
        ) as profile,
    ):
        profile.set_default_timeout(PATIENCE_MS)
        profile.add_init_script(NOTE_FIRST_ANSWER)
        for name in others:
            with closing(profile.new_page()) as page:
                page.goto(hosts[name].url)
                page.click("#board[data-state=your-turn] [data-point=d6]")
                page.wait_for_selector("html[data-offline=ready] #board[data-state=your-turn]")
        # Browsers keep a script's compiled code only after it has run twice.
        for number in range(-3, rounds):
            for name in list(hosts)[:: -1 if number % 2 else 1]:
                with closing(profile.new_page()) as page:
                    page.wait_for_timeout(1000)
                    page.goto(hosts[name].url)
                    times[name].append(page.evaluate("answered"))
    for host in hosts.values():
        host.stop()
    print(f"\nA later visit, from navigation to Python's answer, median of {rounds}")
    for name, taken in times.items():
        ratios = [one / other for one, other in zip(taken[3:], times[stock][3:], strict=True)]
        print(f"{name:32}{median(taken[3:]):7.0f} ms  {spread(ratios)}", flush=True)


def spread(ratios):
    return f"{median(ratios):.2f} (from {min(ratios):.2f} to {max(ratios):.2f})"
