/** Asking the computer for its move. */

/** @import { Match } from "../types.js" */
import { upTo } from "../moves.js";
import { python } from "../python.js";

export const DATA_FREE_LEVEL = 2;
const LONGEST_THOUGHT_MS = 5000;
const HURRY_OFFERED_MS = 700;

/**
 * @param {Match} match
 * @param {number} level
 * @param {AbortSignal} signal
 * @param {(hurry: () => void) => void} offerHurry Called if the thinking goes on for a while.
 * @returns {Promise<string>}
 */
export async function computerMove(match, level, signal, offerHurry) {
  const search = new AbortController();
  const stop = () => search.abort();
  const fields = { game: upTo(match), level, seed: match.seed };
  const deep = level > DATA_FREE_LEVEL;
  const timers = deep ? [setTimeout(offerHurry, HURRY_OFFERED_MS, stop)] : [];
  let best = "";

  /** @param {{move: string}} thought */
  function onProgress({ move }) {
    // The cap starts with the first thought: a download is not thinking.
    if (!best) timers.push(setTimeout(stop, LONGEST_THOUGHT_MS));
    best = move;
  }

  signal.addEventListener("abort", stop);
  try {
    return (await python.request("game.move", fields, { signal: search.signal, onProgress })).move;
  } catch (error) {
    if (signal.aborted || !search.signal.aborted) throw error;
    if (best) return best;
    const quick = { ...fields, level: DATA_FREE_LEVEL };
    return (await python.request("game.move", quick, { signal })).move;
  } finally {
    timers.forEach(clearTimeout);
  }
}
