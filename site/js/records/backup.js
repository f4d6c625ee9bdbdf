/** One file for all that a player has here. Restoring it adds, and never takes away. */

/** @import { Match, Page } from "../types.js" */
/** @import { KeptGame } from "./archive.js" */
import { newMatch } from "../match/saving.js";
import { LEVELS, loadSettings } from "../settings.js";
import { isNewer, parse } from "../shelf.js";
import { inBackups } from "../storage.js";
import { archive, isKeptGame, isPlayedGame, MOST_GAMES, salvage } from "./archive.js";
import { checked, recordOfPlay } from "./record.js";

const FORMAT = "nine-mens-morris-backup";
const VERSION = 1;
const MEGABYTES = 8;

/** @param {Page} page */
export function backupText(page) {
  const { match } = page;
  const stored = Object.fromEntries([...inBackups].map(([name, item]) => [name, item.copy()]));
  return JSON.stringify({
    version: VERSION,
    format: FORMAT,
    saved: new Date().toISOString(),
    match: match.moves.length || match.start ? match : null,
    stored,
    games: archive.games(),
  });
}

/** @param {Blob} file */
export async function looksLikeBackup(file) {
  const head = await file.slice(0, 200).text();
  return head.trimStart().startsWith("{") && head.includes(`"${FORMAT}"`);
}

/**
 * @param {Page} page
 * @param {Blob} file
 * @returns {Promise<{report: string, whole: boolean, unfinished: Match | null}>}
 */
export async function restore(page, file) {
  const { t } = page;
  const backup = await open(file);
  const { match, ended } = await savedGame(page, backup.match);
  const { added, known, damaged, leftOut, fault } = await restoreGames(page, backup.games, ended);
  const stuck = [...inBackups].filter(
    ([name, item]) => backup.stored?.[name] && item.restore(backup.stored[name]),
  );
  loadSettings();
  const cause = t(`records.${fault}`, { most: MOST_GAMES });
  const troubles = [
    backup.cutShort && t("records.restored.cut-short"),
    damaged && t("records.restored.damaged", { count: damaged }),
    fault && (leftOut ? t("records.restored.left-out", { count: leftOut, cause }) : cause),
    backup.match && !match && t("records.restored.no-match"),
    stuck.length && t("records.restored.no-progress"),
  ].filter(Boolean);
  const report = [
    t("records.restored.added", { count: added }),
    known && t("records.restored.known", { count: known }),
    ...troubles,
  ];
  const unfinished = match && !ended && isNews(page, match) ? match : null;
  return { report: report.filter(Boolean).join(" "), whole: !troubles.length, unfinished };
}

/**
 * @param {Blob} file
 * @returns {Promise<{games: unknown[], match?: any, stored?: any, cutShort?: boolean}>}
 */
async function open(file) {
  if (file.size > MEGABYTES << 20) {
    throw { code: "file-too-large", details: { megabytes: MEGABYTES } };
  }
  const text = await file.text().catch(() => Promise.reject({ code: "unreadable-file" }));
  if (!(await looksLikeBackup(file))) throw { code: "not-a-backup" };
  if (isNewer(text, VERSION)) throw { code: "backup-newer" };
  const backup = parse(text);
  if (backup?.version === VERSION && Array.isArray(backup.games)) return backup;
  const games = salvage(text);
  if (!games.length) throw { code: "backup-damaged" };
  return { games, cutShort: true };
}

/**
 * Of two endings of one game, the later stays.
 * @param {Page} page
 * @param {unknown[]} listed
 * @param {KeptGame | null} ended The saved game, which My games may have had no room for.
 */
async function restoreGames(page, listed, ended) {
  const sound = listed.filter(isKeptGame);
  const times = new Map(archive.games().map(({ id, finished }) => [id, Date.parse(finished)]));
  const fresh = sound.filter(({ id, finished }) => {
    const isLater = Date.parse(finished) > (times.get(id) ?? -Infinity);
    return isLater && times.set(id, Date.parse(finished));
  });
  const known = sound.length - fresh.length;
  if (ended && !times.has(ended.id)) fresh.push(ended);
  const records = fresh.map((game) => recordOfPlay(game, game.outcome, game.finished));
  const legal = (await checked(page, records)).flatMap((record, index) =>
    record?.outcome ? [{ ...fresh[index], ...record.game, outcome: record.outcome }] : [],
  );
  const damaged = listed.length - sound.length + fresh.length - legal.length;
  const { added, fault } = archive.add(legal);
  return { added, known, damaged, leftOut: legal.length - added, fault };
}

/**
 * The game that was on the board, if it is sound.
 * @param {Page} page
 * @param {any} saved
 * @returns {Promise<{match: Match | null, ended: KeptGame | null}>}
 */
async function savedGame(page, saved) {
  const none = { match: null, ended: null };
  if (!isPlayedGame(saved)) return none;
  const players = { white: saved.players.white, black: saved.players.black };
  if (!Object.values(players).every((one) => one === "person" || LEVELS.includes(one))) return none;
  const [record] = await checked(page, [recordOfPlay(saved, saved.ending, saved.started)]);
  if (!record) return none;

  const match = { ...newMatch(record.game, players), id: saved.id };
  match.given = Number.isSafeInteger(saved.given) ? saved.given : 0;
  if (Number.isSafeInteger(saved.seed)) match.seed = saved.seed;
  if (Date.parse(saved.started)) match.started = new Date(saved.started).toISOString();
  if (Object.hasOwn((await page.view(match)).closes, saved.pending)) match.pending = saved.pending;
  const { outcome } = record;
  return { match, ended: outcome && { ...match, outcome, finished: match.started } };
}

/**
 * This device may have played the same game further, or to its end.
 * @param {Page} page
 * @param {Match} match
 */
function isNews(page, { id, moves }) {
  if (archive.games().some((game) => game.id === id)) return false;
  return page.match.id !== id || page.match.moves.length < moves.length;
}
