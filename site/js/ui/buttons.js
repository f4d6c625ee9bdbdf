/** What the player can ask for, and the buttons that ask for it. */

import { el, redraw, setAttribute } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { icon } from "./icons.js";

/**
 * @typedef {object} Action
 * @property {string} name Its `data-action`. It also names its icon, and its words: `action.NAME`.
 * @property {() => unknown} run
 * @property {string} [label] Other words.
 * @property {string} [icon] Another icon.
 * @property {string} [tone] "primary", "quiet" or "danger".
 * @property {boolean} [disabled]
 * @property {boolean} [repeats] It is meant to be pressed again at once.
 */

/** Each look's classes. A tool and a menu's item show an icon too, and a square only that. */
const LOOKS = {
  plain: "button",
  link: "link",
  tool: "button",
  item: "",
  square: "button quiet square",
};

/** @type {(name: string, run: () => unknown, more?: Partial<Action>) => Action} */
export const action = (name, run, more) => ({ name, run, ...more });

/** Drop the actions that don't apply. @param {(Action | false | undefined)[]} wanted */
export const present = (wanted = []) => wanted.flatMap((one) => one || []);

/** Fires "press" when an action starts, and "failure" with the error if it fails. */
export const presses = new EventTarget();

/** @param {() => unknown} run */
export async function press(run) {
  presses.dispatchEvent(new CustomEvent("press"));
  try {
    await run();
  } catch (error) {
    presses.dispatchEvent(new CustomEvent("failure", { detail: error }));
  }
}

/**
 * @param {Action} action
 * @param {keyof typeof LOOKS} [look]
 * @param {HTMLButtonElement} [node] A button to update, in place of making a new one.
 */
export function button(action, look = "plain", node = el("button", { type: "button" })) {
  const { name, run, label = t(`action.${name}`), tone = "", disabled, repeats } = action;
  const picture = look !== "plain" && look !== "link" && (action.icon ?? name);
  node.className = `${LOOKS[look]} ${tone}`.trim();
  node.onclick = disabled ? null : () => press(run);
  setAttribute(node, "data-action", name);
  // A button that is really disabled would drop the focus.
  setAttribute(node, "aria-disabled", disabled ? "true" : null);
  setAttribute(node, "aria-label", look === "square" && label);
  setAttribute(node, "data-repeats", repeats);
  redraw(node, [picture, label], () => [picture && icon(picture), look !== "square" && label]);
  return node;
}

/**
 * Update a row of buttons, reusing those that stay so that they keep the focus.
 * @type {(row: HTMLElement, actions: Action[], look?: keyof typeof LOOKS) => void}
 */
export function drawButtons(row, actions, look) {
  const old = new Map([...row.querySelectorAll("button")].map((one) => [one.dataset.action, one]));
  for (const [name, node] of old) if (!actions.some((one) => one.name === name)) node.remove();
  actions.forEach((action, index) => {
    const node = button(action, look, old.get(action.name));
    if (row.children[index] !== node) row.insertBefore(node, row.children[index] ?? null);
  });
}
