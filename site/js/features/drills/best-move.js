/** The computer's reply in a drill, or the player's hint. */

import { python } from "../../python/client.js";

const LONGEST_SEARCH_MS = 5000;

/**
 * On a slow device it is the best that was found in time.
 * @param {{id: string, moves: string[]}} fields @param {AbortSignal} signal
 * @returns {Promise<string>}
 */
export async function bestMove(fields, signal) {
  signal.throwIfAborted();
  const work = new AbortController();
  const stop = () => work.abort();
  let best = "";
  /** @param {{move: string}} progress */
  const onProgress = ({ move }) => {
    if (!best) setTimeout(stop, LONGEST_SEARCH_MS);
    best = move;
  };
  signal.addEventListener("abort", stop);
  try {
    return (await python.request("drills.move", fields, { signal: work.signal, onProgress })).move;
  } catch (error) {
    if (signal.aborted || !work.signal.aborted) throw error;
    return best;
  }
}
