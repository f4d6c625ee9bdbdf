/** The arithmetic of a game's clock. As in PGN, "300+3" is 300 seconds, and 3 more for each move. */

/** @import { Match, Side } from "../lib/types.js" */
import { sideAt } from "./moves.js";

export const MOST_SECONDS = 10800;
export const MOST_INCREMENT = 180;

/** Tell whether a text is a time control within the limits. @param {unknown} text */
export function isClock(text) {
  const [, seconds, increment] = /^([1-9]\d*)\+(0|[1-9]\d*)$/.exec(`${text}`) ?? [];
  return typeof text === "string" && +seconds <= MOST_SECONDS && +increment <= MOST_INCREMENT;
}

/** Return a time control's seconds and increment. @param {string} clock */
export const secondsOf = (clock) => clock.split("+").map(Number);

/** Return a side's milliseconds, or null if it has no clock. @param {Match} match @param {Side} side */
export function timeLeft(match, side) {
  const { clock, players, moves, times = [], spent = 0 } = match;
  if (!clock || players[side] !== "person") return null;
  const last = times.findLast((_, ply) => ply < moves.length && sideAt(match, ply) === side);
  const left = last ?? secondsOf(clock)[0] * 1000;
  return Math.max(0, Math.round(left - (side === sideAt(match) ? spent : 0)));
}

/**
 * Return what a move changes. It earns the increment, and starts the other side's time.
 * @param {Match} match @param {string} move
 */
export function afterMove(match, move) {
  const moves = [...match.moves, move];
  if (!match.clock) return { moves };
  const left = timeLeft(match, sideAt(match));
  const earlier = match.moves.map((_, ply) => match.times?.[ply] ?? null);
  const time = left === null ? null : left + secondsOf(match.clock)[1] * 1000;
  return { moves, times: [...earlier, time], spent: 0 };
}
