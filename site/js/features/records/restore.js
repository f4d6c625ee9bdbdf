/** Restores a backup, which adds and never takes away. Python says which games are sound. */

/** @import { KeptGame } from "../../lib/types.js" */
import { continues, newMatch } from "../../game/match.js";
import { t } from "../../lib/i18n.js";
import { unkept } from "../../match/keeping.js";
import { match as here } from "../../match/match.js";
import { python } from "../../python/client.js";
import { applySettings } from "../../shell/preferences.js";
import { isAnalysis } from "../../storage/analyses.js";
import { archive, identity, isKeptGame, MOST_GAMES, RESERVED } from "../../storage/archive.js";
import { analysesIn, readBackup, restoreValues } from "../../storage/backup.js";
import { newAmong } from "../../storage/merging.js";
import { ANALYSES_LIMIT, addAnalyses } from "../../storage/new-analyses.js";
import { soundFields } from "../../storage/saved-match.js";
import { summaries } from "../../storage/summaries.js";
import { sentences } from "./controls.js";

/**
 * @typedef {(count: number, total: number) => void} OnProgress
 * @typedef {{added: number, damaged?: number, leftOut: number, fault: string | null}} Counts
 */

const GAMES_AT_ONCE = 50;

/**
 * Restore a backup, and say how that went. Its unfinished game is taken up if that loses nothing,
 * and otherwise returned as `waiting`.
 * @param {Blob} file @param {OnProgress} onProgress
 */
export async function restore(file, onProgress) {
  const backup = await readBackup(file);
  const { match, ended } = (backup.match && (await matchOf(backup.match))) || {};
  const finishedHere = match && archive.games().some((game) => continues(game, match));
  // What is small and hard to win back has the first claim on the room.
  const hasValues = restoreValues(backup.stored);
  applySettings();
  const listed = backup.games.filter(isKeptGame);
  const unlisted = newAmong(ended ? [ended] : [], listed, identity);
  const games = await addGames([...listed, ...unlisted], onProgress);
  games.damaged += backup.games.length - listed.length;
  const trees = analysesIn(backup.stored);
  const sound = trees?.filter(isAnalysis) ?? [];
  const analyses = { ...addAnalyses(sound), damaged: (trees?.length ?? 0) - sound.length };
  // Reviews can be made again, so they come last, and it is no fault if they don't fit.
  if (backup.stored?.summaries) summaries.restore(backup.stored.summaries);
  const isOnBoard =
    match && here.inProgress && continues(here.saved, match) && continues(match, here.saved);
  const unfinished = !ended && !isOnBoard && match;
  const waiting = (finishedHere || here.inProgress || unkept(here.ended)) && unfinished;
  if (unfinished && !waiting) here.replace(unfinished);
  const troubles = sentences(
    backup.isDamaged && t("records.restored.cut-short"),
    backup.match && !match && t("records.restored.no-match"),
    !(hasValues && trees) && t("records.restored.no-progress"),
  );
  const report = sentences(
    countsInWords("records.restored", backup.games.length + unlisted.length, games),
    trees?.length && countsInWords("records.restored.analyses", trees.length, analyses),
    troubles,
    unfinished && t(waiting ? "records.restored.waits" : "records.restored.match"),
  );
  const whole = !troubles && [games, analyses].every((one) => !one.damaged && !one.leftOut);
  return { report, whole, waiting };
}

/**
 * Say what became of a backup's games, or of its analyses.
 * @param {string} kind Begins the keys of its words. @param {number} total @param {Counts} counts
 */
export function countsInWords(kind, total, { added, damaged = 0, leftOut, fault }) {
  const known = total - added - damaged - leftOut;
  const limits = fault === "analyses-full" ? ANALYSES_LIMIT : { most: MOST_GAMES, left: RESERVED };
  return sentences(
    t(`${kind}.added`, { count: added }),
    known && t("records.restored.known", { count: known }),
    damaged && t(`${kind}.damaged`, { count: damaged }),
    leftOut && t(`${kind}.left-out`, { count: leftOut, cause: t(`games.${fault}`, limits) }),
  );
}

/**
 * Add the sound games to My games, the newest first, until it is full.
 * @param {KeptGame[]} offered @param {OnProgress} onProgress
 */
async function addGames(offered, onProgress) {
  const waiting = newAmong(offered, archive.games(), identity);
  const total = Math.min(waiting.length, MOST_GAMES - archive.games().length);
  let [added, damaged] = [0, 0];
  /** @type {ReturnType<typeof archive.add>} */
  let last = { added, leftOut: 0, fault: null };
  while (waiting.length && !last.leftOut) {
    if (total > GAMES_AT_ONCE) onProgress(added, total);
    const games = waiting.splice(0, GAMES_AT_ONCE);
    const checked = await python.request("match.check", { games });
    const legal = checked.flatMap((game, index) =>
      game && (game.outcome || games[index].imported) ? { ...games[index], ...game } : [],
    );
    last = archive.add(legal);
    added += last.added;
    damaged += games.length - legal.length;
  }
  return { added, damaged, leftOut: last.leftOut + waiting.length, fault: last.fault };
}

/**
 * Return the game that was on the board, if it is sound. In older backups it may be a finished one.
 * @param {any} saved
 */
async function matchOf(saved) {
  const { players, id, ...fields } = soundFields(saved);
  const [sound] = await python.request("match.check", { games: [saved] });
  if (!sound || !players || !id) return null;
  const { outcome, ...game } = sound;
  const match = { ...newMatch(game, players), given: 0, ...fields, ...game, id };
  return { match, ended: outcome && { ...match, outcome, finished: match.started } };
}
