/** What the dialogs of this folder share. */

/** @import { Child } from "../../lib/dom.js" */
/** @import { Action } from "../../ui/buttons.js" */
import { el } from "../../lib/dom.js";
import { explain, t } from "../../lib/i18n.js";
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

  /**
   * Copy a text, and say whether that worked.
   * @param {HTMLInputElement | HTMLTextAreaElement} field Shows the text if the browser refuses.
   */
  async function copy(field, text = field.value) {
    try {
      await navigator.clipboard.writeText(text);
      say(t("records.share.copied"));
    } catch {
      // Plain HTTP has no clipboard, and a chat app's browser may refuse it.
      field.value = text;
      field.focus();
      field.select();
      say(t(document.execCommand("copy") ? "records.share.copied" : "records.share.by-hand"));
    }
  }

  return { element, say, fail, copy };
}

/** Open the system's share sheet. @param {ShareData} data @param {() => unknown} onRefusal */
export const send = (data, onRefusal) =>
  navigator.share(data).catch(({ name }) => name === "AbortError" || onRefusal());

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
