/** Runs the match's clock, but only while its player is looking at a board that takes moves. */

import { timeLeft } from "../game/clock.js";
import { SIDES, sideAt } from "../game/moves.js";
import { find } from "../lib/dom.js";
import { sideName, t } from "../lib/i18n.js";
import { SETUP } from "../lib/site.js";
import { stage } from "../shell/stage.js";
import { announce } from "../ui/announcer.js";
import { drawClock, LOW_MS } from "../ui/clocks.js";
import { dialogs, isDialogOpen } from "../ui/dialog.js";
import { sound } from "../ui/sound.js";
import { match } from "./match.js";
import { save } from "./saving.js";

const TICK_MS = 100;
/** A longer gap between two ticks means that the device slept or the page froze. It is free. */
const LONGEST_GAP_MS = 2000;

/** The match whose clock was running at the last tick. @type {typeof match.saved | null} */
let running = null;
let [lastTick, timer] = [0, 0];
/** Of two windows that show the match, only the one in use runs its clock. */
let isInUse = document.hasFocus();

export function startClock() {
  stage.addEventListener("refresh", tick);
  dialogs.addEventListener("change", tick);
  for (const type of ["visibilitychange", "scroll"]) document.addEventListener(type, tick);
  for (const type of ["blur", "pagehide", "focus", "pointerdown", "keydown"]) {
    addEventListener(type, () => {
      isInUse = type !== "blur" && type !== "pagehide";
      tick();
    });
  }
}

/** Bring the clock up to this instant, and end the game if the time is up. */
export function tick() {
  const [{ saved }, now] = [match, performance.now()];
  const [mover, wasRunning] = [sideAt(saved), running === saved];
  if (wasRunning && now - lastTick < LONGEST_GAP_MS) spend(now - lastTick);
  [running, lastTick] = [shouldRun() ? saved : null, now];
  clearTimeout(timer);
  for (const side of SIDES) drawClock(side, timeLeft(saved, side), !!running && side === mover);
  // Saving at every tick would make a move in another tab stale.
  if (!running) return void (wasRunning && save(saved));
  if (timeLeft(saved, mover)) timer = setTimeout(tick, TICK_MS);
  else match.end(SETUP.timeForfeit[mover]);
}

function shouldRun() {
  const { clock, spent, paused } = match.saved;
  if (!clock || spent === undefined || paused || match.ended) return false;
  const awaitsMove = stage.atHome && ["your-turn", "remove"].includes(stage.scene.state);
  const isInSight = !document.hidden && find("#board").getBoundingClientRect().bottom > 0;
  return awaitsMove && isInSight && isInUse && !isDialogOpen();
}

/** Take time from the side to move, and count its last seconds aloud. @param {number} ms */
function spend(ms) {
  const [{ saved }, side] = [match, sideAt(match.saved)];
  const before = timeLeft(saved, side) ?? 0;
  saved.spent = (saved.spent ?? 0) + ms;
  const left = timeLeft(saved, side) ?? 0;
  if (!left || left > LOW_MS) return;
  if (Math.ceil(left / 1000) < Math.ceil(before / 1000)) sound("tick");
  if (before > LOW_MS) announce(t("told.low-time", { side: sideName(side) }));
}
