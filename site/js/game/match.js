/** A game in play, as it is saved. */

/** @import { Game, Match, Players } from "../lib/types.js" */
import { sideAt } from "./moves.js";

/** @type {(game: Game, players: Players) => Match} */
export function newMatch({ rules, start, moves }, players) {
  const [seed] = crypto.getRandomValues(new Uint32Array(1));
  const id = `${Date.now().toString(36)}-${seed.toString(36)}`;
  // What matters most comes first, since a save that is cut short loses its end.
  const play = { rules, start, players, moves: [...moves], pending: null, ending: null };
  return { ...play, id, seed, started: new Date().toISOString(), given: moves.length };
}

/**
 * The number of moves that an undo would leave, or -1 if no person has moved.
 * @param {Match} match
 */
export function pliesAfterUndo(match) {
  if (match.pending || match.ending) return match.moves.length;
  return match.moves.findLastIndex((_, ply) => match.players[sideAt(match, ply)] === "person");
}

/**
 * Whether a game is this match, or this match played further.
 * @type {(game: Game & {id: string}, match: Match) => boolean}
 */
export const continues = (game, match) =>
  game.id === match.id && match.moves.every((move, ply) => move === game.moves[ply]);
