/** A level that needs no data moves in place of the chosen one, until that one's file arrives. */

import { explain, t } from "../i18n.js";
import { notify } from "../panels/notice.js";
import { python } from "../python.js";

export const DATA_FREE_LEVEL = 2;
/** How long a move waits for a file that has failed before. */
const PATIENCE_MS = 1000;

/** @type {{code: string, details: {file: string}} | null} */
let fault = null;
/** The level that is stood in for, while there is one to tell of. */
let level = 0;

/** @param {number} chosen The level of the game in play, or 0. */
export function tellOfStandIn(chosen = level) {
  level = chosen;
  const text = () => `${explain(fault)} ${t("notice.stand-in", { level, other: DATA_FREE_LEVEL })}`;
  notify("data", fault && level > DATA_FREE_LEVEL ? { text, lasting: true } : null);
}

async function fetchAgain() {
  if (!fault || (await python.fetchDataFile(fault.details.file))) return;
  fault = null;
  tellOfStandIn();
}

/**
 * @param {number} chosen
 * @param {(level: number) => Promise<string | null>} think
 * @returns {Promise<{move: string, standIn: boolean}>}
 */
export async function withStandIn(chosen, think) {
  const needsData = chosen > DATA_FREE_LEVEL;
  if (needsData && fault) {
    await Promise.race([fetchAgain(), new Promise((resolve) => setTimeout(resolve, PATIENCE_MS))]);
  }
  try {
    const move = needsData && fault ? null : await think(chosen);
    if (move) return { move, standIn: false };
  } catch (/** @type {any} */ error) {
    if (error.code !== "data-missing" && error.code !== "data-damaged") throw error;
    fault = error;
    tellOfStandIn();
  }
  return { move: String(await think(DATA_FREE_LEVEL)), standIn: true };
}

addEventListener("online", fetchAgain);
