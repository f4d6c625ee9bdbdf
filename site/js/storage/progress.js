/** What the player has done in lessons and puzzles. `docs/learning.md` gives the format. */

import { salvageObjects } from "../lib/json.js";
import { localStore } from "./local-store.js";
import { SharedValue } from "./shared-value.js";

/**
 * @typedef {object} Progress
 * @property {string[]} lessons Those that were played to their end.
 * @property {boolean} graduated Whether the last lesson was, after which none is offered.
 * @property {{id: string, grade: number, solved: boolean}[]} results The latest puzzle is last.
 * @property {number} day The last day whose puzzle was finished.
 * @property {number} grade The grade that the player has asked for, or 0.
 * @property {string} theme The theme that the player has asked for, or "".
 */

/** @type {Progress} */
const NONE = { lessons: [], graduated: false, results: [], day: 0, grade: 0, theme: "" };

/** @param {unknown} value */
const isText = (value) => typeof value === "string";

/** @param {any} result */
const isResult = ({ id, grade, solved }) =>
  isText(id) && Number.isSafeInteger(grade) && typeof solved === "boolean";

export const progress = new SharedValue(localStore, "learning", {
  version: 1,
  initial: NONE,
  isWhole: ({ lessons, graduated, results, day, grade, theme }) =>
    [...lessons, theme].every(isText) &&
    results.every(isResult) &&
    typeof graduated === "boolean" &&
    [day, grade].every(Number.isSafeInteger),
  salvage(text) {
    const objects = salvageObjects(text);
    const lessons = objects.flatMap((one) => one.lessons ?? []).filter(isText);
    const graduated = objects.some((one) => one.graduated === true);
    return { ...NONE, lessons, graduated, results: objects.filter(isResult) };
  },
  merge(here, backedUp) {
    const { grade, theme } = here.grade || here.theme ? here : backedUp;
    const known = new Set(here.results.map(({ id }) => id));
    return {
      lessons: [...new Set([...backedUp.lessons, ...here.lessons])],
      graduated: here.graduated || backedUp.graduated,
      results: [...backedUp.results.filter(({ id }) => !known.has(id)), ...here.results],
      day: Math.max(here.day, backedUp.day),
      grade,
      theme,
    };
  },
});

/** The date on the player's own calendar, in days since 1970. */
export function today() {
  const now = new Date();
  return Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()) / 86_400_000;
}
