/** The player's own wins, draws and losses at each level, counted from the games that are kept. */

/** @import { Page, Side } from "../types.js" */
/** @import { KeptGame } from "../archive.js" */
import { counts } from "../archive.js";
import { el } from "../dom.js";
import { hasWords } from "../i18n.js";

const RESULTS = /** @type {const} */ (["won", "drawn", "lost"]);

/**
 * How a game against the computer went for the player. Null for a game of two people.
 * @param {KeptGame} game
 */
export function againstComputer({ players, outcome }) {
  /** @type {Side} */
  const side = players.white === "person" ? "white" : "black";
  const level = players[side === "white" ? "black" : "white"];
  if (level === "person") return null;
  return { side, level, result: RESULTS[!outcome.winner ? 1 : outcome.winner === side ? 0 : 2] };
}

/**
 * @param {Page} page
 * @param {KeptGame[]} games
 */
export function tallyTable({ t }, games) {
  const counted = games.filter(counts).flatMap((game) => againstComputer(game) ?? []);
  const levels = [...new Set(counted.map(({ level }) => level))].sort((a, b) => a - b);
  if (!levels.length) return null;

  const headings = ["level", ...RESULTS].map((name) =>
    el("th", { scope: "col" }, t(`records.tally.${name}`)),
  );
  const rows = levels.map((level) => {
    const played = counted.filter((game) => game.level === level);
    const totals = RESULTS.map((result) => played.filter((game) => game.result === result).length);
    const name = `level.${level}.name`;
    return el(
      "tr",
      { "data-level": level },
      el("th", { scope: "row" }, hasWords(name) ? `${level} · ${t(name)}` : `${level}`),
      ...totals.map((count) => el("td", {}, String(count))),
    );
  });
  return el(
    "table",
    { class: "tallies" },
    el("caption", {}, t("records.tally")),
    el("thead", {}, el("tr", {}, ...headings)),
    el("tbody", {}, ...rows),
  );
}
