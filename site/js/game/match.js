/** A game in play, as it is saved. */

/** @import { Game, Match, Original, Outcome, Players, PlayFields, Side } from "../lib/types.js" */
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
 * Return a game that was played here as a side board shows it.
 * @type {(game: Game & PlayFields & {outcome: Outcome | null}, time: string) => Original}
 */
export function originalOf(game, time) {
  const { id, players, names, outcome } = game;
  return { game: upTo(game), outcome, played: { id, players, names, time } };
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

/**
 * How an ending is for those at the board. Between two people, one of them has won.
 * @param {Outcome} outcome @param {Players} players
 */
export const endingKind = ({ winner }, players) =>
  !winner ? "drawn" : winner === (loneSide(players) ?? winner) ? "won" : "lost";

/**
 * The points of two people over their games in a row, with this one if it has ended.
 * @type {(match: Match, outcome?: Outcome | null) => Record<Side, number>}
 */
export function runningScore({ score = { white: 0, black: 0 } }, outcome) {
  /** @param {Side} side */
  const gain = (side) => (!outcome ? 0 : outcome.winner ? Number(outcome.winner === side) : 0.5);
  return { white: score.white + gain("white"), black: score.black + gain("black") };
}
