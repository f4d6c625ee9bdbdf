/** The results against each level. */

/** @import { EndedGame, Tally } from "../../lib/types.js" */
import { el } from "../../lib/dom.js";
import { hasWords, t } from "../../lib/i18n.js";
import { USUAL, VARIANTS, variantName } from "../../lib/variants.js";
import { python } from "../../python/client.js";
import { withoutMoves } from "../../storage/archive.js";

const COLUMNS = /** @type {const} */ (["won", "drawn", "lost"]);

/** Ask for the tallies. There are none before Python is up. @param {EndedGame[]} games */
export async function tally(games) {
  const none = { levels: [], uncounted: [] };
  if (python.status.state !== "ready") return none;
  return python.request("match.tally", { games: games.map(withoutMoves) }).catch(() => none);
}

/** Return a table for each variant that was played. @param {Tally[]} tallies */
export function tallyTables(tallies) {
  const hasOthers = tallies.some(({ variant }) => variant !== USUAL.name);
  return VARIANTS.map((one) => {
    const levels = tallies.filter(({ variant }) => variant === one.name);
    const caption = hasOthers
      ? t("records.tally.of", { name: variantName(one) })
      : t("records.tally");
    return levels.length > 0 && tallyTable(one.name, caption, levels);
  });
}

/** @param {string} variant @param {string} caption @param {Tally[]} levels */
function tallyTable(variant, caption, levels) {
  /** @param {string} name */
  const heading = (name) => el("th", { scope: "col" }, t(`records.tally.${name}`));
  const rows = levels.map(({ level, ...counts }) => {
    const key = `level.${level}.name`;
    const name = el("th", { scope: "row" }, hasWords(key) ? `${level} · ${t(key)}` : `${level}`);
    const cells = COLUMNS.map((column) => el("td", {}, `${counts[column]}`));
    return el("tr", { "data-level": level }, name, ...cells);
  });
  const head = el("thead", {}, el("tr", {}, ...["level", ...COLUMNS].map(heading)));
  return el(
    "table",
    { class: "tallies", "data-variant": variant },
    el("caption", {}, caption),
    head,
    el("tbody", {}, ...rows),
  );
}
