/**
 * Values that outlast a visit, each stored as `{"version": …, "value": …, "writers": …}`.
 *
 * localStorage has no lock, so of two tabs that write at once, one is written over. `writers` is a
 * version vector: how many of each tab's changes the value holds. A tab makes again what it lacks.
 */

import { NAMESPACE } from "./home.js";
import * as shelf from "./shelf.js";

/** @typedef {import("./shelf.js").Fault} Fault */

/**
 * @template T
 * @typedef {object} Format
 * @property {number} version
 * @property {T} initial What is read when nothing usable is stored.
 * @property {(value: any) => unknown} [check] Falsy for a damaged value.
 * @property {(text: string) => T} [salvage] What can still be read of a damaged value.
 * @property {(old: any, version: number) => T} [upgrade] Opens a value of an earlier version.
 * @property {(here: T, backedUp: T) => T} [merge] Gives the value a place in backups.
 */

const TAB = Math.random().toString(36).slice(2, 10);
const MOST_WRITERS = 6;
/** By then, any write that crossed this tab's has landed. */
const CROSSING_MS = 5000;

const erasures = globalThis.BroadcastChannel ? new BroadcastChannel(`${NAMESPACE}erased`) : null;
erasures?.addEventListener("message", forgetChanges);

/** This tab's changes that are unwritten or recent. @type {Set<{name: string, number: number, apply: Function}>} */
const changes = new Set();

/** @type {Map<string, {copy: () => object, restore: (copy: unknown) => unknown}>} */
export const inBackups = new Map();

/** @template T @param {string} name @param {Format<T>} format */
export function stored(name, { version, initial, check = () => true, salvage, upgrade, merge }) {
  let [made, written] = [0, 0];

  /**
   * @param {string} text
   * @returns {{value?: T, writers?: Record<string, number>, fault?: "save-damaged" | "save-newer"}}
   */
  function open(text) {
    if (shelf.isNewer(text, version)) return { fault: "save-newer" };
    try {
      const found = JSON.parse(text);
      const value = found.version === version ? found.value : upgrade?.(found.value, found.version);
      if (value !== undefined && check(value)) return { value, writers: found.writers };
    } catch {
      // Whatever makes the parser, the upgrade or the check throw is damage.
    }
    return { value: salvage?.(text), fault: "save-damaged" };
  }

  /** What is stored, with the changes of this tab that it lacks. */
  function current() {
    const text = shelf.readText(name);
    const { value = structuredClone(initial), writers, fault = null } = text ? open(text) : {};
    const held = writers ? (writers[TAB] ?? 0) : written;
    const lacking = [...changes].filter((change) => change.name === name && change.number > held);
    /** @type {T} */
    const changed = lacking.reduce((old, { apply }) => apply(old), value);
    return { text, writers, fault, lacking, value: changed };
  }

  /** @returns {Fault | null} */
  function write() {
    const { text, writers = {}, fault, lacking, value } = current();
    if (!lacking.length) return null;
    const others = Object.entries(writers).filter(([tab]) => tab !== TAB);
    const latest = Object.fromEntries([...others, [TAB, made]].slice(-MOST_WRITERS));
    const failure =
      (text === undefined && "storage-blocked") ||
      (fault === "save-newer" && fault) ||
      (fault && text && shelf.setAside(name, text)) ||
      shelf.writeText(name, JSON.stringify({ version, value, writers: latest }));
    if (failure) {
      shelf.unwritten.set(name, write);
      return failure;
    }
    written = made;
    setTimeout(() => {
      for (const change of lacking) changes.delete(change);
    }, CROSSING_MS);
    return null;
  }

  const item = {
    read: () => current().value,

    /** What is wrong with the stored text. */
    fault: () => current().fault,

    /** @param {(old: T) => T} apply It may be called again, on another tab's value. */
    update(apply) {
      changes.add({ name, number: ++made, apply });
      return write();
    },

    asides: () => shelf.asides(name),

    /** Hear of another tab's change. @param {() => void} watcher */
    watch: (watcher) => shelf.onChange(name, () => watcher()),
  };
  item.watch(write);
  if (merge) {
    inBackups.set(name, {
      copy: () => ({ version, value: item.read() }),
      restore(copy) {
        const { value, fault } = open(JSON.stringify(copy));
        return fault ?? item.update((here) => merge(here, /** @type {T} */ (value)));
      },
    });
  }
  return item;
}

function forgetChanges() {
  shelf.unwritten.clear();
  changes.clear();
}

/** Remove all that this copy of the site keeps in localStorage, and nothing else. */
export function eraseAll() {
  shelf.removeText();
  forgetChanges();
  erasures?.postMessage(null);
}

/** Hear that another tab erased everything. @param {() => void} listener */
export function onErased(listener) {
  erasures?.addEventListener("message", listener);
}
