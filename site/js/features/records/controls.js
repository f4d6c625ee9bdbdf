/** The buttons, rows and status line that the pages and dialogs of this folder share. */

/** @import { Action } from "../../ui/buttons.js" */
import { el } from "../../lib/dom.js";
import { explain, t } from "../../lib/i18n.js";
import { action, button } from "../../ui/buttons.js";

/** @param {(Action | false)[]} actions */
export const buttonRow = (...actions) =>
  el("div", { class: "row record-buttons" }, ...actions.map((one) => one && button(one)));

/**
 * Return the button that opens an entry of a list.
 * @param {string} name @param {() => unknown} onclick
 * @param {{title: string, facts: string, warning?: string | null}} words
 */
export function entryButton(name, onclick, { title, facts, warning }) {
  const caution = warning && el("span", { class: "warning" }, warning);
  const lines = [el("strong", {}, title), caution, el("span", { class: "muted" }, facts)];
  const text = el("span", { class: "lines" }, ...lines);
  return el("button", { type: "button", "data-action": name, onclick }, text);
}

/** Join the facts that there are into one line. @param {unknown[]} facts */
export const dotted = (...facts) => facts.filter(Boolean).join(" · ");

/** Join the sentences that there are. @param {unknown[]} texts */
export const sentences = (...texts) => texts.filter(Boolean).join(" ");

/** Return a line for what has happened, to stand beside the button that did it. */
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
 * Return a button that asks for a file, and its hidden input.
 * It names no type, since phones hide files of unknown ones.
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
