/** Reads and writes this site's keys in localStorage, as text. Nothing here throws. */

import { BOARD_ALONE, NAMESPACE } from "../lib/site.js";

/** Characters that every other value leaves free, so that the game in play can always be saved. */
const MATCH_ROOM = 40_000;

/** Stands in for localStorage. As there, its items are its own properties. @type {Storage} */
const memory = Object.create({
  getItem: (/** @type {string} */ key) => memory[key] ?? null,
  setItem: (/** @type {string} */ key, /** @type {string} */ text) => (memory[key] = text),
  removeItem: (/** @type {string} */ key) => delete memory[key],
});
const storage = () => (BOARD_ALONE ? memory : localStorage);

const erasures = new BroadcastChannel(`${NAMESPACE}erased`);
/** @type {(() => void)[]} */
const erasureListeners = [];
/** A retry for each failed write, by name. @type {Map<string, () => unknown>} */
const unwritten = new Map();
const writes = new EventTarget();
let askedToPersist = false;
let catchingUp = false;

export const localStore = {
  unwritten,

  /** Return the text, null if there is none, or undefined if blocked. @param {string} name */
  read(name) {
    try {
      return storage().getItem(NAMESPACE + name);
    } catch {
      return undefined;
    }
  },

  /** @type {(name: string, text: string) => "storage-full" | "storage-blocked" | null} */
  write(name, text) {
    try {
      const isGrowing = text.length > (localStore.read(name)?.length ?? 0);
      setItem(name, text, isGrowing && name !== "match" ? MATCH_ROOM : 0);
    } catch (/** @type {any} */ error) {
      return /quota/i.test(error.name) ? "storage-full" : "storage-blocked";
    }
    unwritten.delete(name);
    askToPersist();
    queueMicrotask(() => writes.dispatchEvent(new Event(name)));
    if (unwritten.size && !catchingUp) queueMicrotask(catchUp);
    return null;
  },

  /** @param {string} name */
  remove(name) {
    unwritten.delete(name);
    if (localStore.read(name)) storage().removeItem(NAMESPACE + name);
  },

  names(prefix = "") {
    try {
      const keys = Object.keys(storage()).filter((key) => key.startsWith(NAMESPACE + prefix));
      return keys.map((key) => key.slice(NAMESPACE.length)).sort();
    } catch {
      return [];
    }
  },

  /**
   * Call `listener` when another tab changes a value. Return a function that stops this.
   * @type {(name: string, listener: (event: StorageEvent) => void) => () => void}
   */
  watch(name, listener) {
    /** @param {StorageEvent} event */
    const filter = (event) => [null, NAMESPACE + name].includes(event.key) && listener(event);
    if (!BOARD_ALONE) addEventListener("storage", filter);
    return () => removeEventListener("storage", filter);
  },

  /** Call `listener` after this tab writes a value. @type {(name: string, listener: () => void) => void} */
  onWritten: (name, listener) => writes.addEventListener(name, listener),

  /** Remove all that this copy of the site has stored, and nothing else. */
  eraseAll() {
    // Backward, so that the settings are gone when another tab hears that the match is.
    for (const name of localStore.names().reverse()) storage().removeItem(NAMESPACE + name);
    erasures.postMessage(null);
    erased();
  },

  /** Call `listener` when any tab erases everything. @param {() => void} listener */
  onErased: (listener) => void erasureListeners.push(listener),
};

/**
 * Store a text, or throw if that would leave room for fewer than `spare` characters.
 * @type {(name: string, text: string, spare: number) => void}
 */
function setItem(name, text, spare) {
  try {
    if (spare) storage().setItem(`${NAMESPACE}room`, "0".repeat(spare));
    storage().setItem(NAMESPACE + name, text);
  } finally {
    storage().removeItem(`${NAMESPACE}room`);
  }
}

function erased() {
  unwritten.clear();
  for (const listener of erasureListeners) listener();
}

function catchUp() {
  catchingUp = true;
  for (const write of [...unwritten.values()]) write();
  catchingUp = false;
}

/** Ask the browser never to evict the storage, except in Firefox, which would show a prompt. */
function askToPersist() {
  if (BOARD_ALONE || askedToPersist || /Firefox\//.test(navigator.userAgent)) return;
  askedToPersist = true;
  navigator.storage?.persist?.().catch(() => {});
}

if (!BOARD_ALONE) erasures.addEventListener("message", erased);
// The last chance that a phone gives before it closes a tab.
document.addEventListener("visibilitychange", catchUp);
