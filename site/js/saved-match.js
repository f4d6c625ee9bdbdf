/**
 * The one saved match, which several tabs may share. Its text begins with the format's version, a
 * `series` that lasts until the match is deleted, and a `revision` that counts the series' saves.
 */

import * as shelf from "./shelf.js";

/**
 * @typedef {object} Loaded
 * @property {any} match Null if there is none. Of a damaged save, the fields that could be read.
 * @property {"storage-blocked" | "save-newer" | "save-damaged" | null} fault
 */

const NAME = "match";
const VERSION = 1;
const LONGEST_SALVAGE = 20_000;

/** The text that this tab last read or wrote. @type {string | null | undefined} */
let seen;
let seenIsDamaged = false;

export const savedMatch = {
  /** @returns {Loaded} */
  load() {
    shelf.unwritten.delete(NAME);
    seen = shelf.readText(NAME);
    seenIsDamaged = false;
    if (seen === undefined) return { match: null, fault: "storage-blocked" };
    if (seen === null) return { match: null, fault: null };
    if (shelf.isNewer(seen, VERSION)) return { match: null, fault: "save-newer" };

    const whole = shelf.parse(seen);
    const { version, series, revision, ...match } = whole ?? salvage(seen);
    /** @type {unknown[]} */
    const moves = Array.isArray(match.moves) ? match.moves : [null];
    const firstBad = moves.findIndex((move) => typeof move !== "string");
    if (whole && version === VERSION && firstBad < 0) return { match, fault: null };

    savedMatch.setAside();
    const part = { ...match, moves: firstBad < 0 ? moves : moves.slice(0, firstBad), view: null };
    return { match: part.moves.length ? part : null, fault: "save-damaged" };
  },

  /**
   * Save, unless another tab has changed the match since this one looked: that is "stale".
   * @param {object} match
   * @param {() => void} onLate Called if it fails now, and works when it is tried again.
   * @returns {import("./shelf.js").Fault | "stale" | null}
   */
  save(match, onLate) {
    const fault = write(match);
    if (fault === "storage-blocked" || fault === "storage-full") {
      shelf.unwritten.set(NAME, () => write(match) ?? onLate());
    }
    return fault;
  },

  /** Keep a copy of what was loaded; no save writes over it until there is one. */
  setAside() {
    seenIsDamaged = true;
    return seen ? shelf.setAside(NAME, seen) : null;
  },

  asides: () => shelf.asides(NAME),

  remove() {
    shelf.removeText(NAME);
    seen = null;
    seenIsDamaged = false;
  },

  /** Hear that another tab saved or deleted the match. @param {(loaded: Loaded) => void} watcher */
  watch(watcher) {
    const look = () => {
      const text = shelf.readText(NAME);
      if (text === seen || text === undefined || seen === undefined) return;
      if (seen && isBehind(text)) shelf.writeText(NAME, seen);
      else watcher(savedMatch.load());
    };
    shelf.onChange(NAME, ({ oldValue, newValue }) => {
      // This tab may have saved in the instant between the deletion and the news of it.
      const { series } = head(newValue === null ? oldValue : null);
      if (series && series === head(shelf.readText(NAME)).series) shelf.removeText(NAME);
      look();
    });
    // A frozen page misses the events.
    document.addEventListener("visibilitychange", look);
  },
};

/** @param {object} match */
function write(match) {
  const text = shelf.readText(NAME);
  if (text === undefined) return "storage-blocked";
  if (text && shelf.isNewer(text, VERSION)) return "save-newer";
  const unseen = seen === undefined;
  if (!unseen && text !== seen && !isBehind(text)) return "stale";

  const { series = Math.random().toString(36).slice(2), revision = 0 } = head(seen);
  const next = JSON.stringify({ version: VERSION, series, revision: revision + 1, ...match });
  const fault =
    (text && (unseen || seenIsDamaged) && shelf.setAside(NAME, text)) ||
    shelf.writeText(NAME, next);
  if (fault) return fault;
  seen = next;
  seenIsDamaged = false;
  return null;
}

/**
 * localStorage has no lock, so a slow tab's save can land on top of a later one.
 * @param {string | null} text
 */
function isBehind(text) {
  const [theirs, ours] = [head(text), head(seen)];
  return theirs.series === ours.series && Number(theirs.revision) < Number(ours.revision);
}

/** @param {string | null | undefined} text @returns {{series?: string, revision?: number}} */
function head(text) {
  const { series, revision } = shelf.parse(text ?? "") ?? {};
  return typeof series === "string" && Number.isSafeInteger(revision) ? { series, revision } : {};
}

/** The whole fields, and whole moves, at the start of broken JSON. @param {string} text */
function salvage(text) {
  const start = text.slice(0, LONGEST_SALVAGE);
  let best = {};
  for (const { index } of start.matchAll(/[",\]}]/g)) {
    const part = start.slice(0, start[index] === "," ? index : index + 1);
    best = shelf.parse(`${part}}`) ?? shelf.parse(`${part}]}`) ?? best;
  }
  return best;
}
