/** My games: the finished games on this device, newest first. */

/** @import { EndedGame, KeptGame } from "../lib/types.js" */
/** @import { StorageFault } from "./store.js" */
import { salvageObjects } from "../lib/json.js";
import { localStore } from "./local-store.js";
import { areNames } from "./saved-match.js";
import { isRefusal, SharedValue } from "./shared-value.js";
import { unchanged } from "./store.js";

/** @typedef {StorageFault | "archive-full"} ArchiveFault */

export const MOST_GAMES = 500;
/** In JSON, a game is an object with two others in it, or three with the names. */
const GAME_TEXT = /\{[^{}]*(?:\{[^{}]*\}[^{}]*){2,3}\}/g;

const store = new SharedValue(localStore, "games", {
  version: 2,
  upgrade: unchanged,
  /** `lastEnding` names the ending that was kept last, so that a deleted one stays deleted. */
  initial: { lastEnding: "", games: /** @type {KeptGame[]} */ ([]) },
  isWhole: (value) => value.games.every(isKeptGame),
  salvage: (text) => ({ lastEnding: "", games: gamesIn(text) }),
});

/** Return a key for a game. Two devices can finish one id differently. @param {EndedGame} game */
export const identity = ({ id, rules, start, moves, outcome }) =>
  [id, rules, start, moves, outcome.result, outcome.reason].join("|");

/**
 * Check a stored game's shape. Only Python can check its moves.
 * @param {any} game
 * @returns {game is KeptGame}
 */
export function isKeptGame(game) {
  const { id, finished, rules, start, moves, players, outcome } = game ?? {};
  if (!Array.isArray(moves) || Number.isNaN(Date.parse(finished))) return false;
  const texts = [
    id,
    finished,
    rules,
    start === null ? "" : start,
    outcome?.result,
    outcome?.reason,
  ];
  const both = [players?.white, players?.black];
  return (
    texts.concat(moves).every((text) => typeof text === "string") &&
    both.includes("person") &&
    both.every((player) => player === "person" || (Number.isInteger(player) && player > 0))
  );
}

/** Copy only the fields that are stored. @type {(game: KeptGame) => KeptGame} */
export function trimmed(whole) {
  const { id, finished, rules, start, moves, given, standIn, helped, names, players, outcome } =
    whole;
  const [{ white, black }, { result, winner, reason }] = [players, outcome];
  const game = { id, finished, rules, start, moves, given: Number(given) || 0 };
  if (standIn) Object.assign(game, { standIn: true });
  if (helped) Object.assign(game, { helped: true });
  if (areNames(names)) Object.assign(game, { names: { white: names?.white, black: names?.black } });
  return { ...game, players: { white, black }, outcome: { result, winner, reason } };
}

/** @param {KeptGame} game */
export const withoutMoves = (game) => ({ ...game, moves: undefined });

/** Return the games that are still whole in damaged JSON. @param {string} text */
export const gamesIn = (text) => salvageObjects(text).filter(isKeptGame).map(trimmed);

/**
 * Return the offered games that `others` lacks, each once, newest first.
 * @type {(offered: KeptGame[], others: KeptGame[]) => KeptGame[]}
 */
export function newAmong(offered, others) {
  const known = new Set(others.map(identity));
  return newestFirst(offered.filter((game) => known.size < known.add(identity(game)).size));
}

/** @param {KeptGame[]} games */
const newestFirst = (games) =>
  games.sort((a, b) => Date.parse(b.finished) - Date.parse(a.finished));

export const archive = {
  games: () => store.read().games,
  lastEnding: () => store.read().lastEnding,
  /** Return the fault that keeps the stored games from being read in full, or null. */
  fault: () => store.load().fault,
  asides: store.asides,
  watch: store.watch,

  /**
   * Add the games that are new, newest first, until there is no room.
   * @param {KeptGame[]} offered
   * @param {string} [ending] Becomes `lastEnding` if they are stored.
   * @returns {{added: number, leftOut: number, fault: ArchiveFault | null}}
   */
  add(offered, ending) {
    const here = archive.games();
    const wanted = newAmong(offered.map(trimmed), here);
    const allowed = wanted.slice(0, Math.max(0, MOST_GAMES - here.length));
    const added = store.addWhatFits(allowed, ({ lastEnding, games }, some) => ({
      lastEnding: ending ?? lastEnding,
      games: newestFirst([...newAmong(some, games), ...games]),
    }));
    if (ending && !wanted.length) store.attempt((value) => ({ ...value, lastEnding: ending }));
    const leftOut = wanted.length - added;
    const cause = added < allowed.length ? "storage-full" : "archive-full";
    const fault = archive.fault() === "save-newer" ? "save-newer" : cause;
    return { added, leftOut, fault: leftOut ? fault : null };
  },

  /**
   * @param {EndedGame[]} removed
   * @param {string} [ending] The new `lastEnding`.
   */
  remove(removed, ending) {
    const gone = new Set(removed.map(identity));
    return store.attempt(({ lastEnding, games }) => ({
      lastEnding: ending ?? lastEnding,
      games: games.filter((game) => !gone.has(identity(game))),
    }));
  },

  /** Delete games, from the set-aside copies too. @param {EndedGame[]} games */
  delete(games) {
    const gone = new Set(games.map(identity));
    const isGone = (/** @type {KeptGame} */ game) => gone.has(identity(game));
    if (!archive.games().some(isGone)) return null;
    const fault = archive.remove(games);
    if (isRefusal(fault)) return fault;
    const copies = archive.games().length ? store.asides() : [];
    store.removeAsides();
    for (const copy of copies) {
      store.setAside(copy.replace(GAME_TEXT, (text) => (gamesIn(text).some(isGone) ? "" : text)));
    }
    return fault;
  },

  /** Rewrite a damaged archive with what can be read of it, and set the original aside. */
  mend: () => store.attempt((value) => value),
};
