/** Modal dialogs. Each exists only while it is open. */

/** @import { Button } from "./types.js" */
import { focusBoard } from "./board/board.js";
import { el, icon } from "./dom.js";
import { t } from "./i18n.js";
import { ICONS } from "./icons.js";

let opened = 0;

/**
 * @param {object} content
 * @param {string} content.title
 * @param {Node | string} content.body
 * @param {string | false} [content.warning] It stays in sight, with the buttons.
 * @param {(Omit<Button, "run"> & {run?: () => unknown})[]} [content.actions] Each closes the
 *   dialog, unless it answers `false`.
 */
export function dialog({ title, body, warning, actions = [] }) {
  // On a slow line, a dialog is asked for again before it has come.
  for (const other of document.querySelectorAll("dialog")) {
    if (other.querySelector("h2")?.textContent === title) other.close();
  }
  const id = `dialog-${++opened}`;
  const buttons = actions.map(({ name, label, primary, run }) => {
    const onclick = async () => {
      const answer = run?.();
      if ((answer instanceof Promise ? await answer : answer) !== false) close();
    };
    const look = primary ? "button primary" : "button";
    return el("button", { type: "button", class: look, "data-action": name, onclick }, label);
  });
  const closer = el(
    "button",
    { type: "button", class: "button quiet square", "data-action": "close", onclick: close },
    icon(ICONS.close),
    el("span", { class: "visually-hidden", "data-t": "common.close" }, t("common.close")),
  );
  const caution = warning && el("p", { class: "warning", id: `${id}-warning` }, warning);
  const description = caution ? caution.id : typeof body === "string" && `${id}-body`;
  const element = el(
    "dialog",
    { "aria-labelledby": id, "aria-describedby": description },
    el("div", { class: "dialog-head" }, el("h2", { id }, title), closer),
    el("div", { class: "dialog-body", id: `${id}-body` }, body),
    buttons.length > 0 && el("div", { class: "dialog-foot" }, caution, ...buttons),
  );

  function close() {
    element.close();
    element.remove();
    if (document.activeElement === document.body) focusBoard();
  }

  const primary = buttons[actions.findIndex((action) => action.primary)];
  element.addEventListener("keydown", (event) => {
    const inField = /** @type {Element} */ (event.target).matches("input, select");
    if (event.key !== "Enter" || !inField || !primary) return;
    event.preventDefault();
    primary.click();
  });

  // A press on the backdrop is reported as one on the dialog, outside its box.
  element.addEventListener("click", ({ target, clientX, clientY }) => {
    const { left, right, top, bottom } = element.getBoundingClientRect();
    const inside = left <= clientX && clientX <= right && top <= clientY && clientY <= bottom;
    if (target === element && !inside && pressedOn === element) close();
  });
  /** @type {EventTarget | null} */
  let pressedOn = null;
  element.addEventListener("pointerdown", ({ target }) => (pressedOn = target));

  /** @type {Promise<void>} */
  const closed = new Promise((resolve) =>
    element.addEventListener("close", () => resolve(close())),
  );
  document.body.append(element);
  element.showModal();
  // In a form, Enter is to accept it, and not to press Close. A focused list may drop open.
  const checked = /** @type {HTMLElement | null} */ (element.querySelector("input:checked"));
  if (primary && element.querySelector("input, select")) (checked ?? primary).focus();
  return { element, close, closed };
}

/**
 * @param {{title: string, text: string, label: string}} question
 * @returns {Promise<boolean>}
 */
export function confirm({ title, text, label }) {
  return new Promise((resolve) => {
    const actions = [
      { name: "cancel", label: t("common.cancel") },
      { name: "confirm", label, primary: true, run: () => resolve(true) },
    ];
    dialog({ title, body: text, actions }).closed.then(() => resolve(false));
  });
}
