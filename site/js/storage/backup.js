/** The backup file: all that a player has here, in one piece of JSON. */

/** @import { KeptGame, Match } from "../lib/types.js" */
import { analyses } from "./analyses.js";
import { archive, gamesIn, trimmed } from "./archive.js";
import { progress } from "./progress.js";
import { settings } from "./settings.js";
import { isRefusal } from "./shared-value.js";
import { openText, unchanged } from "./store.js";
import { summaries } from "./summaries.js";

const FORMAT = "nine-mens-morris-backup";
const VERSION = 3;
const MEGABYTES = 8;
const SMALL_VALUES = [settings, progress];

/**
 * @param {Match | null} match The game in progress.
 * @param {KeptGame | null} unkept A finished game that My games had no room for.
 */
export const backupText = (match, unkept) =>
  JSON.stringify({
    version: VERSION,
    format: FORMAT,
    saved: new Date().toISOString(),
    match,
    stored: Object.fromEntries(
      [...SMALL_VALUES, analyses, summaries].map((value) => [value.name, value.backUp()]),
    ),
    games: [...(unkept ? [trimmed(unkept)] : []), ...archive.games()],
  });

/** @param {Blob} file */
export async function looksLikeBackup(file) {
  const head = await file.slice(0, 200).text();
  return head.trimStart().startsWith("{") && head.includes(`"${FORMAT}"`);
}

/**
 * @param {Blob} file
 * @returns {Promise<{games: unknown[], match?: any, stored?: any, isDamaged?: boolean}>}
 */
export async function readBackup(file) {
  if (file.size > MEGABYTES << 20) {
    throw { code: "file-too-large", details: { megabytes: MEGABYTES } };
  }
  const text = await file.text().catch(() => Promise.reject({ code: "unreadable-file" }));
  if (!(await looksLikeBackup(file))) throw { code: "not-a-backup" };
  const format = {
    version: VERSION,
    upgrade: unchanged,
    isWhole: (/** @type {any} */ all) => Array.isArray(all.games),
  };
  const { found, fault } = openText(text, format);
  if (fault === "save-newer") throw { code: "backup-newer" };
  if (!fault) return found;
  const [{ match, stored }, games] = [found, gamesIn(text)];
  if (games.length || match?.id || stored?.settings) {
    return { games, match, stored, isDamaged: true };
  }
  throw { code: "backup-damaged" };
}

/** Restore a backup's settings and progress. Return false if one fails. @param {any} stored */
export function restoreValues(stored) {
  const faults = SMALL_VALUES.map(
    (value) => stored?.[value.name] && value.restore(stored[value.name]),
  );
  return !faults.some(isRefusal);
}

/**
 * Return a backup's analyses, which may be damaged, or null if the list can't be read.
 * @param {any} stored @returns {any[] | null}
 */
export function analysesIn(stored) {
  if (!stored?.analyses) return [];
  const format = {
    ...analyses.format,
    isWhole: (/** @type {any} */ { value }) => Array.isArray(value),
  };
  const { found, fault } = openText(JSON.stringify(stored.analyses), format);
  return fault ? null : found.value;
}
