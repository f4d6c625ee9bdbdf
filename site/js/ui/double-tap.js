/**
 * The second tap of a double tap lands on whatever the first has put under the finger, so it is
 * dropped. Only a control that is meant to be pressed again and again gets it.
 */

export const DOUBLE_TAP_MS = 500;
/** Pixels within which two taps are on one spot. A finger wobbles more than a mouse. */
const REACH = { mouse: 8, finger: 30 };
/** A quick player goes from point to point, so there the two must be nearer still. */
const REACH_BETWEEN_POINTS = 12;
const CONTROLS = "button, a, label, summary";
const REPEATING = "label, summary, textarea, [data-repeats]";

/** @type {{control: Element, x: number, y: number, time: number} | null} */
let last = null;
let byMouse = true;

/** @param {MouseEvent} click @param {Element} control */
function isSecondTap({ clientX, clientY, timeStamp, detail }, control) {
  if (!last || timeStamp - last.time > DOUBLE_TAP_MS) return false;
  const distance = Math.hypot(clientX - last.x, clientY - last.y);
  if (distance > REACH[byMouse ? "mouse" : "finger"]) return false;
  // With a mouse, the system tells two clicks on one control from a double click.
  if (control === last.control) return !control.closest(REPEATING) && (!byMouse || detail > 1);
  const onPoints = [control, last.control].every((one) => one.matches("[data-point]"));
  return !onPoints || distance <= REACH_BETWEEN_POINTS;
}

/** @param {MouseEvent} click */
function onClick(click) {
  // A click from a key or a script has no detail.
  if (!click.detail || !(click.target instanceof Element)) return;
  const control = click.target.closest(CONTROLS) ?? click.target;
  if (isSecondTap(click, control)) {
    click.preventDefault();
    click.stopPropagation();
  } else last = { control, x: click.clientX, y: click.clientY, time: click.timeStamp };
}

/** Stop a held Enter from pressing whatever gets the focus next. @param {KeyboardEvent} event */
function onKey(event) {
  const { key, repeat, target } = event;
  if (key !== "Enter" || !repeat || !(target instanceof Element)) return;
  if (target.matches("textarea, button[data-repeats]")) return;
  event.preventDefault();
  event.stopPropagation();
}

export function dropDoubleTaps() {
  addEventListener("pointerdown", ({ pointerType }) => (byMouse = pointerType === "mouse"), true);
  addEventListener("click", onClick, true);
  addEventListener("keydown", onKey, true);
}
