/** The two sides' clocks. The seats hold them, and they change without a redraw of the page. */

/** @import { Side } from "../lib/types.js" */
import { el, redraw, setAttribute } from "../lib/dom.js";
import { sideName, t } from "../lib/i18n.js";

/** From here on a clock shows tenths. */
export const LOW_MS = 10000;

export const clocks = {
  white: el("b", { role: "timer", "data-clock": "white" }),
  black: el("b", { role: "timer", "data-clock": "black" }),
};

/** Write a time as 4:59 or 9.9, rounded up so that only a fallen flag shows zero. @param {number} ms */
function timeText(ms) {
  if (ms <= LOW_MS) return (Math.ceil(ms / 100) / 10).toFixed(1);
  const seconds = Math.ceil(ms / 1000);
  return `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, "0")}`;
}

/** @type {(side: Side, ms: number | null, isRunning: boolean) => void} */
export function drawClock(side, ms, isRunning) {
  if (ms === null) return;
  const clock = clocks[side];
  setAttribute(clock, "data-ms", ms);
  setAttribute(clock, "aria-label", t("seat.clock", { side: sideName(side) }));
  clock.classList.toggle("running", isRunning);
  clock.classList.toggle("low", ms <= LOW_MS);
  redraw(clock, timeText(ms), () => [timeText(ms)]);
}
