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
  /** @param {string} name */
  const heading = (name) => el("th", { scope: "col" }, t(`records.tally.${name}`));
  return VARIANTS.map((one) => {
    const rows = tallies.filter(({ variant }) => variant === one.name).map(tallyRow);
    const caption = t(hasOthers ? "records.tally.of" : "records.tally", { name: variantName(one) });
    const head = el("thead", {}, el("tr", {}, ...["level", ...COLUMNS].map(heading)));
    const parts = [el("caption", {}, caption), head, el("tbody", {}, ...rows)];
    return rows.length > 0 && el("table", { class: "tallies", "data-variant": one.name }, ...parts);
  });
}

/** @param {Tally} tally */
function tallyRow({ level, ...counts }) {
  const key = `level.${level}.name`;
  const name = el("th", { scope: "row" }, hasWords(key) ? `${level} · ${t(key)}` : `${level}`);
  const cells = COLUMNS.map((column) => el("td", {}, `${counts[column]}`));
  return el("tr", { "data-level": level }, name, ...cells);
}
