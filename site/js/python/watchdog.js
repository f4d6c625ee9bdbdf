/**
 * Notices a worker that has gone silent. It counts ticks while the page is seen, not the time on
 * the clock, so a phone that slept in mid-search wakes to a patient watchdog.
 */
export class Watchdog {
  #timer = 0;

  /** @param {() => void} onSilence */
  constructor(onSilence) {
    this.onSilence = onSilence;
  }

  /** Expect a sign of life within this many seconds, from now. @param {number} seconds */
  expect(seconds) {
    this.rest();
    let left = seconds;
    this.#timer = setInterval(() => {
      if (document.hidden || --left > 0) return;
      this.rest();
      this.onSilence();
    }, 1000);
  }

  rest() {
    clearInterval(this.#timer);
  }
}
