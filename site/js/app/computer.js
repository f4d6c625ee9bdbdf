/** Asking the computer for its move. Until a level's data arrives, a lower level stands in. */

/** @import { App } from "./controller.js" */
import { upTo } from "../game/moves.js";
import { delay } from "../lib/async.js";
import { SETUP } from "../lib/site.js";
import { python } from "../python/client.js";
import { bestMove } from "./best-move.js";

const HURRY_OFFERED_MS = 700;
/** How long a move waits for a file that has failed before. */
const DATA_PATIENCE_MS = 1000;

/**
 * @type {(app: App, level: number, signal: AbortSignal) => Promise<{move: string, standIn?: true}>}
 */
export async function computerMove(app, level, signal) {
  const { state } = app;
  const fields = { game: upTo(state.match), level, seed: state.match.seed };
  if (level <= SETUP.dataFreeLevel) return python.request("game.move", fields, { signal });
  if (state.missingData) await Promise.race([fetchMissingData(app), delay(DATA_PATIENCE_MS)]);
  try {
    const move = !state.missingData && (await search(app, fields, signal));
    if (move) return { move };
  } catch (/** @type {any} */ error) {
    if (!error.details?.file) throw error;
    state.missingData = error;
  }
  return { ...(await computerMove(app, SETUP.dataFreeLevel, signal)), standIn: true };
}

/** @param {App} app */
export async function fetchMissingData({ state, refresh }) {
  const file = state.missingData?.details.file;
  if (!file || (await python.fetchDataFile(String(file)))) return;
  state.missingData = null;
  refresh();
}

/**
 * @param {App} app @param {object} fields @param {AbortSignal} signal
 * @returns {Promise<string>} Empty if it was hurried before the level's files had come.
 */
function search({ state: { activity }, refresh }, fields, signal) {
  const work = new AbortController();
  let loading = true;
  const offerHurry = () => {
    Object.assign(activity, { hurry: () => work.abort(), loading });
    refresh();
  };
  const onMove = () => {
    loading = false;
    if (activity.loading) offerHurry();
  };
  const timer = setTimeout(offerHurry, HURRY_OFFERED_MS);
  return bestMove("game.move", fields, signal, { work, onMove }).finally(() => clearTimeout(timer));
}
