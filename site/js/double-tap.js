/**
 * The second tap of a double tap lands on whatever the first has put under the finger, so it is
 * dropped. Only a control that is meant to be pressed again and again gets it.
 */

const DOUBLE_TAP_MS = 400;
/** Pixels within which two taps are on one spot. A finger wobbles more than a mouse. */
const REACH = { mouse: 8, finger: 30 };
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
  const points = [control, last.control].filter((one) => one.matches("[data-point]"));
  // A quick player goes from point to point, and with a mouse the system tells a double click.
  if (points.length === 2 && (control !== last.control || (byMouse && detail < 2))) return false;
  return control !== last.control || !control.closest(REPEATING);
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

/** A key that is held down would press whatever gets the focus next. @param {KeyboardEvent} event */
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
