/** Where things are on the board, in the units of its drawing. */

import { POINTS } from "../moves.js";

/** @typedef {{x: number, y: number}} Spot */

export const SIZE = 740;
const MARGIN = 70;
const CELL = 100;

/**
 * @param {string} point
 * @returns {Spot}
 */
export function spotOf(point) {
  return { x: MARGIN + CELL * "abcdefg".indexOf(point[0]), y: MARGIN + CELL * (7 - +point[1]) };
}

/**
 * @param {Spot} one
 * @param {Spot} other
 */
export const distance = (one, other) => Math.hypot(one.x - other.x, one.y - other.y);

/**
 * @template {HTMLElement} T
 * @param {T} node
 * @param {Spot} spot
 */
export function put(node, { x, y }) {
  node.style.setProperty("--x", `${x / SIZE}`);
  node.style.setProperty("--y", `${y / SIZE}`);
  return node;
}

/**
 * @param {Element} board
 * @param {number} clientX
 * @param {number} clientY
 * @returns {Spot}
 */
export function spotAt(board, clientX, clientY) {
  const { left, top, width } = board.getBoundingClientRect();
  return { x: ((clientX - left) * SIZE) / width, y: ((clientY - top) * SIZE) / width };
}

/**
 * @param {string[]} points
 * @param {Spot} spot
 * @returns {string | undefined}
 */
function nearest(points, spot) {
  return points.sort((a, b) => distance(spotOf(a), spot) - distance(spotOf(b), spot))[0];
}

/**
 * The point that a piece dropped here was meant for.
 * @param {Spot} spot
 */
export function pointNear(spot) {
  const inReach = POINTS.filter((point) => distance(spotOf(point), spot) < 0.8 * CELL);
  return nearest(inReach, spot);
}

/**
 * The next point in the same row or column.
 * @param {string} point
 * @param {Spot} direction
 */
export function pointBeyond(point, direction) {
  const from = spotOf(point);
  const ahead = POINTS.filter((other) => {
    const { x, y } = spotOf(other);
    return Math.sign(x - from.x) === direction.x && Math.sign(y - from.y) === direction.y;
  });
  return nearest(ahead, from);
}
