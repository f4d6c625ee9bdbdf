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
 * @param {(Omit<Button, "run"> & {run?: () => unknown})[]} [content.actions] Each closes the
 *   dialog, unless it answers `false`.
 */
export function dialog({ title, body, actions = [] }) {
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
  const element = el(
    "dialog",
    { "aria-labelledby": id, "aria-describedby": typeof body === "string" && `${id}-body` },
    el("div", { class: "dialog-head" }, el("h2", { id }, title), closer),
    el("div", { class: "dialog-body", id: `${id}-body` }, body),
    buttons.length > 0 && el("div", { class: "dialog-foot" }, ...buttons),
  );

  function close() {
    element.close();
    element.remove();
    if (document.activeElement === document.body) focusBoard();
  }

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
