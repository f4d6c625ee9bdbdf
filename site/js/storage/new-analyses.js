/** Adding analyses to My games, within its limits. */

/** @import { Original } from "../lib/types.js" */
/** @import { KeptAnalysis } from "./analyses.js" */
import { analyses, versionOf } from "./analyses.js";
import { addAllowed, merged, newAmong } from "./merging.js";

/** localStorage holds 5.2 million characters, and 500 of the longest games take 1.8 million. */
export const ANALYSES_LIMIT = { most: 100, megabytes: 3 };

/** @param {unknown} value */
const bytesOf = (value) => new Blob([JSON.stringify(value)]).size;

/** Return the offered analyses that fit within the limits. @param {KeptAnalysis[]} offered */
function withinLimits(offered) {
  const here = analyses.read();
  let [places, bytes] = [ANALYSES_LIMIT.most - here.length, ANALYSES_LIMIT.megabytes * 1e6];
  bytes -= bytesOf(here);
  return offered.filter((entry) => {
    const size = bytesOf(entry) + 1;
    if (places <= 0 || size > bytes) return false;
    [places, bytes] = [places - 1, bytes - size];
    return true;
  });
}

/**
 * Save an analysis in place of the version that it was opened from, or else as a new one.
 * @param {KeptAnalysis} entry @param {Original} old
 */
export function keepAnalysis(entry, old) {
  const isOld = (/** @type {KeptAnalysis} */ one) => versionOf(one) === versionOf(old);
  if (!analyses.read().some(isOld) && !withinLimits([entry]).length) return "analyses-full";
  return analyses.attempt((all) => [entry, ...all.filter((one) => !isOld(one))]);
}

/** Add a backup's new analyses that fit, newest first. @param {KeptAnalysis[]} offered */
export function addAnalyses(offered) {
  const wanted = newAmong(offered, analyses.read(), versionOf);
  const entries = { wanted, allowed: withinLimits(wanted), limit: "analyses-full" };
  return addAllowed(analyses, entries, (all, some) => merged(some, all, versionOf));
}
