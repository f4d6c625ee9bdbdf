/** What is drawn on the wood: traces of the last move, advice, and coordinates. */

/** @import { Advice, Kind, Sketch } from "../types.js" */
import { redraw, svg } from "../dom.js";
import { parts } from "../moves.js";
import { distance, SIZE, spotOf } from "./geometry.js";

/** @param {string} name */
const layer = (name) =>
  svg("svg", { class: name, viewBox: `0 0 ${SIZE} ${SIZE}`, "aria-hidden": "true" });

const millGroup = svg("g");
const moveGroup = svg("g");
export const traceLayer = layer("traces");
export const adviceLayer = layer("advice");

const coordinates = [..."abcdefg"].flatMap((file, index) => {
  const { x, y } = spotOf(`${file}${index + 1}`);
  return [svg("text", { x, y: SIZE - 14 }, file), svg("text", { x: 22, y: y + 8 }, `${index + 1}`)];
});
traceLayer.append(moveGroup, millGroup, svg("g", { class: "coordinates" }, ...coordinates));

/**
 * @param {string} point
 * @param {number} radius
 */
function ring(point, radius) {
  const { x, y } = spotOf(point);
  return `M${x} ${y - radius}a${radius} ${radius} 0 1 0 .01 0z`;
}

/**
 * @param {string} point
 * @param {number} arm
 */
function cross(point, arm) {
  const { x, y } = spotOf(point);
  return `M${x - arm} ${y - arm}L${x + arm} ${y + arm}M${x + arm} ${y - arm}L${x - arm} ${y + arm}`;
}

/**
 * @param {string} source
 * @param {string} target
 */
function arrow(source, target) {
  const from = spotOf(source);
  const to = spotOf(target);
  const length = distance(from, to);
  const [x, y] = [(to.x - from.x) / length, (to.y - from.y) / length];
  /** @type {(back: number, aside: number) => string} */
  const at = (back, aside) => `${to.x - x * back - y * aside} ${to.y - y * back + x * aside}`;
  return `M${at(length - 26, 0)}L${at(8, 0)}M${at(32, 20)}L${at(8, 0)} ${at(32, -20)}`;
}

/**
 * @param {string} name
 * @param {string} d
 */
const path = (name, d) => svg("path", { class: name, d });

/** @param {Sketch} view */
export function drawTraces({ last, mills = [] }) {
  redraw(moveGroup, last ?? null, () => {
    if (!last) return [];
    const { source, target, removed } = parts(last);
    return [
      source && path("left", ring(source, 28)),
      path("arrived", ring(target, 47)),
      removed && path("taken", ring(removed, 30)),
      removed && path("cross", cross(removed, 12)),
    ];
  });
  redraw(millGroup, mills, () =>
    ["mill halo", "mill"].flatMap((name) =>
      mills.map((line) => {
        const d = `M${line.map(spotOf).map(({ x, y }) => `${x} ${y}`)}`;
        return svg("path", { class: name, d, pathLength: 1 });
      }),
    ),
  );
}

/** Bad advice is dashed and a hint is dotted, so that colour is not the only difference. */
const DASHES = { good: null, bad: "14 20", hint: "0 15" };

/**
 * @param {Kind} kind
 * @param {string} d
 * @param {string | null} [dashes]
 */
function stroke(kind, d, dashes = DASHES[kind]) {
  const line = svg("path", { d, "stroke-dasharray": dashes });
  return svg("g", { class: kind }, path("outline", d), line);
}

/** @param {Advice} advice */
export function drawAdvice({ marks = {}, arrows = [] }) {
  redraw(adviceLayer, [marks, arrows], () => [
    ...Object.entries(marks).map(([point, kind]) => stroke(kind, ring(point, 43))),
    ...arrows.flatMap(({ move, kind }) => {
      const { source, target, removed } = parts(move);
      const d = source ? arrow(source, target) : ring(target, 43);
      const dashes = kind === "bad" ? DASHES.bad : null;
      return [stroke(kind, d, dashes), removed && stroke(kind, cross(removed, 18), null)];
    }),
  ]);
}
