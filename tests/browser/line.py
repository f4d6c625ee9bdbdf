"""A slow or dropping line between the test host and the browser, shared by all its connections."""

import threading
import time

CHUNK = 4096
# A page's first script. It notes when the board first takes a move, and after how many requests.
NOTE_FIRST_MOVE = """new MutationObserver(() => {
  if (window.firstMove || !document.querySelector("#board[data-state=your-turn]")) return;
  window.firstMove = [performance.now(), 1 + performance.getEntriesByType("resource").length];
}).observe(document, { subtree: true, attributeFilter: ["data-state"] });"""


class Line:
    def __init__(self, *, bits_a_second=float("inf"), latency=0, drops_every=None, outage=0):
        """A drop cuts every open response, and then refuses requests for `outage` seconds."""
        self.seconds_a_byte, self.latency = 8 / bits_a_second, latency
        self.drops_every, self.outage = drops_every, outage
        self.sent = self.drops = self.free_at = self.back_at = 0
        self.lock = threading.Lock()

    def carry(self, response, write):
        drops = self.drops
        time.sleep(self.latency)
        for start in range(0, len(response), CHUNK):
            chunk = response[start : start + CHUNK]
            time.sleep(self._wait_for(len(chunk), drops))
            write(chunk)

    def _wait_for(self, size, drops):
        with self.lock:
            now = time.monotonic()
            if self.drops_every and self.sent >= self.drops_every * (self.drops + 1):
                self.drops += 1
                self.back_at = now + self.outage
            if drops != self.drops or now < self.back_at:
                raise ConnectionAbortedError
            self.sent += size
            # A thread that woke a little late may catch up, or a busy machine would slow the line.
            self.free_at = max(self.free_at, now - 0.02) + size * self.seconds_a_byte
            return max(0, self.free_at - now)
