/** A game in play, as it is saved. */

/** @import { Game, KeptGame, Match, Original, Outcome, Players, PlayFields, Side } from "../lib/types.js" */
import { loneSide, sideAt, upTo } from "./moves.js";

/** @type {(game: Game, players: Players) => Match} */
export function newMatch({ rules, start, moves }, players) {
  const [seed] = crypto.getRandomValues(new Uint32Array(1));
  const id = `${Date.now().toString(36)}-${seed.toString(36)}`;
  // What matters most comes first, since a save that is cut short loses its end.
  const play = { rules, start, players, moves: [...moves], pending: null, ending: null };
  return { ...play, id, seed, started: new Date().toISOString(), given: moves.length };
}

/**
 * Convert the match or a game of My games to the form that review and analysis open.
 * @type {(game: Game & PlayFields & Pick<KeptGame, "outcome" | "imported">, time: string) => Original}
 */
export function originalOf(game, time) {
  const { id, players, names, clock, times, imported, outcome } = game;
  const record = imported && { ...imported, known: imported.tags };
  const played = { id, players, names, clock, time };
  return { ...record, game: upTo(game), outcome, times, played };
}

/** Return how many moves an undo leaves, or -1 if no person has moved. @param {Match} match */
export function pliesAfterUndo(match) {
  if (match.pending || match.ending) return match.moves.length;
  return match.moves.findLastIndex((_, ply) => match.players[sideAt(match, ply)] === "person");
}

/**
 * Tell whether a game is this match, as it stands or played further.
 * @type {(game: Game & {id: string}, match: Match) => boolean}
 */
export const continues = (game, match) =>
  game.id === match.id && match.moves.every((move, ply) => move === game.moves[ply]);

/**
 * Return "won", "drawn" or "lost", as the person sees it. Two people never get "lost".
 * @param {Outcome} outcome @param {Players} players
 */
export const endingKind = ({ winner }, players) =>
  !winner ? "drawn" : winner === (loneSide(players) ?? winner) ? "won" : "lost";

/**
 * Return two people's score over their games in a row, counting this one if it has ended.
 * @type {(match: Match, outcome?: Outcome | null) => Record<Side, number>}
 */
export function runningScore({ score = { white: 0, black: 0 } }, outcome) {
  /** @param {Side} side */
  const gain = (side) => (!outcome ? 0 : outcome.winner ? Number(outcome.winner === side) : 0.5);
  return { white: score.white + gain("white"), black: score.black + gain("black") };
}
