/** Finds what this device knows of a game, so that it is the same game by every way in. */

/** @import { Original } from "../lib/types.js" */
import { Cursor } from "../game/cursor.js";
import { originalOf } from "../game/match.js";
import { mainline, nodesOf, promote, treeOf } from "../game/tree.js";
import { python } from "../python/client.js";
import { gameAddress } from "../shell/address.js";
import { stage } from "../shell/stage.js";
import { analyses, versionOf } from "../storage/analyses.js";
import { archive } from "../storage/archive.js";
import { match } from "./match.js";

/**
 * Return a game with its players, if it was played here, and with its latest analysis.
 * It fails as "cancelled" if the player goes elsewhere meanwhile.
 * @type {(original: Original) => Promise<Original>}
 */
export async function withSavedWork(original) {
  const { mode } = stage;
  const known = withPlayers(original);
  const entry = laterAnalysisOf(known);
  if (!entry) return known;
  const { analysis } = await legalPartOf(entry);
  if (stage.mode !== mode) throw { code: "cancelled" };
  if (known.keptAs || !known.played) return analysis;
  const cursor = new Cursor(known.game, undefined, analysis.nodes);
  // If the game has gone on since, its own moves are the main line again.
  if (`${known.game.moves}` !== `${entry.asOpened?.moves}`) promote(cursor.node);
  return { ...known, nodes: nodesOf(cursor.root), keptAs: entry.keptAs, saved: entry.saved };
}

/** Return an analysis as far as it is legal, and how many moves are not. @param {Original} entry */
export async function legalPartOf(entry) {
  const game = { ...entry.game, moves: [] };
  const stored = { game, nodes: entry.nodes ?? [] };
  const { nodes, dropped } = await python.request("records.check_tree", stored);
  const moves = mainline(treeOf(nodes)).map(({ move }) => move);
  const isWhole = entry.game.moves.every((move, ply) => move === moves[ply]);
  const cut = !isWhole && { game: { ...game, moves }, outcome: null };
  return { analysis: { ...entry, nodes, ...cut }, dropped };
}

/** Tell whether a game has only moves and a result, as from a link. @param {Original} original */
const isBare = ({ game, tags, nodes, keptAs }) =>
  !tags && !nodes && !keptAs && (game.moves.length > 0 || Boolean(game.start));

/** @type {(one: Original, other: Original) => boolean} */
const isSame = (one, other) => gameAddress("", one) === gameAddress("", other);

/** @type {(original: Original) => Original} */
function withPlayers(original) {
  if (original.played || !isBare(original)) return original;
  const own = [match.original, ...archive.games().map((game) => originalOf(game, game.finished))];
  return own.find((one) => isSame(one, original)) ?? original;
}

/** Return the analysis in My games that is further on than this, if one is. @param {Original} original */
function laterAnalysisOf(original) {
  const [all, id] = [analyses.read(), original.played?.id];
  const isImported = id && original.known && !original.keptAs;
  if (isBare(original) || isImported)
    return all.find((one) => (id ? one.played?.id === id : isSame(one, original)));
  if (all.some((one) => versionOf(one) === versionOf(original))) return undefined;
  return all.find(({ keptAs }) => keptAs === original.keptAs);
}
