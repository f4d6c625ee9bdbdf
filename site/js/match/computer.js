/** Asking the computer for its move. */

/** @import { Match } from "../types.js" */
import { upTo } from "../moves.js";
import { python } from "../python.js";
import { DATA_FREE_LEVEL, withStandIn } from "./stand-in.js";

const LONGEST_THOUGHT_MS = 5000;
const HURRY_OFFERED_MS = 700;

/**
 * @param {Match} match
 * @param {number} level
 * @param {AbortSignal} signal
 * @param {(thinking: {hurry: () => void, loading: boolean}) => void} onSlow Called if the answer
 *   takes a while, and again if the thinking only begins after that.
 */
export const computerMove = (match, level, signal, onSlow) =>
  withStandIn(level, (playing) => think(match, playing, signal, onSlow));

/**
 * @param {Match} match
 * @param {number} level
 * @param {AbortSignal} signal
 * @param {Parameters<typeof computerMove>[3]} onSlow
 * @returns {Promise<string | null>} Null if it was hurried before the level's files had come.
 */
async function think(match, level, signal, onSlow) {
  signal.throwIfAborted();
  const search = new AbortController();
  const stop = () => search.abort();
  const fields = { game: upTo(match), level, seed: match.seed };
  const timers = level > DATA_FREE_LEVEL ? [setTimeout(reportSlow, HURRY_OFFERED_MS)] : [];
  let best = "";
  let slow = false;

  function reportSlow() {
    slow = true;
    onSlow({ hurry: stop, loading: !best });
  }

  /** @param {{move: string}} thought */
  function onProgress({ move }) {
    const first = !best;
    best = move;
    if (!first) return;
    // The cap starts with the first thought: a download is not thinking.
    timers.push(setTimeout(stop, LONGEST_THOUGHT_MS));
    if (slow) reportSlow();
  }

  signal.addEventListener("abort", stop);
  try {
    return (await python.request("game.move", fields, { signal: search.signal, onProgress })).move;
  } catch (error) {
    if (signal.aborted || !search.signal.aborted) throw error;
    return best || null;
  } finally {
    timers.forEach(clearTimeout);
  }
}
