/**
 * Versioned JSON under a name. What a later release wrote is left alone, and damage is set aside.
 */

import { parse, salvageObjects } from "../lib/json.js";

/**
 * @typedef {typeof import("./local-store.js").localStore} LocalStore
 * @typedef {"storage-blocked" | "storage-full" | "save-newer" | "save-damaged"} StorageFault
 */

/**
 * @typedef {object} Format
 * @property {number} version
 * @property {(found: any) => unknown} isWhole
 * @property {(found: any) => object} [upgrade] Opens what an earlier version wrote.
 */

/** Serve as `upgrade` where the old data is still valid as it is. @param {any} old */
export const unchanged = (old) => old;

/**
 * Parses, upgrades and checks a stored text. If it is damaged, `found` is what could be read.
 * @param {string} text
 * @param {Format} format
 * @returns {{found: any, fault: "save-newer" | "save-damaged" | null}}
 */
export function openText(text, { version, isWhole, upgrade }) {
  const parsed = parse(text);
  let found = parsed ?? salvageObjects(text)[0] ?? {};
  if (found.version > version) return { found: null, fault: "save-newer" };
  try {
    if (parsed && found.version < version && upgrade) found = { ...upgrade(found), version };
    if (parsed && found.version === version && isWhole(found)) return { found, fault: null };
  } catch {
    // Whatever makes the upgrade or the check throw is damage.
  }
  return { found, fault: "save-damaged" };
}

export class Store {
  /** @param {LocalStore} local @param {string} name @param {Format} format */
  constructor(local, name, format) {
    this.local = local;
    this.name = name;
    this.format = format;
  }

  /** @returns {{text?: string | null, found: any, fault: StorageFault | null}} */
  load() {
    const text = this.local.read(this.name);
    if (text) return { text, ...openText(text, this.format) };
    return { text, found: null, fault: text === undefined ? "storage-blocked" : null };
  }

  /**
   * @param {object} fields
   * @param {() => unknown} retry Called when a write that failed may work.
   * @param {boolean} [keepsOld] Set the old text aside, as a damaged one always is.
   * @returns {StorageFault | null}
   */
  save(fields, retry, keepsOld = false) {
    const { text, fault } = this.load();
    const failure =
      (fault !== "save-damaged" && fault) ||
      (text && (fault || keepsOld) && this.setAside(text)) ||
      this.local.write(this.name, JSON.stringify({ version: this.format.version, ...fields }));
    if (failure) this.local.unwritten.set(this.name, retry);
    return failure;
  }

  /** Return the texts that were set aside before being overwritten. */
  asides = () => this.#asideNames().map((name) => this.local.read(name) ?? "");

  /** @param {string} text */
  setAside(text) {
    const copies = this.asides();
    if (copies.includes(text)) return null;
    return this.local.write(`${this.name}.aside.${copies.length + 1}`, text);
  }

  removeAsides() {
    for (const name of this.#asideNames()) this.local.remove(name);
  }

  #asideNames = () => this.local.names(`${this.name}.aside.`);
}
