/** Draws the finished games: a row for each, and the results at each level. */

/** @import { EndedGame, Game, KeptGame, Side, Tally } from "../../lib/types.js" */
import { levelOf, loneSide, SIDES } from "../../game/moves.js";
import { el } from "../../lib/dom.js";
import { hasWords, language, sideName, t } from "../../lib/i18n.js";
import { otherName, USUAL, VARIANTS, variantName } from "../../lib/variants.js";
import { python } from "../../python/client.js";
import { withoutMoves } from "../../storage/archive.js";
import { action, button } from "../../ui/buttons.js";
import { dotted, entryButton } from "./controls.js";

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

/** @param {string} time */
export const dateInWords = (time) =>
  new Date(time).toLocaleString(language(), { dateStyle: "medium", timeStyle: "short" });

/**
 * Name both players, as in "Ana – Ben", if either has a name.
 * @param {Partial<Record<Side, string>>} [names]
 */
export const pairing = (names) =>
  (names?.white || names?.black) && SIDES.map((side) => names[side] || sideName(side)).join(" – ");

/** @param {KeptGame} game @param {string | null} [uncounted] Why it is not in the tallies. */
export function describe(game, uncounted) {
  const { rules, players, names, outcome, finished, moves } = game;
  const winner = outcome?.winner;
  const person = loneSide(players);
  const result = !winner ? "drawn" : !person ? winner : winner === person ? "won" : "lost";
  const facts = dotted(
    otherName(rules),
    dateInWords(finished),
    t("records.turns", { count: moves.length }).replace(" ", "\u00a0"),
    uncounted && t(`records.uncounted.${uncounted}`),
  );
  const people = pairing(names) || t("records.games.two");
  const name = winner && names?.[winner];
  const title = person
    ? t(`records.games.${result}`, { level: levelOf(players) })
    : t(`records.games.two.${name ? "named" : result}`, { people, name: name || "" });
  return { title, facts };
}

/**
 * Return a row of My games: a button that opens a game or an analysis, and one that deletes it.
 * @param {"kept" | "analysis"} kind @param {{title: string, facts: string}} words
 * @param {Game} game @param {() => unknown} onOpen @param {() => unknown} onDelete
 */
export function keptRow(kind, words, game, onOpen, onDelete) {
  const opener = entryButton(`open-${kind}`, onOpen, words);
  Object.assign(opener.dataset, { keptGame: "", turns: game.moves.length });
  const label = t("records.games.delete-one", words);
  return el("li", {}, opener, button(action(`delete-${kind}`, onDelete, { label }), "square"));
}
