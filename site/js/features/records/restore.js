/**
 * Restoring a backup, which adds and never takes away. Python says which of its games are sound.
 */

/** @import { App } from "../../app/controller.js" */
/** @import { Game, KeptGame, Match, Outcome } from "../../lib/types.js" */
import { applySettings } from "../../app/preferences.js";
import { continues, newMatch } from "../../game/match.js";
import { t } from "../../lib/i18n.js";
import { python } from "../../python/client.js";
import { archive, isKeptGame, MOST_GAMES, newAmong } from "../../storage/archive.js";
import { readBackup, restoreValues } from "../../storage/backup.js";
import { soundFields } from "../../storage/saved-match.js";

/** @typedef {(count: number, total: number) => void} OnProgress */

const GAMES_AT_ONCE = 50;

/** @type {(games: object[]) => Promise<((Game & {outcome: Outcome | null}) | null)[]>} */
const checked = async (games) => (await python.request("match.check", { games })).games;

/**
 * @param {App} app @param {Blob} file @param {OnProgress} onProgress
 * @returns {Promise<{report: string[], whole: boolean, unfinished: Match | null, asks: boolean}>}
 *   With `asks`, the unfinished game is not to be taken up unless the player says so.
 */
export async function restore({ match: here }, file, onProgress) {
  const backup = await readBackup(file);
  const { match, ended } = (backup.match && (await matchOf(backup.match))) || {};
  const finishedHere = match && archive.games().some((game) => continues(game, match));
  const listed = backup.games.filter(isKeptGame);
  const offered = [...listed, ...newAmong(ended ? [ended] : [], listed)];
  const { added, illegal, leftOut, fault } = await addGames(offered, onProgress);
  const damaged = illegal + backup.games.length - listed.length;
  const known = offered.length - added - illegal - leftOut;
  const cause = fault && t(`games.${fault}`, { most: MOST_GAMES });
  const troubles = [
    backup.isDamaged && t("records.restored.cut-short"),
    damaged && t("records.restored.damaged", { count: damaged }),
    cause && (leftOut ? t("records.restored.left-out", { count: leftOut, cause }) : cause),
    backup.match && !match && t("records.restored.no-match"),
    !restoreValues(backup.stored) && t("records.restored.no-progress"),
  ].filter(Boolean);
  applySettings();
  const counts = [
    t("records.restored.added", { count: added }),
    known && t("records.restored.known", { count: known }),
  ];
  const isOnBoard =
    match && here.inProgress && continues(here.saved, match) && continues(match, here.saved);
  return {
    report: [...counts.filter(Boolean), ...troubles],
    whole: !troubles.length,
    unfinished: match && !ended && !isOnBoard ? match : null,
    asks: Boolean(finishedHere || here.inProgress || here.keeper.unkept),
  };
}

/**
 * The newest are checked first, and no more than My games can take.
 * @param {KeptGame[]} offered @param {OnProgress} onProgress
 */
async function addGames(offered, onProgress) {
  const waiting = newAmong(offered, archive.games());
  const total = Math.min(waiting.length, MOST_GAMES - archive.games().length);
  let [added, illegal] = [0, 0];
  /** @type {ReturnType<typeof archive.add>} */
  let last = { added, leftOut: 0, fault: null };
  while (waiting.length && !last.leftOut) {
    if (total > GAMES_AT_ONCE) onProgress(added, total);
    const games = waiting.splice(0, GAMES_AT_ONCE);
    const legal = (await checked(games)).flatMap((game, index) =>
      game?.outcome ? { ...games[index], ...game, outcome: game.outcome } : [],
    );
    last = archive.add(legal);
    added += last.added;
    illegal += games.length - legal.length;
  }
  return { added, illegal, leftOut: last.leftOut + waiting.length, fault: last.fault };
}

/**
 * The game that was on the board, if it is sound. In older backups it may be a finished one.
 * @param {any} saved
 */
async function matchOf(saved) {
  const { players, id, ...fields } = soundFields(saved);
  const [sound] = players && id && Array.isArray(saved.moves) ? await checked([saved]) : [];
  if (!sound || !players) return null;
  const { outcome, ...game } = sound;
  const match = { ...newMatch(game, players), given: 0, ...fields, ...game, id };
  return { match, ended: outcome && { ...match, outcome, finished: match.started } };
}
