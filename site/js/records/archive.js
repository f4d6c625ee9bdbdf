/** The finished games on this device, newest first. Only the player ever removes one. */

/** @import { Game, Outcome, Players } from "../types.js" */
import * as shelf from "../shelf.js";
import { stored } from "../storage.js";

/**
 * @typedef {object} KeptFields
 * @property {string} id
 * @property {string} finished
 * @property {number} [given] How many moves it was taken up with.
 * @property {Players} players
 * @property {Outcome} outcome
 *
 * @typedef {Game & KeptFields} KeptGame
 * @typedef {import("../shelf.js").Fault | "archive-full"} Fault
 */

export const MOST_GAMES = 500;
const NAME = "games";
/** Characters of storage that the archive leaves free, so that the game in play can be saved. */
const RESERVE = 40_000;
const BEFORE_EACH_GAME = /(?=\{"id":)/;

const store = stored(NAME, {
  version: 1,
  /** `lastEnding` names the ending that was kept last, so that a deleted one stays deleted. */
  initial: { lastEnding: "", games: /** @type {KeptGame[]} */ ([]) },
  check: (value) => value.games.every(isKeptGame),
});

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
 * Only the fields that are kept, in the order that `salvage` counts on.
 * @param {KeptGame} game
 * @returns {KeptGame}
 */
function trimmed({ id, finished, rules, start, moves, given, players, outcome }) {
  const [{ white, black }, { result, winner, reason }] = [players, outcome];
  const game = { id, finished, rules, start, moves, given: Number(given) || 0 };
  return { ...game, players: { white, black }, outcome: { result, winner, reason } };
}

/**
 * The games that are still whole in damaged JSON.
 * @param {string} text
 */
export function salvage(text) {
  return text
    .split(BEFORE_EACH_GAME)
    .map((part) => shelf.parse(part.slice(0, part.indexOf("}}") + 2)))
    .filter(isKeptGame);
}

function read() {
  const value = store.read();
  if (store.fault !== "save-damaged" || shelf.unwritten.has(NAME)) return value;
  return { ...value, games: salvage(shelf.readText(NAME) ?? "") };
}

/** @param {KeptGame[]} games */
function hasRoomFor(games) {
  // A damaged text is not freed: it is copied aside before it is written over.
  const freed = store.fault ? 0 : (shelf.readText(NAME)?.length ?? 0);
  const growth = Math.max(0, JSON.stringify(games).length - freed);
  const fault = shelf.writeText("games-room", "0".repeat(growth + RESERVE));
  shelf.removeText("games-room");
  return fault !== "storage-full";
}

/**
 * Newest first. An added game replaces the one with its id.
 * @param {KeptGame[]} games
 * @param {KeptGame[]} added
 */
function merged(games, added) {
  const byId = new Map([...games, ...added].map((game) => [game.id, game]));
  return [...byId.values()].sort((a, b) => Date.parse(b.finished) - Date.parse(a.finished));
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
  games: () => read().games,

  lastEnding: () => read().lastEnding,

  /** Why what is listed is not what is stored, if it isn't. */
  fault() {
    store.read();
    return shelf.readText(NAME) === undefined ? "storage-blocked" : store.fault;
  },

  /**
   * Add games, the newest first, until there is no room.
   * @param {KeptGame[]} offered
   * @param {string} [ending] Remembered if they are kept.
   * @returns {{added: number, fault: Fault | null}}
   */
  add(offered, ending) {
    const { games, lastEnding } = read();
    if (store.fault === "save-newer") return { added: 0, fault: store.fault };
    const ids = new Set(games.map(({ id }) => id));
    const wanted = merged([], offered.map(trimmed));
    let places = MOST_GAMES - games.length;
    const allowed = wanted.filter(({ id }) => ids.has(id) || places-- > 0);
    const withFirst = (/** @type {number} */ count) => merged(games, allowed.slice(0, count));
    const added = mostThatFit(allowed.length, (count) => hasRoomFor(withFirst(count)));
    const next = { lastEnding: ending ?? lastEnding, games: withFirst(added) };
    const fault = added ? store.write(next) : null;
    if (added < allowed.length) return { added, fault: "storage-full" };
    return { added, fault: allowed.length < wanted.length ? "archive-full" : fault };
  },

  /**
   * For good, so also from the copies that were set aside. The last game takes those with it.
   * @param {string[]} ids
   */
  remove(ids) {
    const { games, lastEnding } = read();
    const left = games.filter(({ id }) => !ids.includes(id));
    if (left.length === games.length) return null;
    const copies = [...store.asides(), ...(store.fault ? [shelf.readText(NAME) ?? ""] : [])];
    const heads = ids.map((id) => `{"id":${JSON.stringify(id)}`);
    const stays = (/** @type {string} */ part) => !heads.some((head) => part.startsWith(head));
    store.remove();
    const fault = store.write({ lastEnding, games: left });
    for (const copy of left.length ? copies : []) {
      shelf.setAside(NAME, copy.split(BEFORE_EACH_GAME).filter(stays).join(""));
    }
    return fault;
  },

  /** Write back what can be read of a damaged archive. The original is set aside. */
  mend() {
    const value = read();
    if (hasRoomFor(value.games)) store.write(value);
    return value.games.length;
  },

  asides: store.asides,
  watch: store.watch,
};
