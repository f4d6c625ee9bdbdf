/** Modal dialogs. Each exists only while it is open. */

/** @import { Action } from "./buttons.js" */
import { focusBoard } from "../board/board.js";
import { el } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { action, button } from "./buttons.js";

const present = document.getElementsByTagName("dialog");
let opened = 0;

/** Fires "change" when a dialog opens or closes. */
export const dialogs = new EventTarget();

/** Return the open dialogs, the topmost last. */
export const openDialogs = () => [...present].filter(({ open }) => open);
export const isDialogOpen = () => openDialogs().length > 0;

export function closeDialogs() {
  for (const element of openDialogs()) element.close();
}

/**
 * @param {object} content
 * @param {string} content.title
 * @param {Node | string} content.body
 * @param {string | false} [content.warning] It stays in sight, with the buttons.
 * @param {Action[]} [content.actions] Each closes the dialog.
 * @param {string} [content.look] Its class.
 * @param {string} [content.address] Shown in the address bar while the dialog is open.
 */
export function dialog({ title, body, warning, actions = [], look, address }) {
  // On a slow line, a dialog is asked for again before it has come.
  for (const other of openDialogs()) {
    if (other.querySelector("h2")?.textContent === title) other.close();
  }
  const id = `dialog-${++opened}`;
  const buttons = actions.map((one) => button(one));
  for (const node of buttons) node.addEventListener("click", close);
  const primary = buttons.find((one) => one.matches(".primary"));
  const caution = warning && el("p", { class: "warning", id: `${id}-warning` }, warning);
  const description = caution ? caution.id : typeof body === "string" && `${id}-body`;
  const closer = button(action("close", close), "square");
  const aria = { "aria-labelledby": id, "aria-describedby": description };
  const element = el(
    "dialog",
    { class: look, "data-address": address, ...aria },
    el("div", { class: "dialog-head" }, el("h2", { id }, title), closer),
    el("div", { class: "dialog-body", id: `${id}-body` }, body),
    buttons.length > 0 && el("div", { class: "dialog-foot" }, caution, ...buttons),
  );

  function close() {
    element.close();
    element.remove();
    dialogs.dispatchEvent(new Event("change"));
    if (document.activeElement === document.body) focusBoard();
  }

  element.addEventListener("keydown", (event) => {
    const inField = /** @type {Element} */ (event.target).matches("input, select");
    if (event.key !== "Enter" || !inField || !primary) return;
    event.preventDefault();
    primary.click();
  });

  // A press on the backdrop is reported as one on the dialog, outside its box.
  let pressedOnIt = false;
  element.addEventListener("pointerdown", ({ target }) => (pressedOnIt = target === element));
  element.addEventListener("click", ({ target, clientX, clientY }) => {
    const { left, right, top, bottom } = element.getBoundingClientRect();
    const inside = left <= clientX && clientX <= right && top <= clientY && clientY <= bottom;
    if (target === element && pressedOnIt && !inside) close();
  });

  /** @type {Promise<void>} */
  const closed = new Promise((resolve) => (element.onclose = () => resolve(close())));
  document.body.append(element);
  element.showModal();
  dialogs.dispatchEvent(new Event("change"));
  // In a form, Enter is to accept it, and not to press Close. A focused list may drop open.
  /** @type {HTMLElement | null} */
  const checked = element.querySelector("input:checked:not(details *)");
  if (primary && element.querySelector("input, select")) (checked ?? primary).focus();
  return { element, close, closed };
}

/**
 * @param {string} topic Its words are `TOPIC.title`, `TOPIC.text` and `TOPIC.yes`.
 * @param {import("../lib/types.js").Values} [values]
 * @param {{text?: string, warning?: string | false}} [more] `text` is the key of another text.
 * @returns {Promise<boolean>}
 */
export function confirm(topic, values, { text = `${topic}.text`, warning } = {}) {
  const [title, label] = [t(`${topic}.title`, values), t(`${topic}.yes`, values)];
  return new Promise((resolve) => {
    const yes = action("confirm", () => resolve(true), { label, tone: "primary" });
    const actions = [action("cancel", () => {}), yes];
    dialog({ title, body: t(text, values), warning, actions }).closed.then(() => resolve(false));
  });
}
