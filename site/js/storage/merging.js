/** Adds games or analyses to a stored list, which is newest first and has no doubles. */

/** @import { SharedValue } from "./shared-value.js" */

/** @typedef {{finished: string} | {saved: string}} Dated */

/** @param {Dated} entry */
const timeOf = (entry) => Date.parse("finished" in entry ? entry.finished : entry.saved);

/** @type {<T extends Dated>(entries: T[]) => T[]} */
export const newestFirst = (entries) => entries.sort((a, b) => timeOf(b) - timeOf(a));

/**
 * Return the offered entries that `others` lacks, each once, newest first.
 * @type {<T extends Dated>(offered: T[], others: T[], keyOf: (entry: T) => string) => T[]}
 */
export function newAmong(offered, others, keyOf) {
  const known = new Set(others.map(keyOf));
  return newestFirst(offered.filter((entry) => known.size < known.add(keyOf(entry)).size));
}

/** @type {typeof newAmong} */
export const merged = (offered, others, keyOf) =>
  newestFirst([...newAmong(offered, others, keyOf), ...others]);

/**
 * Store the `allowed` entries that there is room for, and say why any `wanted` one is left out.
 * @template Value, T
 * @param {SharedValue<Value>} store
 * @param {{wanted: T[], allowed: T[], limit: string}} entries `limit` is the fault of the rest.
 * @param {(old: Value, some: T[]) => Value} add
 */
export function addAllowed(store, { wanted, allowed, limit }, add) {
  const added = store.addWhatFits(allowed, add);
  const leftOut = wanted.length - added;
  const cause = added < allowed.length ? "storage-full" : limit;
  const fault = store.load().fault === "save-newer" ? "save-newer" : cause;
  return { added, leftOut, fault: leftOut ? fault : null };
}
