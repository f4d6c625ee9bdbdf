/** Deletes analyses, with all that would bring them back. */

/** @import { Original } from "../lib/types.js" */
import { t } from "../lib/i18n.js";
import { stage } from "../shell/stage.js";
import { analyses, deleteAnalyses } from "../storage/analyses.js";
import { isRefusal } from "../storage/shared-value.js";
import { visits } from "../storage/visits.js";

/** Return a test for work on one of these games. @param {{id: string}[]} games */
export const madeFrom = (games) => (/** @type {Original} */ original) =>
  games.some(({ id }) => id === original.played?.id);

/** Say that analyses go with these games, if any do. @param {{id: string}[]} games */
export function workWarning(games) {
  const count = analyses.read().filter(madeFrom(games)).length;
  return count > 0 && t("delete.analyses", { count });
}

/**
 * Delete work from My games, from the board and from the pages that Back returns to.
 * @param {(original: Original) => boolean} isGone
 */
export function deleteWork(isGone) {
  const fault = deleteAnalyses(isGone);
  if (isRefusal(fault)) return fault;
  const { original } = stage.scene;
  if (original && isGone(original)) stage.goHome();
  visits.forget(isGone);
  return null;
}
