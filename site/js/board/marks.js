/** What is drawn on the wood: traces of the last move, advice, and coordinates. */

/** @import { PartialView } from "../lib/types.js" */
/** @import { Grid, Spot } from "./grid.js" */
import { parts } from "../game/moves.js";
import { redraw, svg } from "../lib/dom.js";
import { distance, SIZE } from "./grid.js";

/**
 * @typedef {"good" | "bad" | "hint"} Kind
 * @typedef {{marks?: Record<string, Kind>, arrows?: {move: string, kind: Kind}[]}} Shapes
 */

/** Bad advice is dashed and a hint is dotted, so that colour is not the only difference. */
const DASHES = { good: null, bad: "14 20", hint: "0 15" };

/** @type {(points: string[], kind: Kind) => Shapes["marks"]} */
export const marksOn = (points, kind) => Object.fromEntries(points.map((point) => [point, kind]));

/** @param {string} name */
const layer = (name) =>
  svg("svg", { class: name, viewBox: `0 0 ${SIZE} ${SIZE}`, "aria-hidden": "true" });

/** @type {(name: string, d: string) => SVGElement} */
const path = (name, d) => svg("path", { class: name, d });

/** @type {(spot: Spot, radius: number) => string} */
const ring = ({ x, y }, radius) => `M${x} ${y - radius}a${radius} ${radius} 0 1 0 .01 0z`;

/** @type {(spot: Spot, arm: number) => string} */
export const cross = ({ x, y }, arm) =>
  `M${x - arm} ${y - arm}L${x + arm} ${y + arm}M${x + arm} ${y - arm}L${x - arm} ${y + arm}`;

/** @type {(from: Spot, to: Spot) => string} */
function arrow(from, to) {
  const length = distance(from, to);
  const [x, y] = [(to.x - from.x) / length, (to.y - from.y) / length];
  /** @type {(back: number, aside: number) => string} */
  const at = (back, aside) => `${to.x - x * back - y * aside} ${to.y - y * back + x * aside}`;
  return `M${at(length - 26, 0)}L${at(8, 0)}M${at(32, 20)}L${at(8, 0)} ${at(32, -20)}`;
}

/** @type {(kind: Kind, d: string, dashes: string | null) => SVGElement} */
const stroke = (kind, d, dashes) =>
  svg("g", { class: kind }, path("outline", d), svg("path", { d, "stroke-dasharray": dashes }));

export class Marks {
  traces = layer("traces");
  advice = layer("advice");
  #move = svg("g");
  #mills = svg("g");
  #grid;

  /** @param {Grid} grid */
  constructor(grid) {
    this.#grid = grid;
    const labels = grid.files.flatMap((file, index) => {
      const [rank, { x, y }] = [`${index + 1}`, grid.spotOf(`${file}${index + 1}`)];
      return [svg("text", { x, y: SIZE - 14 }, file), svg("text", { x: 22, y: y + 8 }, rank)];
    });
    this.traces.append(this.#move, this.#mills, svg("g", { class: "coordinates" }, ...labels));
  }

  /** @param {PartialView} view @param {Shapes} shapes */
  draw({ last, mills = [] }, { marks = {}, arrows = [] }) {
    const { spotOf, pathThrough } = this.#grid;
    redraw(this.#move, last ?? null, () => {
      if (!last) return [];
      const { source, target, removed } = parts(last);
      return [
        source && path("left", ring(spotOf(source), 28)),
        path("arrived", ring(spotOf(target), 47)),
        removed && path("taken", ring(spotOf(removed), 30)),
        removed && path("cross", cross(spotOf(removed), 12)),
      ];
    });
    redraw(this.#mills, mills, () =>
      ["mill halo", "mill"].flatMap((name) =>
        mills.map((line) => svg("path", { class: name, d: pathThrough(line), pathLength: 1 })),
      ),
    );
    redraw(this.advice, [marks, arrows], () => [
      ...Object.entries(marks).map(([at, kind]) =>
        stroke(kind, ring(spotOf(at), 43), DASHES[kind]),
      ),
      ...arrows.flatMap(({ move, kind }) => {
        const { source, target, removed } = parts(move);
        const d = source ? arrow(spotOf(source), spotOf(target)) : ring(spotOf(target), 43);
        const taking = removed && stroke(kind, cross(spotOf(removed), 18), null);
        return [stroke(kind, d, kind === "bad" ? DASHES.bad : null), taking];
      }),
    ]);
  }
}
