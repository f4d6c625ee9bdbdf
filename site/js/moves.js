/** Reading moves, and pushing pieces about as a move says. Nothing here knows what is legal. */

/** @import { Game, Players, Side, Sketch } from "./types.js" */

/** In the order of a position's text. */
export const POINTS =
  "a7 d7 g7 g4 g1 d1 a1 a4 b6 d6 f6 f4 f2 d2 b2 b4 c5 d5 e5 e4 e3 d3 c3 c4".split(" ");

/** @type {Side[]} */
export const SIDES = ["white", "black"];

/**
 * @param {Side} side
 * @returns {Side}
 */
export const opponent = (side) => (side === "white" ? "black" : "white");

/**
 * A move's step is the move short of its removal.
 * @param {string} move
 * @returns {{step: string, source?: string, target: string, removed?: string}}
 */
export function parts(move) {
  const [step, removed] = move.split("x");
  const [target, source] = step.split("-").reverse();
  return { step, source, target, removed };
}

/**
 * The board after a move, until Python has said more about it.
 * @param {Sketch} view
 * @param {string} move
 * @returns {Sketch}
 */
export function after(view, move) {
  const { step, source, target, removed } = parts(move);
  const pieces = { ...view.pieces, [target]: view.turn };
  for (const point of [source, removed]) if (point) delete pieces[point];
  const hands = { ...view.hands, [view.turn]: view.hands[view.turn] - (source ? 0 : 1) };
  return { pieces, hands, turn: opponent(view.turn), last: move, mills: view.closes?.[step] };
}

/**
 * @param {Game} game
 * @returns {Sketch}
 */
export function startOf({ start }) {
  const [rings, turn, white, black] = (start ?? " w 9 9").split(" ");
  /** @type {Record<string, Side>} */
  const pieces = {};
  [...rings.replaceAll("/", "")].forEach((mark, index) => {
    if (mark !== ".") pieces[POINTS[index]] = mark === "W" ? "white" : "black";
  });
  return { pieces, hands: { white: +white, black: +black }, turn: SIDES[turn === "w" ? 0 : 1] };
}

/**
 * Who is to move after this many turns.
 * @param {Game} game
 * @param {number} turn
 */
export function sideAt(game, turn) {
  const first = startOf(game).turn;
  return turn % 2 ? opponent(first) : first;
}

/**
 * @param {Game} game
 * @param {number} [turn]
 * @returns {Game}
 */
export function upTo({ rules, start, moves }, turn = moves.length) {
  return { rules, start, moves: moves.slice(0, turn) };
}

/** @type {(one: Game, other: Game) => boolean} */
export const sameGame = (one, other) =>
  one.rules === other.rules && one.start === other.start && `${one.moves}` === `${other.moves}`;

/**
 * The side of the one person who plays the computer, if that is who plays.
 * @param {Players | null | undefined} players
 */
export function loneSide(players) {
  const people = SIDES.filter((side) => players?.[side] === "person");
  return people.length === 1 ? people[0] : null;
}

/**
 * @param {Sketch} one
 * @param {Sketch} other
 */
export const samePieces = (one, other) =>
  POINTS.every((point) => one.pieces[point] === other.pieces[point]);
