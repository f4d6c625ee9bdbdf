/** Reading moves, and moving pieces as a move says. Nothing here knows what is legal. */

/** @import { Game, PartialView, Placement, Players, Side, Variant } from "../lib/types.js" */

/** @type {Side[]} */
export const SIDES = ["white", "black"];

/** @type {Game} */
export const NEW_GAME = { rules: "", start: null, moves: [] };

/** @type {(side: Side) => Side} */
export const opponent = (side) => (side === "white" ? "black" : "white");

/**
 * Split a move such as "a1-a4xd6" into its points. `step` is the move without its removal.
 * @type {(move: string) => {step: string, source?: string, target: string, removed?: string}}
 */
export function parts(move) {
  const [step, removed] = move.split("x");
  const [target, source] = step.split("-").reverse();
  return { step, source, target, removed };
}

/**
 * Return the board after a move, to show until Python's full view arrives.
 * @type {(view: PartialView, move: string) => PartialView}
 */
export function after(view, move) {
  const { step, source, target, removed } = parts(move);
  const pieces = { ...view.pieces, [target]: view.turn };
  for (const point of [source, removed]) if (point) delete pieces[point];
  const hands = { ...view.hands, [view.turn]: view.hands[view.turn] - (source ? 0 : 1) };
  const [{ variant }, mills] = [view, view.closes?.[step]];
  return { variant, pieces, hands, turn: opponent(view.turn), last: move, mills };
}

/** @type {(game: Game, variant: Variant) => Placement} */
export function startOf(game, { name: variant, geometry, opening }) {
  if (!game.start) return { variant, pieces: {}, hands: opening.hands, turn: opening.turn };
  const [rings, , white, black] = game.start.split(" ");
  /** @type {Record<string, Side>} */
  const pieces = {};
  [...rings.replaceAll("/", "")].forEach((mark, index) => {
    if (mark !== ".") pieces[geometry.points[index]] = mark === "W" ? "white" : "black";
  });
  return { variant, pieces, hands: { white: +white, black: +black }, turn: sideAt(game, 0) };
}

/** Write a position as text. @type {(placement: Placement, variant: Variant) => string} */
export function positionText({ pieces, hands, turn }, { geometry }) {
  const marks = geometry.points.map((point) => pieces[point]?.[0].toUpperCase() ?? ".");
  const rings = marks.join("").match(/.{1,8}/g) ?? [];
  return `${rings.join("/")} ${turn[0]} ${hands.white} ${hands.black}`;
}

/** Return whose turn it is at a ply. @type {(game: Game, ply?: number) => Side} */
export const sideAt = ({ start, moves }, ply = moves.length) =>
  SIDES[(ply + (start?.includes(" b ") ? 1 : 0)) % 2];

/**
 * Return a move's number in the move list, where a White move and Black's reply share one.
 * @type {(game: Game, index: number) => number}
 */
export const moveNumber = (game, index) => ((index + SIDES.indexOf(sideAt(game, 0))) >> 1) + 1;

/** @type {(game: Game, ply?: number) => Game} */
export const upTo = ({ rules, start, moves }, ply = moves.length) => ({
  rules,
  start,
  moves: moves.slice(0, ply),
});

/** @type {(game: Game) => string} */
export const keyOf = ({ rules, start, moves }) => `${rules}|${start}|${moves}`;

/** @type {(one: Game, other: Game) => boolean} */
export const sameGame = (one, other) => keyOf(one) === keyOf(other);

/** @param {Placement} view */
export const piecesKey = ({ pieces }) => `${Object.entries(pieces).sort()}`;

/** Return the player's side, or null if both are or neither is. @param {Players} [players] */
export function loneSide(players) {
  const people = SIDES.filter((side) => players?.[side] === "person");
  return people.length === 1 ? people[0] : null;
}

/** Return the computer's level, or 0 if two people play. @param {Players} players */
export const levelOf = (players) => Number(players.white) || Number(players.black) || 0;

/**
 * @param {string} side The person's: "white", "black" or "lot".
 * @param {number} level
 * @returns {Players}
 */
export function against(side, level) {
  const white = side === "lot" ? Math.random() < 0.5 : side === "white";
  return white ? { white: "person", black: level } : { white: level, black: "person" };
}
