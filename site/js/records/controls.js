/** What the dialogs of this folder share: buttons, a line for news, and files in and out. */

import { el } from "../dom.js";

/**
 * @param {string} name
 * @param {string} label
 * @param {() => unknown} onclick
 */
export function button(name, label, onclick, look = "") {
  const attributes = { type: "button", class: `button ${look}`, "data-action": name, onclick };
  return el("button", attributes, label);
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
  return { element, say };
}

/**
 * A button that asks for files. It names no type, since phones hide files of unknown ones.
 * @param {string} name
 * @param {string} label
 * @param {(file: File) => unknown} onPick
 */
export function filePicker(name, label, onPick) {
  const input = el("input", { type: "file", hidden: true });
  input.addEventListener("change", () => {
    const file = input.files?.[0];
    input.value = "";
    if (file) onPick(file);
  });
  return [button(name, label, () => input.click()), input];
}

/**
 * @param {string} name Without its date and its extension.
 * @param {"pgn" | "json" | "txt"} extension
 * @param {string} text
 */
export function download(name, extension, text) {
  const now = new Date();
  const today = new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString();
  // Android adds ".txt" to the name of a file that is typed as text.
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  el("a", { href, download: `morris-${name}-${today.slice(0, 10)}.${extension}` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
