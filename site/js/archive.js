/** My games: the finished games on this device, newest first. */

/** @import { Game, Outcome, Players } from "./types.js" */
import * as shelf from "./shelf.js";
import { stored } from "./storage.js";

/**
 * @typedef {object} KeptFields
 * @property {string} id
 * @property {string} finished
 * @property {number} [given] How many moves it was taken up with.
 * @property {boolean} [standIn] Whether a lower level made some of the computer's moves.
 * @property {Players} players
 * @property {Outcome} outcome
 *
 * @typedef {Game & KeptFields} KeptGame
 * @typedef {import("./shelf.js").Fault | "archive-full"} Fault
 */

export const MOST_GAMES = 500;
const NAME = "games";
/** Characters of storage that the archive leaves free, so that the game in play can be saved. */
const RESERVE = 40_000;
/** In JSON, however it is indented, a game is an object with two others in it. */
const GAME_TEXT = /\{[^{}]*(?:\{[^{}]*\}[^{}]*){2}\}/g;

const store = stored(NAME, {
  version: 1,
  /** `lastEnding` names the ending that was kept last, so that a deleted one stays deleted. */
  initial: { lastEnding: "", games: /** @type {KeptGame[]} */ ([]) },
  check: (value) => value.games.every(isKeptGame),
  salvage: (text) => ({ lastEnding: "", games: salvage(text) }),
});

/**
 * An id is not enough: a game can be finished in two ways, on two devices.
 * @param {Omit<KeptGame, "finished">} game
 */
export const identity = ({ id, rules, start, moves, outcome }) =>
  [id, rules, start, moves, outcome.result, outcome.reason].join("|");

/**
 * A game that began midway, or against a stand-in, says nothing about a level.
 * @param {Omit<KeptGame, "finished" | "outcome">} game
 */
export const counts = ({ start, given, standIn }) => !start && !given && !standIn;

/**
 * Whether the shape is right. Only Python can tell if the moves are.
 * @param {any} game
 */
export function isPlayedGame(game) {
  const players = [game?.players?.white, game?.players?.black];
  return (
    typeof game?.id === "string" &&
    typeof game.rules === "string" &&
    (game.start === null || typeof game.start === "string") &&
    Array.isArray(game.moves) &&
    game.moves.every((/** @type {unknown} */ move) => typeof move === "string") &&
    players.includes("person") &&
    players.every((player) => player === "person" || (Number.isInteger(player) && player > 0))
  );
}

/**
 * @param {any} game
 * @returns {game is KeptGame}
 */
export function isKeptGame(game) {
  const texts = [game?.finished, game?.outcome?.result, game?.outcome?.reason];
  return (
    texts.every((text) => typeof text === "string") &&
    !Number.isNaN(Date.parse(game.finished)) &&
    isPlayedGame(game)
  );
}

/**
 * Only the fields that are kept.
 * @param {KeptGame} game
 * @returns {KeptGame}
 */
export function trimmed({ id, finished, rules, start, moves, given, standIn, players, outcome }) {
  const [{ white, black }, { result, winner, reason }] = [players, outcome];
  const game = { id, finished, rules, start, moves, given: Number(given) || 0 };
  if (standIn) Object.assign(game, { standIn: true });
  return { ...game, players: { white, black }, outcome: { result, winner, reason } };
}

/**
 * The games that are still whole in damaged JSON.
 * @param {string} text
 */
export const salvage = (text) => (text.match(GAME_TEXT) ?? []).map(shelf.parse).filter(isKeptGame);

/**
 * The offered games that are not among the others, each once, newest first.
 * @param {KeptGame[]} offered
 * @param {KeptGame[]} others
 */
export function newAmong(offered, others) {
  const known = new Set(others.map(identity));
  return newestFirst(offered.filter((game) => known.size < known.add(identity(game)).size));
}

/** @param {KeptGame[]} games */
const newestFirst = (games) =>
  games.sort((a, b) => Date.parse(b.finished) - Date.parse(a.finished));

/** @param {KeptGame[]} added */
function hasRoomFor(added) {
  // A damaged text is copied aside before it is written over.
  const copied = store.fault() ? (shelf.readText(NAME)?.length ?? 0) : 0;
  const size = JSON.stringify(added).length + copied + RESERVE;
  const fault = shelf.writeText("games-room", "0".repeat(size));
  shelf.removeText("games-room");
  return fault !== "storage-full";
}

/**
 * The largest count that fits, by halving: each try costs a write.
 * @param {number} most
 * @param {(count: number) => boolean} fits
 */
function mostThatFit(most, fits) {
  if (fits(most)) return most;
  let [good, bad] = [0, most];
  while (bad - good > 1) {
    const middle = (good + bad) >> 1;
    if (fits(middle)) good = middle;
    else bad = middle;
  }
  return good;
}

export const archive = {
  games: () => store.read().games,

  lastEnding: () => store.read().lastEnding,

  /** Why what is listed is not what is stored, if it isn't. */
  fault: () => (shelf.readText(NAME) === undefined ? "storage-blocked" : store.fault()),

  /**
   * Add the games that are new, the newest first, until there is no room.
   * @param {KeptGame[]} offered
   * @param {string} [ending] Remembered if they are kept.
   * @returns {{added: number, leftOut: number, fault: Fault | null}}
   */
  add(offered, ending) {
    const here = archive.games();
    const wanted = newAmong(offered.map(trimmed), here);
    if (store.fault() === "save-newer") {
      return { added: 0, leftOut: wanted.length, fault: "save-newer" };
    }
    const places = Math.min(wanted.length, Math.max(0, MOST_GAMES - here.length));
    const added = places && mostThatFit(places, (count) => hasRoomFor(wanted.slice(0, count)));
    const leftOut = wanted.length - added;
    /** @type {Fault | null} */
    let fault = null;
    if (added || (ending && !leftOut)) {
      fault = store.update(({ lastEnding, games }) => ({
        lastEnding: ending ?? lastEnding,
        games: newestFirst([...newAmong(wanted.slice(0, added), games), ...games]),
      }));
    }
    if (leftOut) fault = added < places ? "storage-full" : "archive-full";
    return { added, leftOut, fault };
  },

  /**
   * @param {Omit<KeptGame, "finished">[]} removed
   * @param {string} [ending] Remembered in place of the last.
   */
  remove(removed, ending) {
    const gone = new Set(removed.map(identity));
    return store.update(({ lastEnding, games }) => ({
      lastEnding: ending ?? lastEnding,
      games: games.filter((game) => !gone.has(identity(game))),
    }));
  },

  /**
   * For good, so also from the copies that were set aside. The last game takes those with it.
   * @param {Omit<KeptGame, "finished">[]} games
   */
  delete(games) {
    const gone = new Set(games.map(identity));
    const isGone = (/** @type {KeptGame} */ game) => gone.has(identity(game));
    if (!archive.games().some(isGone)) return null;
    const fault = archive.remove(games);
    const copies = archive.games().length ? store.asides() : [];
    shelf.removeAsides(NAME);
    for (const copy of copies) {
      const rest = copy.replace(GAME_TEXT, (text) => (salvage(text).some(isGone) ? "" : text));
      shelf.setAside(NAME, rest);
    }
    return fault;
  },

  /** Write back what can be read of a damaged archive. The original is set aside. */
  mend() {
    if (hasRoomFor([])) store.update((value) => value);
    return archive.games().length;
  },

  asides: store.asides,
  watch: store.watch,
};
