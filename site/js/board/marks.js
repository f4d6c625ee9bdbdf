/**
 * What is drawn on the wood: traces of the last move, advice, and coordinates.
 * In advice an arrow is a move, a cross is the piece that it takes, and a ring is a point to look at.
 */

/** @import { PartialView } from "../lib/types.js" */
/** @import { Grid, Spot } from "./grid.js" */
import { parts } from "../game/moves.js";
import { redraw, setAttribute, svg } from "../lib/dom.js";
import { distance } from "./grid.js";

/**
 * @typedef {"bad" | "hint"} Kind
 * @typedef {{marks?: Record<string, Kind>, arrows?: {move: string, kind: Kind}[]}} Shapes
 */

/** What is bad is dashed, so that colour is not the only difference. */
const DASHES = "14 20";
/** Any other ring is dotted, unlike the rings round what can be tapped. */
const DOTS = "0 15";

/** @type {(points: string[], kind: Kind) => Shapes["marks"]} */
export const marksOn = (points, kind) => Object.fromEntries(points.map((point) => [point, kind]));

/** @param {string} name @param {SVGElement[]} groups */
const layer = (name, ...groups) => svg("svg", { class: name, "aria-hidden": "true" }, ...groups);

/** @type {(name: string, d: string) => SVGElement} */
const path = (name, d) => svg("path", { class: name, d });

/** @type {(spot: Spot, radius: number) => string} */
const ring = ({ x, y }, radius) => `M${x} ${y - radius}a${radius} ${radius} 0 1 0 .01 0z`;

/** @type {(spot: Spot, arm: number) => string} */
export const cross = ({ x, y }, arm) =>
  `M${x - arm} ${y - arm}L${x + arm} ${y + arm}M${x + arm} ${y - arm}L${x - arm} ${y + arm}`;

/** Return the shaft and the head of a move's arrow. @type {(move: string, grid: Grid) => string[]} */
export function arrow(move, grid) {
  const { source, target } = parts(move);
  const to = grid.spotOf(target);
  const from = source ? grid.spotOf(source) : beside(to, grid);
  const length = distance(from, to);
  const [x, y] = [(to.x - from.x) / length, (to.y - from.y) / length];
  /** @type {(back: number, aside: number) => string} */
  const at = (back, aside) => `${to.x - x * back - y * aside} ${to.y - y * back + x * aside}`;
  return [`M${at(length - 26, 0)}L${at(8, 0)}`, `M${at(32, 20)}L${at(8, 0)} ${at(32, -20)}`];
}

/** Return where a placement's arrow starts: beside its point, off the lines. @type {(to: Spot, grid: Grid) => Spot} */
function beside({ x, y }, { size }) {
  return { x: x + (x > size / 2 ? -72 : 72), y: y + (y > size / 2 ? -72 : 72) };
}

/** Draw a shape, of which only the first part is dashed. @type {(kind: Kind, parts: string[], dashes?: string | false) => SVGElement} */
function stroke(kind, [d, solid = ""], dashes) {
  const dashed = svg("path", { d, "stroke-dasharray": dashes });
  return svg("g", { class: kind }, path("outline", d + solid), dashed, path("", solid));
}

/** Half the width of a coordinate's label, which lies on the rim, clear of the pieces. */
const LABEL = 15;

/** @type {(x: number, y: number, text: string) => SVGElement} */
function label(x, y, text) {
  const plate = svg("rect", { x: -LABEL, y: -LABEL, width: 2 * LABEL, height: 2 * LABEL, rx: 7 });
  return svg("g", { transform: `translate(${x} ${y})` }, plate, svg("text", { y: 7 }, text));
}

/** Make the labels of the files and ranks, along the bottom and left edges. @param {Grid} grid */
function labels({ files, size, spotOf }) {
  const filesAreUpright = spotOf("a1").x === spotOf("a2").x;
  return files.flatMap((file, index) => {
    const rank = `${index + 1}`;
    const { x, y } = spotOf(file + rank);
    const [below, left] = filesAreUpright ? [file, rank] : [rank, file];
    return [label(x, size - LABEL, below), label(LABEL, y, left)];
  });
}

export class Marks {
  #move = svg("g");
  #mills = svg("g");
  traces = layer("traces", this.#move, this.#mills);
  advice = layer("advice");
  coordinates = layer("coordinates");

  /** @param {Grid} grid @param {PartialView} view @param {Shapes} shapes */
  draw(grid, { last, mills = [] }, { marks = {}, arrows = [] }) {
    const { spotOf, pathThrough, viewBox } = grid;
    const layout = [viewBox, grid.orientation];
    for (const one of [this.traces, this.advice, this.coordinates])
      setAttribute(one, "viewBox", viewBox);
    redraw(this.coordinates, layout, () => labels(grid));
    redraw(this.#move, [last, layout], () => {
      if (!last) return [];
      const { source, target, removed } = parts(last);
      return [
        source && path("left", ring(spotOf(source), 28)),
        path("arrived", ring(spotOf(target), 47)),
        removed && path("taken", ring(spotOf(removed), 30)),
        removed && path("cross", cross(spotOf(removed), 12)),
      ];
    });
    redraw(this.#mills, [mills, layout], () =>
      ["mill halo", "mill"].flatMap((name) =>
        mills.map((line) => svg("path", { class: name, d: pathThrough(line), pathLength: 1 })),
      ),
    );
    redraw(this.advice, [marks, arrows, layout], () => [
      ...Object.entries(marks).map(([at, kind]) =>
        stroke(kind, [ring(spotOf(at), 43)], kind === "bad" ? DASHES : DOTS),
      ),
      ...arrows.flatMap(({ move, kind }) => {
        const { removed } = parts(move);
        const taking = removed && stroke(kind, [cross(spotOf(removed), 18)]);
        return [stroke(kind, arrow(move, grid), kind === "bad" && DASHES), taking];
      }),
    ]);
  }
}
