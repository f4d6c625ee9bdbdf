/** What is kept of the review of each game in My games. */

/** @import { Game, Mistake } from "../lib/types.js" */
import { archive } from "./archive.js";
import { localStore } from "./local-store.js";
import { progress } from "./progress.js";
import { SharedValue } from "./shared-value.js";

/** @typedef {{mistakes: Mistake[], moments: string[]}} Summary With the ids that it gave to Learn. */

export const PHASES = /** @type {const} */ (["placing", "moving", "flying"]);

/** @param {any} mistake */
const isMistake = ({ ply, side, phase, kind }) =>
  Number.isSafeInteger(ply) &&
  ["white", "black"].includes(side) &&
  PHASES.includes(phase) &&
  typeof kind === "string";

export const summaries = new SharedValue(localStore, "summaries", {
  version: 1,
  initial: { isReviewing: false, games: /** @type {Record<string, Summary>} */ ({}) },
  isWhole: ({ games }) =>
    Object.values(games).every(
      (one) => one.mistakes.every(isMistake) && Array.isArray(one.moments),
    ),
  merge: (here, { games }) => ({ ...here, games: { ...ofKeptGames(games), ...here.games } }),
});

/** Return the 32-bit FNV-1a hash of a game, which is all that a review depends on. @param {Game} game */
export function summaryKey({ rules, start, moves }) {
  let hash = 0x811c9dc5;
  for (const letter of [rules, start, moves].join("|")) {
    hash = Math.imul(hash ^ letter.charCodeAt(0), 0x01000193);
  }
  return (hash >>> 0).toString(36);
}

/**
 * Keep a game's summary, if My games has the game.
 * @param {Game} game @param {Mistake[]} mistakes @param {string[]} [added] Its moments in Learn.
 */
export function keepSummary(game, mistakes, added) {
  const key = summaryKey(game);
  if (!archive.games().some((one) => summaryKey(one) === key)) return null;
  return summaries.update((old) => {
    const moments = added ?? old.games[key]?.moments ?? [];
    return { ...old, games: { ...old.games, [key]: { mistakes, moments } } };
  });
}

/** Return the summaries of games that My games has. @type {(all: Record<string, Summary>) => typeof all} */
function ofKeptGames(all) {
  const kept = new Set(archive.games().map(summaryKey));
  return Object.fromEntries(Object.entries(all).filter(([key]) => kept.has(key)));
}

/** Drop the summaries of deleted games, and the moments in Learn that came only from them. */
export function dropOrphans() {
  const all = summaries.read().games;
  if (!Object.keys(all).length || archive.fault()) return;
  const kept = ofKeptGames(all);
  const gone = Object.keys(all).filter((key) => !kept[key]);
  if (!gone.length) return;
  const ids = new Set(gone.flatMap((key) => all[key].moments));
  for (const { moments } of Object.values(kept)) for (const id of moments) ids.delete(id);
  if (ids.size) {
    progress.update((old) => ({ ...old, moments: old.moments.filter(({ id }) => !ids.has(id)) }));
  }
  summaries.update((old) => {
    const games = Object.entries(old.games).filter(([key]) => !gone.includes(key));
    return { ...old, games: Object.fromEntries(games) };
  });
  summaries.removeAsides();
}
