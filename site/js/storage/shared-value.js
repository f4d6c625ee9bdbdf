/**
 * A value that every tab may change, stored as `{"version": …, "value": …, "writers": …}`.
 *
 * localStorage has no lock, so of two tabs that write at once, one is written over. `writers` is a
 * version vector: how many of each tab's changes the value holds. A tab redoes any that were lost.
 */

/** @import { LocalStore, StorageFault } from "./store.js" */
import { openText, Store } from "./store.js";

/**
 * @template T
 * @typedef {object} ValueFormat
 * @property {number} version
 * @property {T} initial
 * @property {(value: any) => unknown} isWhole
 * @property {(text: string) => T} [salvage] What can still be read of a damaged text.
 * @property {(here: T, backedUp: T) => T} [merge] How a backup's value is restored.
 * @property {(found: {version: number, value: any}) => {value: T}} [upgrade]
 */

const MOST_WRITERS = 6;
/** By then, any write that crossed this tab's has landed. */
const CROSSING_MS = 5000;

/** Tell whether a fault cancels a change. Blocked storage doesn't. @param {string | null} fault */
export const isRefusal = (fault) => Boolean(fault) && fault !== "storage-blocked";

/** @template T */
export class SharedValue extends Store {
  #tab = Math.random().toString(36).slice(2, 10);
  /**
   * This tab's changes that are unwritten or recent, by number.
   * @type {Map<number, (old: T) => T>}
   */
  #changes = new Map();
  #made = 0;
  #written = 0;
  #kind;

  /** @param {LocalStore} local @param {string} name @param {ValueFormat<T>} format */
  constructor(local, name, format) {
    super(local, name, { ...format, isWhole: ({ value }) => format.isWhole(value) });
    this.#kind = format;
    local.watch(name, this.#write);
    local.onErased(() => this.#changes.clear());
  }

  read = () => this.#current().value;

  /**
   * Make a change. If it can't be written, it holds in this tab and is written once it can be.
   * @param {(old: T) => T} change It may be called again, on another tab's value.
   */
  update(change) {
    this.#changes.set(++this.#made, change);
    return this.#write();
  }

  /**
   * Make a change, but drop it if storage is full or a later release wrote the value.
   * @param {(old: T) => T} change
   */
  attempt(change) {
    const fault = this.update(change);
    if (isRefusal(fault)) this.#changes.delete(this.#made);
    return fault;
  }

  /**
   * Add as many items as there is room for, in order, and return how many that was.
   * @template Item
   * @param {Item[]} items @param {(old: T, some: Item[]) => T} add
   * @returns {number}
   */
  addWhatFits(items, add) {
    if (!items.length) return 0;
    const fault = this.attempt((old) => add(old, items));
    if (!isRefusal(fault)) return items.length;
    if (fault === "save-newer" || items.length === 1) return 0;
    const halves = [items.slice(0, items.length >> 1), items.slice(items.length >> 1)];
    return this.addWhatFits(halves[0], add) + this.addWhatFits(halves[1], add);
  }

  /** Call `watcher` when another tab changes the value. @param {() => void} watcher */
  watch = (watcher) => this.local.watch(this.name, () => watcher());

  backUp = () => ({ version: this.format.version, value: this.read() });

  /** @param {unknown} copy */
  restore(copy) {
    const { found, fault } = openText(JSON.stringify(copy), this.format);
    return fault ?? this.attempt((here) => this.#kind.merge?.(here, found.value) ?? here);
  }

  /** Read the stored value, and apply this tab's changes that it lacks. */
  #current() {
    const { text, found, fault } = this.load();
    const { initial, salvage } = this.#kind;
    const { value, writers } = fault ? {} : (found ?? {});
    const salvaged = fault === "save-damaged" ? salvage?.(text ?? "") : null;
    const held = writers ? (writers[this.#tab] ?? 0) : this.#written;
    const lacking = [...this.#changes].filter(([number]) => number > held);
    /** @type {T} */
    const stored = value ?? salvaged ?? structuredClone(initial);
    return { writers, lacking, value: lacking.reduce((old, [, change]) => change(old), stored) };
  }

  /** @returns {StorageFault | null} */
  #write = () => {
    const { writers, lacking, value } = this.#current();
    this.local.unwritten.delete(this.name);
    if (!lacking.length) return null;
    const others = Object.entries(writers ?? {}).filter(([tab]) => tab !== this.#tab);
    const latest = Object.fromEntries([...others, [this.#tab, this.#made]].slice(-MOST_WRITERS));
    const failure = this.save({ value, writers: latest }, this.#write);
    if (failure) return failure;
    this.#written = this.#made;
    setTimeout(() => {
      for (const [number] of lacking) this.#changes.delete(number);
    }, CROSSING_MS);
    return null;
  };
}
