/** This site's corner of localStorage, as text. Nothing here throws. */

import { NAMESPACE } from "./home.js";

/** @typedef {"storage-blocked" | "storage-full" | "save-newer"} Fault */

/** Writes that failed, each as the way to try it again. @type {Map<string, () => unknown>} */
export const unwritten = new Map();

let askedToPersist = false;
let catchingUp = false;

/** Null if nothing is stored, undefined if storage can't be read. @param {string} name */
export function readText(name) {
  try {
    return localStorage.getItem(NAMESPACE + name);
  } catch {
    return undefined;
  }
}

/** @param {string} name @param {string} text @returns {Fault | null} */
export function writeText(name, text) {
  try {
    localStorage.setItem(NAMESPACE + name, text);
  } catch (error) {
    return /quota/i.test(/** @type {Error} */ (error).name) ? "storage-full" : "storage-blocked";
  }
  unwritten.delete(name);
  askToPersist();
  if (unwritten.size && !catchingUp) queueMicrotask(catchUp);
  return null;
}

/** Remove a value with its copies, or with no name, all that the site stored. */
export function removeText(name = "") {
  if (name) unwritten.delete(name);
  else unwritten.clear();
  for (const other of names()) {
    if (!name || other === name || other.startsWith(`${name}.aside.`)) {
      localStorage.removeItem(NAMESPACE + other);
    }
  }
}

/** @param {string} name */
export function removeAsides(name) {
  for (const other of names()) if (other.startsWith(`${name}.aside.`)) removeText(other);
}

/** The copies of a value that were set aside. @param {string} name */
export function asides(name) {
  return names()
    .filter((other) => other.startsWith(`${name}.aside.`))
    .sort()
    .map((other) => readText(other) ?? "");
}

/** Keep a copy of text that is about to be written over. @param {string} name @param {string} text */
export function setAside(name, text) {
  const copies = asides(name);
  return copies.includes(text) ? null : writeText(`${name}.aside.${copies.length + 1}`, text);
}

/**
 * Hear of another tab's change.
 * @param {string} name @param {(event: StorageEvent) => void} listener
 */
export function onChange(name, listener) {
  /** @param {StorageEvent} event */
  const filter = (event) => [null, NAMESPACE + name].includes(event.key) && listener(event);
  addEventListener("storage", filter);
  return () => removeEventListener("storage", filter);
}

/** @param {string} text @returns {any} */
export function parse(text) {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}

/**
 * Whether a later release wrote this, even if it is cut short.
 * @param {string} text @param {number} version
 */
export function isNewer(text, version) {
  return Number(parse(text)?.version ?? /^\{"version":(\d+)/.exec(text)?.[1]) > version;
}

function names() {
  try {
    return Object.keys(localStorage)
      .filter((key) => key.startsWith(NAMESPACE))
      .map((key) => key.slice(NAMESPACE.length));
  } catch {
    return [];
  }
}

function catchUp() {
  catchingUp = true;
  for (const write of [...unwritten.values()]) write();
  catchingUp = false;
}

/** Firefox would show a prompt; the others decide in silence. */
function askToPersist() {
  if (askedToPersist || /Firefox\//.test(navigator.userAgent)) return;
  askedToPersist = true;
  navigator.storage?.persist?.().catch(() => {});
}

// The last chance that a phone gives before it closes a tab.
document.addEventListener("visibilitychange", catchUp);
