/** Values that outlast a visit, each stored as `{"version": …, "value": …}`. */

import { NAMESPACE } from "./home.js";
import * as shelf from "./shelf.js";

/** @typedef {import("./shelf.js").Fault} Fault */

/**
 * @template T
 * @typedef {object} Format
 * @property {number} version
 * @property {T} initial What is read when nothing usable is stored.
 * @property {(value: any) => unknown} [check] Falsy for a damaged value.
 * @property {(old: any, version: number) => T} [upgrade] Opens a value of an earlier version.
 * @property {(here: T, backedUp: T) => T} [merge] Gives the value a place in backups.
 */

const erasures = globalThis.BroadcastChannel ? new BroadcastChannel(`${NAMESPACE}erased`) : null;
erasures?.addEventListener("message", () => shelf.unwritten.clear());

/** Values that could not be written, and so last only for this visit. @type {Map<string, any>} */
const held = new Map();

/** @type {Map<string, {copy: () => object, restore: (copy: unknown) => unknown}>} */
export const inBackups = new Map();

/** @template T @param {string} name @param {Format<T>} format */
export function stored(name, { version, initial, check = () => true, upgrade, merge }) {
  /** @param {string} text @returns {{value?: T, fault?: "save-damaged" | "save-newer"}} */
  function open(text) {
    if (shelf.isNewer(text, version)) return { fault: "save-newer" };
    try {
      const found = JSON.parse(text);
      const value = found.version === version ? found.value : upgrade?.(found.value, found.version);
      if (value !== undefined && check(value)) return { value };
    } catch {
      // Whatever makes the parser, the upgrade or the check throw is damage.
    }
    return { fault: "save-damaged" };
  }

  /** @param {T} value @returns {Fault | null} */
  function keep(value) {
    const old = shelf.readText(name);
    if (old === undefined) return "storage-blocked";
    const fault = old && open(old).fault;
    if (fault === "save-newer") return fault;
    return (
      (fault && shelf.setAside(name, old)) ||
      shelf.writeText(name, JSON.stringify({ version, value }))
    );
  }

  const item = {
    /** What was wrong at the last read. @type {"save-damaged" | "save-newer" | null} */
    fault: null,

    /** @returns {T} */
    read() {
      if (shelf.unwritten.has(name)) return held.get(name);
      const text = shelf.readText(name);
      const { value, fault = null } = text ? open(text) : {};
      item.fault = fault;
      return value === undefined ? structuredClone(initial) : value;
    },

    /** @param {T} value */
    write(value) {
      const fault = keep(value);
      if (fault) {
        held.set(name, value);
        shelf.unwritten.set(name, () => keep(value));
      }
      return fault;
    },

    /** Read just before writing, so as to keep another tab's change. @param {(old: T) => T} change */
    update: (change) => item.write(change(item.read())),

    remove: () => shelf.removeText(name),

    asides: () => shelf.asides(name),

    /** Hear of another tab's change. @param {(value: T) => void} watcher */
    watch: (watcher) => shelf.onChange(name, () => watcher(item.read())),
  };
  if (merge) {
    inBackups.set(name, {
      copy: () => ({ version, value: item.read() }),
      restore(copy) {
        const { value, fault } = open(JSON.stringify(copy));
        return value === undefined ? fault : item.update((here) => merge(here, value));
      },
    });
  }
  return item;
}

/** Remove all that this copy of the site keeps in localStorage, and nothing else. */
export function eraseAll() {
  shelf.removeText();
  held.clear();
  erasures?.postMessage(null);
}

/** Hear that another tab erased everything. @param {() => void} listener */
export function onErased(listener) {
  erasures?.addEventListener("message", listener);
}
