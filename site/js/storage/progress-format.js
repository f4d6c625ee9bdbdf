/** The form of a player's progress, and how it is upgraded, salvaged and merged. */

/** @import { Progress, StoredMoment as Moment } from "../lib/types.js" */
/** @import { ValueFormat } from "./shared-value.js" */
import { salvageObjects } from "../lib/json.js";

export const MOST_MOMENTS = 60;

/** @type {Progress} */
const NONE = {
  lessons: [],
  graduated: false,
  drills: [],
  beaten: [],
  moments: [],
  results: [],
  solvedLater: [],
  days: [],
  grade: 0,
  theme: "",
};

/** @param {unknown} value */
const isText = (value) => typeof value === "string";

/** @param {unknown} value */
const isFlag = (value) => typeof value === "boolean";

const isNumber = Number.isSafeInteger;

/** @param {any} result */
const isResult = ({ id, grade, solved }) => isText(id) && isNumber(grade) && isFlag(solved);

/** @param {any} moment */
const isMoment = ({ id, rules, position, move, kind, solved }) =>
  [id, rules, position, move, kind].every(isText) && isFlag(solved);

/** Join lists, dropping repeats. @type {<T>(...lists: T[][]) => T[]} */
export const union = (...lists) => [...new Set(lists.flat())];

/**
 * Return `moments` with `added` merged in. One that is solved stays so. When there are too many,
 * the solved ones go first, and then the oldest.
 * @param {Moment[]} moments @param {Moment[]} added
 */
export function withMoments(moments, added) {
  /** @type {Map<string, Moment>} */
  const byId = new Map();
  for (const moment of [...moments, ...added]) {
    if (!byId.get(moment.id)?.solved) byId.set(moment.id, moment);
  }
  const all = [...byId.values()];
  const solvedFirst = [...all].sort((one, two) => Number(two.solved) - Number(one.solved));
  const kept = new Set(solvedFirst.slice(-MOST_MOMENTS));
  return all.filter((moment) => kept.has(moment));
}

/** @param {Progress} here @param {Progress} backedUp */
function merge(here, backedUp) {
  const { grade, theme } = here.grade || here.theme ? here : backedUp;
  const known = new Set(here.results.map(({ id }) => id));
  const missed = new Set(here.results.filter(({ solved }) => !solved).map(({ id }) => id));
  const solvedThere = backedUp.results.filter(({ id, solved }) => solved && missed.has(id));
  const madeUp = solvedThere.map(({ id }) => id);
  return {
    lessons: union(backedUp.lessons, here.lessons),
    graduated: here.graduated || backedUp.graduated,
    drills: union(backedUp.drills, here.drills),
    beaten: union(backedUp.beaten, here.beaten),
    moments: withMoments(backedUp.moments, here.moments),
    results: [...backedUp.results.filter(({ id }) => !known.has(id)), ...here.results],
    solvedLater: union(backedUp.solvedLater, here.solvedLater, madeUp),
    days: union(backedUp.days, here.days),
    grade,
    theme,
  };
}

/** @param {string} text */
function salvage(text) {
  const objects = salvageObjects(text);
  /** @type {(field: string, isItem: (item: any) => boolean) => any[]} */
  const items = (field, isItem) => objects.flatMap((one) => one[field] ?? []).filter(isItem);
  return {
    ...NONE,
    lessons: items("lessons", isText),
    graduated: objects.some((one) => one.graduated === true),
    drills: items("drills", isText),
    beaten: items("beaten", isNumber),
    moments: objects.filter(isMoment),
    results: objects.filter(isResult),
    solvedLater: items("solvedLater", isText),
    days: union(items("days", isNumber), items("day", isNumber).filter(Boolean)),
  };
}

/** Upgrade version 1, which had no drills, levels or moments, and one day. @param {any} found */
function upgrade({ value: { lessons, graduated, results, day, grade, theme }, ...rest }) {
  const days = day === 0 ? [] : [day];
  return { ...rest, value: { ...NONE, lessons, graduated, results, days, grade, theme } };
}

/** @type {ValueFormat<Progress>} */
export const PROGRESS = {
  version: 2,
  initial: NONE,
  isWhole: (value) =>
    [value.lessons, value.drills, value.solvedLater].every((ids) => ids.every(isText)) &&
    [value.beaten, value.days].every((numbers) => numbers.every(isNumber)) &&
    value.moments.every(isMoment) &&
    value.results.every(isResult) &&
    isFlag(value.graduated) &&
    isNumber(value.grade) &&
    isText(value.theme),
  upgrade,
  salvage,
  merge,
};
