/** A small picture of a board, for lists. */

/** @import { Side, Variant } from "../lib/types.js" */
import { svg } from "../lib/dom.js";
import { Grid } from "./grid.js";

/** @param {Variant} variant @param {Record<string, Side>} [pieces] */
export function smallBoard({ geometry }, pieces = {}, radius = 50) {
  const grid = new Grid(geometry);
  const paths = [svg("path", { d: grid.lines }), svg("path", { d: grid.holes, class: "holes" })];
  const discs = Object.entries(pieces).map(([point, side]) => {
    const { x, y } = grid.spotOf(point);
    return svg("circle", { cx: x, cy: y, r: radius, class: side });
  });
  return svg("svg", { viewBox: grid.viewBox, "aria-hidden": "true" }, ...paths, ...discs);
}
