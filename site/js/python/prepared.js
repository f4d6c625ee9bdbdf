/** Looks up what the build asked Python about a game's first moves, for while Python loads. */

/** @import { Match, View } from "../lib/types.js" */
import { memoized } from "../lib/async.js";
import { appFile, BUILD, SETUP } from "../lib/site.js";
import { python } from "./client.js";
import { unpack } from "./download.js";
import { hasOfflineCopy } from "./offline.js";

/** @typedef {{view: View} & ({move: string, seed: number} | {move?: undefined})} Prepared */

/** The player's two moves and the two replies. */
const MOST_PLIES = 4;

/** Fetch a seed's answers, by the moves so far. Being small, the file skips the queue of pieces. */
const load = memoized(async (/** @type {number} */ seed) => {
  const response = await fetch(appFile(`replies/${seed}.bin`));
  return new Response(await unpack(await response.blob())).json();
});

/**
 * Return a match's view, and the default level's move if it is due. Return nothing if the build has
 * none, if its file is missing or damaged, or as soon as Python can answer for itself.
 * @param {Match} match @returns {Promise<Prepared | undefined>}
 */
export async function prepared({ rules, start, moves, players, seed }) {
  const isUsual = !rules && !start && Object.values(players).includes(SETUP.defaultLevel);
  const isWanted = python.status.state !== "ready" && !hasOfflineCopy();
  if (!isUsual || !isWanted || moves.length > MOST_PLIES) return;
  const answers = await Promise.race([python.started, load(seed % BUILD.seeds)]).catch(() => {});
  return answers?.[moves.join(" ")];
}
