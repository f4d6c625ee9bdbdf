/** Python's views of games, with something to draw in the meantime. */

/** @import { Game, Sketch, View } from "./types.js" */
import { after, startOf, upTo } from "./moves.js";
import { python } from "./python.js";

const MOST_KEPT = 256;

/** @type {Map<string, {view?: View, answer?: Promise<View>}>} */
const cache = new Map();

/**
 * The empty board has one key, so that the build's view of it serves every house rule.
 * @param {Game} game
 */
const keyOf = ({ rules, start, moves }) =>
  start || moves.length ? `${rules}|${start}|${moves}` : "";

/** @param {Game} game */
function entryOf(game) {
  const key = keyOf(game);
  const entry = cache.get(key) ?? {};
  cache.delete(key);
  cache.set(key, entry);
  const [oldest] = cache.keys();
  if (cache.size > MOST_KEPT) cache.delete(oldest);
  return entry;
}

/**
 * @param {Game} game
 * @returns {Promise<View>}
 */
export function fetchView(game) {
  const entry = entryOf(game);
  entry.answer ??= python.request("game.view", { game: upTo(game) }).then(
    (view) => {
      entry.view = view;
      return view;
    },
    (error) => {
      cache.delete(keyOf(game));
      throw error;
    },
  );
  return entry.answer;
}

/**
 * Draw from this view, out of the build or a save, until Python has been asked.
 * @param {Game} game
 * @param {View} view
 */
export function assumeView(game, view) {
  entryOf(game).view ??= view;
}

/** @param {Game} game */
export const knownView = (game) => cache.get(keyOf(game))?.view;

/**
 * The view if it is known, and otherwise the bare pieces.
 * @param {Game} game
 * @returns {Sketch}
 */
export function sketchOf(game) {
  const known = knownView(game);
  if (known) return known;
  const before = game.moves.length ? knownView(upTo(game, -1)) : null;
  if (!before) return game.moves.reduce(after, startOf(game));
  return { ...after(before, game.moves[game.moves.length - 1]), notices: before.notices };
}
