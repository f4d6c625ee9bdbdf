/**
 * The one saved match, which several tabs may share. It has a `series` that lasts until the match
 * is deleted, and a `revision` that counts the series' saves.
 */

/** @import { Match } from "../lib/types.js" */
/** @import { StorageFault } from "./store.js" */
import { isClock } from "../game/clock.js";
import { parse } from "../lib/json.js";
import { SETUP } from "../lib/site.js";
import { USUAL } from "../lib/variants.js";
import { localStore } from "./local-store.js";
import { Store } from "./store.js";

const STEP = "([a-z]\\d-)?[a-z]\\d";

/** @type {(pattern: string) => (value: unknown) => boolean} */
const reads = (pattern) => (value) =>
  typeof value === "string" && RegExp(`^(${pattern})$`).test(value);

export const isMove = reads(`${STEP}(x[a-z]\\d)?`);

/** @param {any} names */
export const areNames = (names) =>
  [names?.white, names?.black].every((name) => typeof name === "string");

/** @param {any} times */
export const areTimes = (times) =>
  Array.isArray(times) && times.every((ms) => ms === null || (Number.isSafeInteger(ms) && ms >= 0));

const LOSSES = [SETUP.resignation, SETUP.timeForfeit].flatMap(Object.values);
/** @param {any} ending */
const textOf = (ending) => JSON.stringify(ending, ["result", "winner", "reason"]);
const ENDINGS = [null, SETUP.agreement, ...LOSSES].map(textOf);

/**
 * A check of each field's form. Only Python can say what is legal.
 * @type {Record<string, (value: any) => unknown>}
 */
const FIELDS = {
  rules: reads("[a-z0-9,-]*"),
  start: (start) => start === null || reads("[WB./]+ [wb] \\d+ \\d+")(start),
  players(players) {
    const others = [players?.white, players?.black].filter((one) => one !== "person");
    return others.length < 2 && others.every((one) => SETUP.levels.includes(one));
  },
  moves: (moves) => Array.isArray(moves) && moves.every(isMove),
  pending: (step) => step === null || reads(STEP)(step),
  ending: (ending) => ENDINGS.includes(textOf(ending)),
  id: reads(".+"),
  seed: Number.isSafeInteger,
  started: reads(".+"),
  given: (count) => count === undefined || Number.isSafeInteger(count),
  standIn: (flag) => flag === undefined || flag === true,
  helped: (flag) => flag === undefined || flag === true,
  names: (names) => names === undefined || areNames(names),
  score: (score) => score === undefined || [score?.white, score?.black].every(Number.isFinite),
  clock: (clock) => clock === undefined || isClock(clock),
  times: (times) => times === undefined || areTimes(times),
  spent: (ms) => ms === undefined || (Number.isFinite(ms) && ms >= 0),
  paused: (flag) => flag === undefined || flag === true,
};

/**
 * Return a saved match's well-formed fields, with its moves up to the first malformed one.
 * @param {any} found
 * @returns {Partial<Match>}
 */
export function soundFields(found) {
  const moves = Array.isArray(found.moves) ? [...found.moves, null] : [null];
  const unread = moves.findIndex((move) => !isMove(move));
  const names = Object.keys(FIELDS).filter((name) => FIELDS[name](found[name]));
  const fields = Object.fromEntries(names.map((name) => [name, found[name]]));
  return { ...fields, moves: moves.slice(0, unread) };
}

const store = new Store(localStore, "match", {
  version: 3,
  upgrade: (old) => ({ ...old, view: old.view && { variant: USUAL.name, ...old.view } }),
  isWhole: (found) => Object.entries(FIELDS).every(([name, fits]) => fits(found[name])),
});

/** The text that this tab last read or wrote. @type {string | null | undefined} */
let seen;
let seenIsDamaged = false;

export const savedMatch = {
  /** @returns {{fields: Partial<Match> | null, view: any, fault: StorageFault | null}} */
  load() {
    localStore.unwritten.delete(store.name);
    const { text, found, fault } = store.load();
    [seen, seenIsDamaged] = [text, false];
    return { fields: found && soundFields(found), view: fault ? null : found?.view, fault };
  },

  /**
   * Save the match, or return "stale" if another tab has changed it since this one read it.
   * @param {object} match
   * @param {() => void} onLate Called if it fails now, and works when it is tried again.
   * @returns {StorageFault | "stale" | null}
   */
  save(match, onLate) {
    const { text, fault } = store.load();
    const isOurs = seen === undefined || text === seen || text === undefined || isBehind(text);
    if (!isOurs && fault !== "save-newer") return "stale";
    const { series = Math.random().toString(36).slice(2), revision = 0 } = head(seen);
    const retry = () => savedMatch.save(match, onLate) ?? onLate();
    const keepsOld = seen === undefined || seenIsDamaged;
    const failure = store.save({ series, revision: revision + 1, ...match }, retry, keepsOld);
    if (!failure) [seen, seenIsDamaged] = [localStore.read(store.name), false];
    return failure;
  },

  /** Copy the loaded text aside. No save overwrites it until that copy is stored. */
  setAside() {
    seenIsDamaged = true;
    if (seen) store.setAside(seen);
  },

  asides: store.asides,

  /** Delete the match and its set-aside copies, unless a later release saved it. */
  remove() {
    if (store.load().fault === "save-newer") return;
    localStore.remove(store.name);
    store.removeAsides();
  },

  /** Call `watcher` when another tab saves or deletes the match. @param {() => void} watcher */
  watch(watcher) {
    const read = () => localStore.read(store.name);
    const look = () => {
      const text = read();
      if (text === seen || text === undefined || seen === undefined) return;
      if (seen && isBehind(text)) localStore.write(store.name, seen);
      else watcher();
    };
    localStore.watch(store.name, ({ oldValue, newValue }) => {
      // This tab may have saved in the instant between the deletion and the news of it.
      const { series } = head(newValue === null ? oldValue : null);
      if (series && series === head(read()).series) savedMatch.remove();
      look();
    });
    // A frozen page misses the events.
    document.addEventListener("visibilitychange", look);
  },
};

/** Tell whether a text is an older save than this tab's last. @param {string | null} text */
function isBehind(text) {
  const [theirs, ours] = [head(text), head(seen)];
  return theirs.series === ours.series && Number(theirs.revision) < Number(ours.revision);
}

/** @type {(text: string | null | undefined) => {series?: string, revision?: number}} */
function head(text) {
  const { series, revision } = parse(text ?? "") ?? {};
  return typeof series === "string" && Number.isSafeInteger(revision) ? { series, revision } : {};
}
