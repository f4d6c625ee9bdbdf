/** My games: the games that were finished on this device or imported, newest first. */

/** @import { EndedGame, KeptGame } from "../lib/types.js" */
import { salvageObjects } from "../lib/json.js";
import { localStore } from "./local-store.js";
import { addAllowed, merged, newAmong } from "./merging.js";
import { areNames, areTimes } from "./saved-match.js";
import { isRefusal, SharedValue } from "./shared-value.js";
import { unchanged } from "./store.js";

export const MOST_GAMES = 500;
/** An import leaves this many places to the games that are played here. */
export const RESERVED = 50;
/** In JSON, a game begins with its id and its time, and ends with its outcome. */
const GAME_TEXT = /\{"id":"[^"]*","finished":(?:(?!"finished":).)*?"outcome":(?:null|\{.*?\})\}/g;

const store = new SharedValue(localStore, "games", {
  version: 3,
  upgrade: unchanged,
  /** `lastEnding` names the ending that was kept last, so that a deleted one stays deleted. */
  initial: { lastEnding: "", games: /** @type {KeptGame[]} */ ([]) },
  isWhole: (value) => value.games.every(isKeptGame),
  salvage: (text) => ({ lastEnding: "", games: gamesIn(text) }),
});

/**
 * Return a key for a game. Two devices can finish one id differently.
 * @param {Omit<KeptGame, "finished">} game
 */
export const identity = ({ id, rules, start, moves, outcome }) =>
  [id, rules, start, moves, outcome?.result, outcome?.reason].join("|");

/** Tell whether a game was played on this device. @type {(game: KeptGame) => game is KeptGame & EndedGame} */
export const isPlayed = (game) => !game.imported;

/** @param {unknown} value */
export const isText = (value) => typeof value === "string";

/**
 * Check a stored game's shape. Only Python can check its moves.
 * @param {any} game
 * @returns {game is KeptGame}
 */
export function isKeptGame(game) {
  const { id, finished, rules, start, moves, players, imported, outcome } = game ?? {};
  if (!Array.isArray(moves) || Number.isNaN(Date.parse(finished))) return false;
  const ending = imported && outcome === null ? [] : [outcome?.result, outcome?.reason];
  const texts = [id, finished, rules, start === null ? "" : start, ...ending, ...moves];
  const both = [players?.white, players?.black];
  const others = both.filter((player) => player !== "person");
  if (!imported) {
    const areLevels = others.every((level) => Number.isInteger(level) && level > 0);
    return texts.every(isText) && others.length < 2 && areLevels;
  }
  return (
    [...texts, ...Object.values(imported.tags ?? [null])].every(isText) &&
    Array.isArray(imported.nodes ?? []) &&
    others.every((player) => player === "other")
  );
}

/** Copy only the fields that are stored. @type {(game: KeptGame) => KeptGame} */
export function trimmed(whole) {
  const { id, finished, rules, start, moves, given, names, clock, imported, outcome } = whole;
  const { white, black } = whole.players;
  const game = { id, finished, rules, start, moves, given: Number(given) || 0 };
  if (whole.standIn) Object.assign(game, { standIn: true });
  if (whole.helped) Object.assign(game, { helped: true });
  if (areNames(names)) Object.assign(game, { names: { white: names?.white, black: names?.black } });
  if (isText(clock)) Object.assign(game, { clock });
  if (areTimes(whole.times)) Object.assign(game, { times: whole.times });
  if (imported) Object.assign(game, { imported: { tags: imported.tags, nodes: imported.nodes } });
  const ending = outcome && {
    result: outcome.result,
    winner: outcome.winner,
    reason: outcome.reason,
  };
  return { ...game, players: { white, black }, outcome: ending };
}

/** @param {EndedGame} game */
export const withoutMoves = (game) => ({ ...game, moves: undefined });

/** Return the games that are still whole in damaged JSON. @param {string} text */
export const gamesIn = (text) => salvageObjects(text).filter(isKeptGame).map(trimmed);

export const archive = {
  games: () => store.read().games,
  played: () => archive.games().filter(isPlayed),
  lastEnding: () => store.read().lastEnding,
  /** Return the fault that keeps the stored games from being read in full, or null. */
  fault: () => store.load().fault,
  asides: store.asides,
  watch: store.watch,

  /**
   * Add the games that are new, newest first, until there is no room.
   * @param {KeptGame[]} offered
   * @param {{ending?: string, isImport?: boolean}} [manner] `ending` becomes `lastEnding` with them.
   */
  add(offered, { ending, isImport } = {}) {
    const here = archive.games();
    const wanted = newAmong(offered.map(trimmed), here, identity);
    const room = MOST_GAMES - here.length - (isImport ? RESERVED : 0);
    const allowed = wanted.slice(0, Math.max(0, room));
    const limit = isImport ? "import-full" : "archive-full";
    if (ending && !wanted.length) store.attempt((value) => ({ ...value, lastEnding: ending }));
    return addAllowed(store, { wanted, allowed, limit }, (old, some) => ({
      lastEnding: ending ?? old.lastEnding,
      games: merged(some, old.games, identity),
    }));
  },

  /**
   * @param {(KeptGame | EndedGame)[]} removed
   * @param {string} [ending] The new `lastEnding`.
   */
  remove(removed, ending) {
    const gone = new Set(removed.map(identity));
    return store.attempt(({ lastEnding, games }) => ({
      lastEnding: ending ?? lastEnding,
      games: games.filter((game) => !gone.has(identity(game))),
    }));
  },

  /** Delete games, from the set-aside copies too. @param {(KeptGame | EndedGame)[]} games */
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

  /** @param {(game: KeptGame) => KeptGame} change Is applied to every game. */
  change: (change) => store.attempt((value) => ({ ...value, games: value.games.map(change) })),

  /** Rewrite a damaged archive with what can be read of it, and set the original aside. */
  mend: () => store.attempt((value) => value),
};
