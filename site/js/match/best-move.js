/** A search for a move, in the match or in a drill, that never takes too long. */

import { python } from "../python/client.js";

const LONGEST_SEARCH_MS = 5000;

/**
 * On a slow device it is the best that was found in time.
 * @param {string} op @param {object} fields @param {AbortSignal} signal
 * @param {{work?: AbortController, onMove?: () => void}} [options] Aborting `work` hurries it.
 * @returns {Promise<string>} Empty if it was hurried before it had found any.
 */
export async function bestMove(op, fields, signal, { work = new AbortController(), onMove } = {}) {
  signal.throwIfAborted();
  const stop = () => work.abort();
  let [best, timer] = ["", 0];

  /** @param {{move: string}} progress */
  function onProgress({ move }) {
    // The cap starts with the search: a download is not thinking.
    if (!best) timer = setTimeout(stop, LONGEST_SEARCH_MS);
    best = move;
    onMove?.();
  }

  signal.addEventListener("abort", stop);
  try {
    return (await python.request(op, fields, { signal: work.signal, onProgress })).move;
  } catch (error) {
    if (signal.aborted || !work.signal.aborted) throw error;
    return best;
  } finally {
    clearTimeout(timer);
  }
}
