/** Runs a search in Python, for the match or an exercise, and never lets it take too long. */

/** @import { Requests } from "../lib/types.js" */
import { python } from "../python/client.js";

const LONGEST_SEARCH_MS = 5000;

/**
 * Return a search's answer. On a slow device it is the best that was found in time.
 * @template {"game.move" | "exercise.reply" | "exercise.hint"} Op
 * @param {Op} op @param {Requests[Op]["fields"]} fields @param {AbortSignal} signal
 * @param {{work?: AbortController, onMove?: () => void}} [options] Aborting `work` hurries it.
 * @returns {Promise<Requests[Op]["progress"] | undefined>} Nothing if it was hurried before it had any.
 */
export async function bestSoFar(op, fields, signal, { work = new AbortController(), onMove } = {}) {
  signal.throwIfAborted();
  const stop = () => work.abort();
  /** @type {Requests[Op]["progress"] | undefined} */
  let best;
  let timer = 0;

  /** @param {Requests[Op]["progress"]} progress */
  function onProgress(progress) {
    // The cap starts with the search: a download is not thinking.
    if (!best) timer = setTimeout(stop, LONGEST_SEARCH_MS);
    best = progress;
    onMove?.();
  }

  signal.addEventListener("abort", stop);
  try {
    return await python.request(op, fields, { signal: work.signal, onProgress });
  } catch (error) {
    if (signal.aborted || !work.signal.aborted) throw error;
    return best;
  } finally {
    clearTimeout(timer);
  }
}
