/** What the dialogs of this folder share. */

/** @import { Child } from "../../lib/dom.js" */
/** @import { Action } from "../../ui/buttons.js" */
import { el } from "../../lib/dom.js";
import { explain } from "../../lib/i18n.js";
import { action, button } from "../../ui/buttons.js";

/** @param {(Action | false)[]} actions */
export const buttonRow = (...actions) =>
  el("div", { class: "row record-buttons" }, ...actions.map((one) => one && button(one)));

/** A list's entry. @param {string} name @param {() => unknown} onclick @param {Child[]} lines */
export function entryButton(name, onclick, lines) {
  const text = el("span", { class: "lines" }, ...lines);
  return el("button", { type: "button", "data-action": name, onclick }, text);
}

/** A dialog covers the page's own notice, so each has a line of its own for what has happened. */
export function newsLine() {
  const element = el("p", { class: "record-news", role: "status" });
  /** @param {string} text */
  const say = (text, { bad = false } = {}) => {
    element.textContent = text;
    element.classList.toggle("bad", bad);
    if (text) element.scrollIntoView({ block: "nearest" });
  };
  /** @param {unknown} error */
  const fail = (error) => say(explain(error), { bad: true });
  return { element, say, fail };
}

/**
 * Asks for a file. It names no type, since phones hide files of unknown ones.
 * @param {string} name @param {(file: File) => unknown} onPick
 */
export function filePicker(name, onPick) {
  const input = el("input", { type: "file", hidden: true });
  input.addEventListener("change", () => {
    const file = input.files?.[0];
    input.value = "";
    if (file) onPick(file);
  });
  return { input, pick: action(name, () => input.click()) };
}
