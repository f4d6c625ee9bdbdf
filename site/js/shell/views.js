/** Fetches and remembers Python's views of games, and has something to draw meanwhile. */

/** @import { Game, Match, PartialView, View } from "../lib/types.js" */
import { after, keyOf, startOf, upTo } from "../game/moves.js";
import { variantOf } from "../lib/variants.js";
import { python } from "../python/client.js";
import { prepared } from "../python/prepared.js";

const MOST_KEPT = 256;

/**
 * The views by game, the least recently used first.
 * @type {Map<string, {view?: View, answer?: Promise<View>}>}
 */
const cache = new Map();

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

/** Ask for a game's view. A match's may be a prepared one. @type {(game: Game | Match) => Promise<View>} */
export function fetchView(game) {
  const entry = entryOf(game);
  entry.answer ??= python.request("game.view", { game: upTo(game) }).then(
    (view) => (entry.view = view),
    (error) => {
      cache.delete(keyOf(game));
      throw error;
    },
  );
  const { answer } = entry;
  if (!("seed" in game)) return answer;
  const early = prepared(game).then((found) => {
    if (found) entry.view = found.view;
    return found?.view ?? answer;
  });
  return Promise.race([answer, early]);
}

/** Draw from a saved view until Python has been asked. @type {(game: Game, view: View) => void} */
export function assumeView(game, view) {
  entryOf(game).view ??= view;
}

/** Return a game's view if it is here. An empty board's always is. @param {Game} game */
export const knownView = (game) =>
  game.start || game.moves.length ? cache.get(keyOf(game))?.view : variantOf(game.rules).opening;

/** Return the known view, or else the bare pieces. @type {(game: Game) => PartialView} */
export function partialView(game) {
  const known = knownView(game);
  if (known) return known;
  const before = game.moves.length ? knownView(upTo(game, -1)) : null;
  if (!before) return game.moves.reduce(after, startOf(game, variantOf(game.rules)));
  return { ...after(before, game.moves[game.moves.length - 1]), notices: before.notices };
}
