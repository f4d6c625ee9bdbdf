/** What the player has done, kept on the device. `docs/learning.md` gives the format. */

import { page } from "../page.js";

/**
 * @typedef {{id: string, grade: number, solved: boolean}} Result A go at a puzzle.
 *
 * @typedef {object} Progress
 * @property {string[]} lessons Those that were played to their end.
 * @property {boolean} graduated Whether the last lesson was, after which none is offered.
 * @property {Result[]} results One for each puzzle that was tried, the latest last.
 * @property {number} day The last day whose puzzle was finished.
 * @property {number} grade The grade that the player has asked for, or 0.
 * @property {string} theme The theme that the player has asked for, or "".
 */

const NAME = "learning";

/** @type {Progress} */
const NONE = { lessons: [], graduated: false, results: [], day: 0, grade: 0, theme: "" };

/** @param {any} result */
const isResult = ({ id, grade, solved }) =>
  typeof id === "string" && Number.isSafeInteger(grade) && typeof solved === "boolean";

const store = page.storage.stored(NAME, {
  version: 1,
  initial: NONE,
  check: ({ lessons, graduated, results, day, grade, theme }) =>
    lessons.every((/** @type {unknown} */ name) => typeof name === "string") &&
    results.every(isResult) &&
    typeof graduated === "boolean" &&
    typeof theme === "string" &&
    [day, grade].every(Number.isSafeInteger),
  salvage,
  merge(here, backedUp) {
    const { grade, theme } = here.grade || here.theme ? here : backedUp;
    const known = new Set(here.results.map(({ id }) => id));
    return {
      grade,
      theme,
      lessons: [...new Set([...backedUp.lessons, ...here.lessons])],
      graduated: here.graduated || backedUp.graduated,
      results: [...backedUp.results.filter(({ id }) => !known.has(id)), ...here.results],
      day: Math.max(here.day, backedUp.day),
    };
  },
});

/**
 * The lessons and results that can still be read in a damaged value.
 * @param {string} text
 * @returns {Progress}
 */
function salvage(text) {
  const list = /"lessons":\[([^\]]*)/.exec(text)?.[1] ?? "";
  const results = text.matchAll(/"id":"(\w+)","grade":(\d),"solved":(true|false)/g);
  return {
    ...NONE,
    lessons: [...list.matchAll(/"([a-z-]+)"/g)].map(([, name]) => name),
    graduated: text.includes('"graduated":true'),
    results: [...results].map(([, id, grade, won]) => ({
      id,
      grade: +grade,
      solved: won === "true",
    })),
  };
}

export const progress = store.read;

/** @param {string | null} fault */
function report(fault) {
  page.notice(fault ? () => page.t(`learn.${fault}`) : null, { topic: NAME });
}

/** @param {(old: Progress) => Partial<Progress>} change */
export function record(change) {
  const damage = store.fault();
  report(store.update((old) => ({ ...old, ...change(old) })) ?? damage);
}

/** Tell the player if the progress could not be read, and mend it if it is damaged. */
export function checkProgress() {
  if (store.fault()) record(() => ({}));
}

/** The date on the player's own calendar, in days since 1970. */
export function today() {
  const now = new Date();
  return Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()) / 86_400_000;
}

store.watch(page.refresh);
