/** Where things are on the board, in the units of its drawing. */

/** @import { Geometry } from "../lib/types.js" */

/** @typedef {{x: number, y: number}} Spot */
/** @typedef {{quarters?: number, mirrored?: boolean}} Orientation Clockwise turns, then a mirror. */

/** The full board's width in drawing units. A smaller board has fewer, so it is drawn larger. */
export const SIZE = 740;
export const MARGIN = 70;

/** @type {(one: Spot, other: Spot) => number} */
export const distance = (one, other) => Math.hypot(one.x - other.x, one.y - other.y);

/** Converts between point names, such as "d6", and spots in the drawing. */
export class Grid {
  /** @param {Geometry} geometry */
  constructor({ points, lines }) {
    this.points = points;
    this.ranks = Math.max(...points.map((point) => +point[1]));
    this.files = [..."abcdefg".slice(0, this.ranks)];
    // The fewer the points, the more of the lines shows between them.
    this.cell = 170 - 10 * this.ranks;
    this.size = 2 * MARGIN + this.cell * (this.ranks - 1);
    this.viewBox = `0 0 ${this.size} ${this.size}`;
    /** SVG path data, which is the same however the board is turned. */
    this.lines = lines.map(this.pathThrough).join("");
    this.holes = points.map((point) => this.pathThrough([point, point])).join("");
  }

  /** @type {Orientation} */
  orientation = {};

  /** @type {(point: string) => Spot} */
  spotOf = ([file, rank]) => {
    const { quarters = 0, mirrored } = this.orientation;
    const last = this.ranks - 1;
    let [x, y] = [this.files.indexOf(file), this.ranks - +rank];
    for (let turn = 0; turn < quarters; turn++) [x, y] = [last - y, x];
    return { x: MARGIN + this.cell * (mirrored ? last - x : x), y: MARGIN + this.cell * y };
  };

  /** @param {string[]} points */
  pathThrough = (points) => `M${points.map(this.spotOf).map(({ x, y }) => `${x} ${y}`)}`;

  /** @template {HTMLElement} T @param {T} node @param {Spot} spot */
  put(node, { x, y }) {
    node.style.setProperty("--x", `${x / this.size}`);
    node.style.setProperty("--y", `${y / this.size}`);
    return node;
  }

  /** @param {Element} board @param {number} clientX @param {number} clientY @returns {Spot} */
  spotAt(board, clientX, clientY) {
    const { left, top, width } = board.getBoundingClientRect();
    return { x: ((clientX - left) * this.size) / width, y: ((clientY - top) * this.size) / width };
  }

  /** Return the nearest point, if one is close enough to drop a piece on. @param {Spot} spot */
  pointNear(spot) {
    return this.#nearest(spot, (other) => distance(other, spot) < 0.8 * this.cell);
  }

  /** Return the next point in a direction, if any. @param {string} point @param {Spot} way */
  pointBeyond(point, way) {
    const from = this.spotOf(point);
    return this.#nearest(
      from,
      ({ x, y }) => Math.sign(x - from.x) === way.x && Math.sign(y - from.y) === way.y,
    );
  }

  /** @param {Spot} spot @param {(other: Spot) => boolean} fits */
  #nearest(spot, fits) {
    const away = (/** @type {string} */ point) => distance(this.spotOf(point), spot);
    const fitting = this.points.filter((point) => fits(this.spotOf(point)));
    return fitting.sort((a, b) => away(a) - away(b)).at(0);
  }
}
