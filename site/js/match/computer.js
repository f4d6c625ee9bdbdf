/** Asks the computer for its move. Until a level's data arrives, a lower level stands in. */

/** @import { Match, Requests } from "../lib/types.js" */
import { upTo } from "../game/moves.js";
import { delay } from "../lib/async.js";
import { SETUP } from "../lib/site.js";
import { dataFilesOf } from "../lib/variants.js";
import { python } from "../python/client.js";
import { prepared } from "../python/prepared.js";
import { readiness } from "../shell/readiness.js";
import { stage } from "../shell/stage.js";
import { bestSoFar } from "./best-move.js";

/**
 * @typedef {object} Thinking
 * @property {() => void} hurry Makes the computer move now.
 * @property {boolean} loading The level's files are still on their way.
 */

const HURRY_OFFERED_MS = 700;
/** How long a move waits for a file that has failed before. */
const DATA_PATIENCE_MS = 1000;

/**
 * @param {Match} saved @param {number} level @param {AbortSignal} signal
 * @param {(thinking: Thinking) => void} onSlow Called if the move takes a while.
 * @returns {Promise<{move: string, standIn?: true}>}
 */
export async function computerMove(saved, level, signal, onSlow) {
  const early = await prepared(saved);
  // Until the computer has moved, any seed is as good. The move saves this one, for Python to go on.
  if (early?.move && saved.moves.length < 2) saved.seed = early.seed;
  if (early?.move && early.seed === saved.seed) return { move: early.move };
  const fields = { game: upTo(saved), level, seed: saved.seed };
  if (level <= SETUP.dataFreeLevel) return python.request("game.move", fields, { signal });
  if (readiness.missingData) await Promise.race([fetchMissingData(saved), delay(DATA_PATIENCE_MS)]);
  try {
    const best = !readiness.missingData && (await search(fields, signal, onSlow));
    if (best) return best;
  } catch (/** @type {any} */ error) {
    if (!error.details?.file) throw error;
    readiness.missingData = error;
  }
  return { ...(await computerMove(saved, SETUP.dataFreeLevel, signal, onSlow)), standIn: true };
}

/** Try again for the file that failed, and for the rest of the game's. @param {Match} saved */
export async function fetchMissingData({ rules }) {
  const file = readiness.missingData?.details.file;
  if (!file || (await python.fetchData([String(file), ...dataFilesOf(rules)]))) return;
  readiness.missingData = null;
  stage.refresh();
}

/**
 * Return the best move, or nothing if the search was hurried before the level's files had come.
 * @param {Requests["game.move"]["fields"]} fields @param {AbortSignal} signal
 * @param {(thinking: Thinking) => void} onSlow
 */
function search(fields, signal, onSlow) {
  const work = new AbortController();
  const thinking = { hurry: () => work.abort(), loading: true };
  const onMove = () => {
    if (!thinking.loading) return;
    thinking.loading = false;
    stage.refresh();
  };
  const timer = setTimeout(onSlow, HURRY_OFFERED_MS, thinking);
  const best = bestSoFar("game.move", fields, signal, { work, onMove });
  return best.finally(() => clearTimeout(timer));
}
