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
/** The board alone has keys of its own, and so hears nothing from other tabs. */
const [storage, PREFIX] = BOARD_ALONE ? [() => memory, "alone:"] : [() => localStorage, NAMESPACE];

const erasures = new BroadcastChannel(`${PREFIX}erased`);
/** Fires "erased", and the name of each value that this tab writes. */
const events = new EventTarget();
/** A retry for each failed write, by name. @type {Map<string, () => unknown>} */
const unwritten = new Map();
/** The browser is asked once never to evict the storage, except Firefox, which would prompt. */
let mayAskToPersist = !BOARD_ALONE && !/Firefox\//.test(navigator.userAgent);

export const localStore = {
  unwritten,

  /** Return the text, null if there is none, or undefined if blocked. @param {string} name */
  read(name) {
    try {
      return storage().getItem(PREFIX + name);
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
    if (mayAskToPersist) navigator.storage?.persist?.().catch(() => {});
    mayAskToPersist = false;
    queueMicrotask(() => events.dispatchEvent(new Event(name)));
    if (unwritten.size) queueMicrotask(catchUp);
    return null;
  },

  /** @param {string} name */
  remove(name) {
    unwritten.delete(name);
    if (localStore.read(name)) storage().removeItem(PREFIX + name);
  },

  names(prefix = "") {
    try {
      const keys = Object.keys(storage()).filter((key) => key.startsWith(PREFIX + prefix));
      return keys.map((key) => key.slice(PREFIX.length)).sort();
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
    const filter = (event) => [null, PREFIX + name].includes(event.key) && listener(event);
    addEventListener("storage", filter);
    return () => removeEventListener("storage", filter);
  },

  /** Call `listener` after this tab writes a value. @type {(name: string, listener: () => void) => void} */
  onWritten: (name, listener) => events.addEventListener(name, listener),

  /** Remove all that this copy of the site has stored, and nothing else. */
  eraseAll() {
    // Backward, so that the settings are gone when another tab hears that the match is.
    for (const name of localStore.names().reverse()) storage().removeItem(PREFIX + name);
    erasures.postMessage(null);
    erased();
  },

  /** Call `listener` when any tab erases everything. @param {() => void} listener */
  onErased: (listener) => events.addEventListener("erased", listener),
};

/**
 * Store a text, or throw if that would leave room for fewer than `spare` characters.
 * @type {(name: string, text: string, spare: number) => void}
 */
function setItem(name, text, spare) {
  try {
    if (spare) storage().setItem(`${PREFIX}room`, "0".repeat(spare));
    storage().setItem(PREFIX + name, text);
  } finally {
    storage().removeItem(`${PREFIX}room`);
  }
}

function erased() {
  unwritten.clear();
  events.dispatchEvent(new Event("erased"));
}

function catchUp() {
  for (const write of [...unwritten.values()]) write();
}

erasures.addEventListener("message", erased);
// The last chance that a phone gives before it closes a tab.
document.addEventListener("visibilitychange", catchUp);
