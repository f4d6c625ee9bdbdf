/** One file for all that a player has here. Restoring it adds, and never takes away. */

/** @import { Match, Page } from "../types.js" */
/** @import { Fault, KeptGame } from "../archive.js" */
import {
  archive,
  isKeptGame,
  isPlayedGame,
  MOST_GAMES,
  newAmong,
  salvage,
  trimmed,
} from "../archive.js";
import { unkeptEntry } from "../match/keeping.js";
import { inProgress } from "../match/match.js";
import { newMatch } from "../match/saving.js";
import { LEVELS, loadSettings } from "../settings.js";
import { isNewer, parse } from "../shelf.js";
import { inBackups } from "../storage.js";
import { checked, recordOfPlay } from "./record.js";

const FORMAT = "nine-mens-morris-backup";
const VERSION = 1;
const MEGABYTES = 8;
const GAMES_AT_ONCE = 50;

/** @param {Page} page */
export function backupText(page) {
  const stored = Object.fromEntries([...inBackups].map(([name, item]) => [name, item.copy()]));
  // A finished game on the board is in My games, or was deleted there, or found no room.
  const unkept = unkeptEntry(page.match, page.matchOutcome);
  return JSON.stringify({
    version: VERSION,
    format: FORMAT,
    saved: new Date().toISOString(),
    match: inProgress() ? page.match : null,
    stored,
    games: [...(unkept ? [trimmed(unkept)] : []), ...archive.games()],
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
 * @param {(count: number, total: number) => void} onProgress
 * @returns {Promise<{report: string, whole: boolean, unfinished: Match | null, asks: boolean}>}
 *   With `asks`, the unfinished game is not to be taken up unless the player says so.
 */
export async function restore(page, file, onProgress) {
  const { t } = page;
  const backup = await open(file);
  const { match, ended } = await savedGame(page, backup.match);
  const finishedHere = Boolean(match && archive.games().some((game) => continues(game, match)));
  const listed = backup.games.filter(isKeptGame);
  const offered = [...listed, ...newAmong(ended ? [ended] : [], listed)];
  const { added, known, illegal, leftOut, fault } = await restoreGames(page, offered, onProgress);
  const damaged = illegal + backup.games.length - listed.length;
  const stuck = [...inBackups].filter(
    ([name, item]) => backup.stored?.[name] && item.restore(backup.stored[name]),
  );
  loadSettings();
  const cause = fault && t(`games.${fault}`, { most: MOST_GAMES });
  const troubles = [
    backup.cutShort && t("records.restored.cut-short"),
    damaged && t("records.restored.damaged", { count: damaged }),
    cause && (leftOut ? t("records.restored.left-out", { count: leftOut, cause }) : cause),
    backup.match && !match && t("records.restored.no-match"),
    stuck.length && t("records.restored.no-progress"),
  ].filter(Boolean);
  const report = [
    t("records.restored.added", { count: added }),
    known && t("records.restored.known", { count: known }),
    ...troubles,
  ];
  const onBoard =
    match && inProgress() && continues(page.match, match) && continues(match, page.match);
  return {
    report: report.filter(Boolean).join(" "),
    whole: !troubles.length,
    unfinished: ended || onBoard ? null : match,
    asks: finishedHere || inProgress() || Boolean(unkeptEntry(page.match, page.matchOutcome)),
  };
}

/**
 * Whether a game is another, or that one played further.
 * @type {(game: KeptGame | Match, other: Match) => boolean}
 */
const continues = (game, other) =>
  game.id === other.id && other.moves.every((move, turn) => move === game.moves[turn]);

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
  // The games come last, so what stands before them may be whole.
  const { match, stored } = parse(`${text.split(/,\s*"games"\s*:/, 1)[0]}}`) ?? {};
  const games = salvage(text);
  if (!games.length && !match && !Object.keys(stored ?? {}).length)
    throw { code: "backup-damaged" };
  return { games, match, stored, cutShort: true };
}

/**
 * Python checks the newest first, and no more of them than My games can take.
 * @param {Page} page
 * @param {KeptGame[]} offered
 * @param {(count: number, total: number) => void} onProgress
 */
async function restoreGames(page, offered, onProgress) {
  const waiting = newAmong(offered, archive.games());
  const total = Math.min(waiting.length, MOST_GAMES - archive.games().length);
  let [added, illegal, leftOut] = [0, 0, 0];
  /** @type {Fault | null} */
  let fault = null;
  while (waiting.length && !leftOut) {
    if (total > GAMES_AT_ONCE) onProgress(added, total);
    const games = waiting.splice(0, GAMES_AT_ONCE);
    const records = games.map((game) => recordOfPlay(game, game.outcome, game.finished));
    const legal = (await checked(page, records)).flatMap((record, index) =>
      record?.outcome ? [{ ...games[index], ...record.game, outcome: record.outcome }] : [],
    );
    const news = archive.add(legal);
    added += news.added;
    illegal += games.length - legal.length;
    ({ leftOut, fault } = news);
  }
  leftOut += waiting.length;
  return { added, illegal, leftOut, fault, known: offered.length - added - illegal - leftOut };
}

/**
 * The game that was on the board, if it is sound. In older backups it may be a finished one.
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
  if (saved.standIn) match.standIn = true;
  if (Number.isSafeInteger(saved.seed)) match.seed = saved.seed;
  if (Date.parse(saved.started)) match.started = new Date(saved.started).toISOString();
  if (Object.hasOwn((await page.view(match)).closes, saved.pending)) match.pending = saved.pending;
  const { outcome } = record;
  return { match, ended: outcome && { ...match, outcome, finished: match.started } };
}
